import { fold } from "../../fold";
import type { Edit } from "../../skill/edits/edit";
import { anchorAt, inline } from "../../skill/markdown";
import {
  phrasesOf,
  type Route,
  type RoutingTable,
  routesByWorkflow,
  routingTables,
} from "../../skill/routing-table";

const CELL_CHARS = 300;

export type NewRows = { workflow: string; triggers: string[]; reason: string; cases: string[] };

export const triggersOf = (routes: readonly Route[]): string => routes.map((row) => row.triggers).join("\n");

/** A row whose other cells are those of `like`, or empty for a workflow that has no row yet. */
export function rowText({ columns }: RoutingTable, like: Route | string, triggers: string): string {
  const cells = Array.from({ length: columns.count }, (_, column) => {
    if (column === columns.triggers) return inline(triggers, CELL_CHARS);
    if (typeof like !== "string") return like.cells[column] ?? "";
    return column === columns.workflow ? inline(like, CELL_CHARS) : "";
  });
  return `| ${cells.join(" | ")} |`;
}

/** One edit for each workflow, after its last row. `rowsFor` is given the rows that each has now. */
export function addRows(skill: string, rowsFor: (routes: Map<string, Route[]>) => NewRows[]): Edit[] {
  const tables = routingTables(skill);
  const routes = routesByWorkflow(tables);
  return rowsFor(routes).flatMap(({ workflow, triggers, reason, cases }): Edit[] => {
    const own = routes.get(workflow) ?? [];
    const last = own.at(-1);
    const table = tables.find((each) => last && each.routes.includes(last)) ?? tables[0];
    const has = new Set(own.flatMap((row) => [row.triggers, ...phrasesOf(row.triggers)]).map(fold));
    const fresh = [...new Set(triggers)].filter((each) => fold(each) !== "" && !has.has(fold(each)));
    if (!table || fresh.length === 0) return [];
    const rows = fresh.map((each) => rowText(table, last ?? workflow, each));
    const find = anchorAt(skill, (last ?? table).end);
    // Use `replace`, since the position is known. An `add` would parse the whole document again for each workflow.
    return [{ op: "replace", target: "skill", find, text: [find, ...rows].join("\n"), reason, cases }];
  });
}
