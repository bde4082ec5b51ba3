import type { Db } from "@whetstone/db";
import { csvLine } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import type { Filter } from "./filter";
import { type ListedEvent, listEvents } from "./list";

const PAGE_EVENTS = 1000;

const COLUMNS = [
  "id",
  "time",
  "actorId",
  "actor",
  "action",
  "targetId",
  "target",
  "summary",
  "details",
] as const;

type Row = Record<(typeof COLUMNS)[number], string | object>;

function toRow({ id, time, actor, action, target, sentence, details }: ListedEvent): Row {
  const label = target.label ?? "";
  return {
    id,
    time: time.toISOString(),
    actorId: actor.id,
    actor: actor.name,
    action,
    targetId: target.id,
    target: label,
    summary: `${actor.name} ${sentence.before}${sentence.named ? label : ""}${sentence.after}`,
    details,
  };
}

function toCell(value: string | object): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export const FORMATS = {
  csv: {
    type: "text/csv; charset=utf-8",
    // Without the byte-order mark, Excel reads names in the machine's own code page.
    head: `\uFEFF${csvLine(COLUMNS)}`,
    line: (row: Row): string => csvLine(COLUMNS.map((column) => toCell(row[column]))),
  },
  jsonl: {
    type: "application/jsonl; charset=utf-8",
    head: "",
    line: (row: Row): string => `${JSON.stringify(row)}\n`,
  },
};

/** The whole log that passes the filter, newest first, a page at a time. */
export async function* exportEvents(
  db: Db,
  actor: Actor,
  filter: Filter,
  format: keyof typeof FORMATS,
): AsyncGenerator<string> {
  const { head, line } = FORMATS[format];
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await listEvents(db, actor, { ...filter, cursor, limit: PAGE_EVENTS });
    yield (cursor === undefined ? head : "") + items.map((item) => line(toRow(item))).join("");
    cursor = nextCursor ?? undefined;
  } while (cursor !== undefined);
}
