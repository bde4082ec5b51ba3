import type { Case, Split } from "@whetstone/core";
import type { BadRow } from "../dataset-types";
import type { Input } from "./chat";
import { readInput } from "./input";
import { keywordOf } from "./names";
import type { RowReader } from "./row-reader";
import { isBad, type Row, RowFault, type Table } from "./table";
import { quote, type Warnings } from "./warnings";

/** What task and trigger cases share. */
export type Draft = Input & { row: Row; line: number; id: string; split?: Split };

const MOST_ID_CHARS = 200;

const SPLITS = new Map<string, Split>([
  ["train", "train"],
  ["training", "train"],
  ["validation", "validation"],
  ["valid", "validation"],
  ["val", "validation"],
  ["dev", "validation"],
  ["test", "sealed"],
  ["testing", "sealed"],
  ["sealed", "sealed"],
]);

function readSplit(row: Row, reader: RowReader): Split | undefined {
  const text = reader.text(row, "split");
  if (text === "") return undefined;
  const split = SPLITS.get(keywordOf(text));
  if (!split) throw new RowFault(`The split ${quote(text)} is not known. Use train, validation or test.`);
  return split;
}

/** Puts the file's own ids in place of the row numbers, when every case has a usable one. */
function adoptIds(drafts: readonly Draft[], reader: RowReader, warnings: Warnings): void {
  const ids = drafts.map(({ row }) => reader.text(row, "id"));
  if (ids.every((id) => id === "")) return;
  const firstLines = new Map<string, number>();
  let usable = true;
  const refuse = (code: string, cause: string, line: number): void => {
    usable = false;
    warnings.add({ code, message: `${cause}, so all cases are numbered by row instead.` }, line);
  };
  for (const [index, { line }] of drafts.entries()) {
    const id = ids[index] ?? "";
    const earlier = firstLines.get(id);
    if (id === "") refuse("missing-ids", "The id is missing", line);
    else if (id.length > MOST_ID_CHARS)
      refuse("long-ids", `The id has over ${MOST_ID_CHARS} characters`, line);
    else if (earlier === undefined) firstLines.set(id, line);
    else for (const at of [earlier, line]) refuse("repeated-ids", "The id is not unique", at);
  }
  if (usable) for (const [index, draft] of drafts.entries()) draft.id = ids[index] ?? draft.id;
}

/** The parts that a case of either kind may have. */
export function sharedParts(
  { row, split }: Draft,
  reader: RowReader,
): Pick<Case, "split" | "tags" | "writtenBy"> {
  const tags = reader.terms(row, "tag");
  const writtenBy = reader.text(row, "written_by");
  return { ...(split && { split }), ...(tags.length > 0 && { tags }), ...(writtenBy && { writtenBy }) };
}

/** Reads each row's shared parts and, by `readRest`, those of its kind. A row with a fault is listed as bad. */
export function readDrafts<Rest>(
  table: Table,
  reader: RowReader,
  warnings: Warnings,
  readRest: (row: Row, input: Input) => Rest,
): { drafts: (Draft & Rest)[]; badRows: BadRow[] } {
  const drafts: (Draft & Rest)[] = [];
  const badRows: BadRow[] = [];
  for (const [index, row] of table.rows.entries()) {
    try {
      if (isBad(row)) throw new RowFault(row.cause);
      // Bad rows are counted, so that correcting one renumbers no other case.
      const shared = { row, line: row.line, id: String(index + 1), split: readSplit(row, reader) };
      const input = readInput(row, reader);
      drafts.push(Object.assign(shared, input, readRest(row, input)));
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      badRows.push({ line: row.line, cause: fault.cause });
    }
  }
  adoptIds(drafts, reader, warnings);
  return { drafts, badRows };
}
