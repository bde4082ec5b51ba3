import type { Table } from "mdast";

import { InputError } from "../errors";
import { fold } from "../fold";
import { recentValues } from "../recent";
import type { Documents } from "./documents";
import type { Span } from "./edits/protected";
import { blocksOf, endOf, plainText, sourceOf, startOf } from "./markdown";

export type Route = Span & {
  /** This field and the next have their markup removed. */
  workflow: string;
  triggers: string;
  /** Every cell as it is written. */
  cells: string[];
};

export type RoutingTable = Span & {
  columns: { count: number; triggers: number; workflow: number };
  routes: Route[];
};

/** Column headers to look for, best first. A `loose` header counts only under a heading about routing. */
const HEADERS = {
  triggers: {
    sure: [
      /\btriggers?\b|触发|觸發|トリガー|트리거|déclencheur|auslöser|disparador|gatilho/,
      /\b(?:request patterns?|keywords?|phrases?|user (?:says|asks|requests?|intent))\b|关键词|キーワード/,
    ],
    loose: [/\b(?:requests?|when|query|queries|patterns?|examples?|intent)\b/],
  },
  workflow: {
    sure: [
      /^workflows?(?: name)?$/,
      /\bworkflows?\b|工作流|ワークフロー|워크플로|flux de travail|flujo|fluxo|arbeitsablauf/,
      /\broutes? to\b/,
    ],
    loose: [/\b(?:route|skill|agent|handler|action|mode|intent|destination)\b/, /\b(?:file|path)\b/],
  },
};

function columnsOf(headers: readonly string[], loosely: boolean): RoutingTable["columns"] | null {
  const find = ({ sure, loose }: { sure: RegExp[]; loose: RegExp[] }, taken: number): number | undefined =>
    [...sure, ...(loosely ? loose : [])]
      .map((pattern) => headers.findIndex((header, index) => index !== taken && pattern.test(header)))
      .find((index) => index !== -1);
  const triggers = find(HEADERS.triggers, -1);
  const workflow = find(HEADERS.workflow, triggers ?? -1);
  return triggers === undefined || workflow === undefined
    ? null
    : { count: headers.length, triggers, workflow };
}

/** A cell's span includes the pipe before it. The last cell's span also includes the pipe after it. */
function cellSource(span: string): string {
  return span
    .trim()
    .replace(/^\|/, "")
    .replace(/(?<!\\)((?:\\\\)*)\|$/, "$1")
    .trim();
}

function readTable(text: string, table: Table, heading: string): RoutingTable[] {
  const [header, ...rows] = table.children;
  const headers = header?.children.map((cell) => fold(plainText(cell))) ?? [];
  const columns = columnsOf(headers, /\brout(?:ing|es?)\b/i.test(heading));
  if (!columns) return [];
  const routes = rows.map((row): Route => {
    const plain = row.children.map(plainText);
    return {
      start: startOf(row),
      end: endOf(row),
      workflow: plain[columns.workflow] ?? "",
      triggers: plain[columns.triggers] ?? "",
      cells: row.children.map((cell) => cellSource(sourceOf(text, cell))),
    };
  });
  const named = routes.filter(({ workflow }) => workflow !== "");
  return [{ start: startOf(table), end: endOf(table), columns, routes: named }];
}

const remembered = recentValues<RoutingTable[]>(16);

/** The tables that map triggers to workflows. One in a code fence, a quote or a list is only an example. */
export function routingTables(skill: string): RoutingTable[] {
  return remembered(skill, () => {
    let heading = "";
    return blocksOf(skill).flatMap((block) => {
      if (block.type === "heading") heading = plainText(block);
      return block.type === "table" ? readTable(skill, block, heading) : [];
    });
  });
}

/** Each workflow's rows, in the order of the tables. A workflow's name is spelled as in its first row. */
export function routesByWorkflow(tables: readonly RoutingTable[]): Map<string, Route[]> {
  const spellings = new Map<string, string>();
  const byWorkflow = new Map<string, Route[]>();
  for (const route of tables.flatMap(({ routes }) => routes)) {
    const name = spellings.get(fold(route.workflow)) ?? route.workflow;
    spellings.set(fold(name), name);
    byWorkflow.set(name, [...(byWorkflow.get(name) ?? []), route]);
  }
  return byWorkflow;
}

/** `Debate` for `Workflows/Debate.md`, and for `Debate/SKILL.md`. */
export function shortName(workflow: string): string {
  return /([^/]+?)(?:\/SKILL)?\.md$/i.exec(workflow)?.[1] ?? workflow;
}

/** `reset password` for `ResetPassword`, `reset_password` or `Workflows/reset-password.md`. */
export function spokenName(workflow: string): string {
  return fold(shortName(workflow).replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]+/gu, " "));
}

/** The phrases in a triggers cell. If the cell has quoted phrases, only those count. */
export function phrasesOf(triggers: string): string[] {
  const quoted = Array.from(triggers.matchAll(/["“「]([^"”」]+)["”」]/g), ([, phrase = ""]) => phrase);
  const phrases = quoted.length > 0 ? quoted : triggers.replace(/\([^()]*\)/g, "").split(/[,;，、；]/);
  return phrases.map((phrase) => phrase.trim()).filter((phrase) => phrase !== "");
}

/** Refuses a skill with no routing table. The message names `who` needs one, and what else a person could do. */
export function assertRoutingTable({ skill }: Documents, who: string, otherwise: string): void {
  if (routingTables(skill).length > 0) return;
  throw new InputError(
    `${who} needs a routing table, and this skill has none. Add a markdown table with the headers Trigger and Workflow, or ${otherwise}.`,
  );
}
