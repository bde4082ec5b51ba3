// Adds cases to a dataset's own file, in its own format and under its own names for columns.

import { isDeepStrictEqual } from "node:util";
import { type Case, contentKey, InputError } from "@whetstone/core";
import type { CaseDraft } from "@whetstone/core/drafting";
import { stringify } from "yaml";

import { jsonText } from "../dataset/cell-guard";
import { booleanOf, triggerLabelOf } from "../dataset/names";
import { exported, writeDataset } from "../dataset/write";
import type { DatasetReading } from "../dataset-types";
import { readExactText, writeExactText } from "../text/exact";
import { APPENDERS, type NewRow } from "./append-rows";

type Content = CaseDraft["content"];

/** Columns that the file gets only if the cases do not read back without them. `written_by` marks a CSV's cells as guarded. */
type Extras = { grader: boolean; writtenBy: boolean };

const EXTRAS: Extras[] = [false, true].flatMap((grader) =>
  [false, true].map((writtenBy) => ({ grader, writtenBy })),
);

/** Ids that go on from the file's own: the next numbers, or else "draft-1" and so on. */
function nextIds({ cases }: DatasetReading, count: number): (string | number)[] {
  const prefix = cases.every(({ id }) => /^\d{1,15}$/.test(id)) ? "" : "draft-";
  const numbers = cases.map(({ id }) => (id.startsWith(prefix) && Number(id.slice(prefix.length))) || 0);
  const last = numbers.reduce((most, number) => Math.max(most, number), 0);
  return Array.from({ length: count }, (_, index) =>
    prefix ? prefix + (last + index + 1) : last + index + 1,
  );
}

/** The file's own word for a trigger label, such as "yes". */
function labelFor({ columns, rows, detected }: DatasetReading, label: boolean): string | boolean {
  const column = columns.findIndex(({ role }) => role === "should_trigger");
  const word = rows.map(({ cells }) => cells[column] ?? "").find((cell) => triggerLabelOf(cell) === label);
  return word === undefined || (detected.format !== "csv" && booleanOf(word) !== null) ? label : word;
}

function rowsFor(reading: DatasetReading, contents: readonly Content[], extras: Extras): NewRow[] {
  const ids = nextIds(reading, contents.length);
  const columnOf = (role: string): string | undefined =>
    reading.columns.find((each) => each.role === role)?.name;
  return contents.map((content, index) => {
    const row = exported({ ...content, id: "" } as Case);
    const values = {
      ...row,
      id: columnOf("id") && ids[index],
      should_trigger:
        content.shouldTrigger === undefined ? undefined : labelFor(reading, content.shouldTrigger),
      grader: extras.grader || columnOf("grader") ? row.grader : undefined,
      written_by: row.written_by ?? (extras.writtenBy ? "" : undefined),
    };
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return Object.fromEntries(given.map(([role, value]) => [columnOf(role) ?? role, value])) as NewRow;
  });
}

/** Whether the file has all its earlier cases unchanged, and the new ones as they were drafted. */
function readsBack(after: DatasetReading, before: DatasetReading, contents: readonly Content[]): boolean {
  const printOf = (each: Content): string => `${contentKey(each)} ${each.writtenBy ?? ""}`;
  const wanted = new Set(contents.map(printOf));
  // A list or a column must not make a draft one of the cases that a verdict rests on.
  const earlier = after.cases.filter((each) => each.split === "sealed" || !wanted.delete(printOf(each)));
  const withoutId = ({ id: _id, ...content }: Case): unknown => content;
  return (
    after.problem === null &&
    after.badRows.length === before.badRows.length &&
    wanted.size === 0 &&
    isDeepStrictEqual(earlier.map(withoutId), before.cases.map(withoutId))
  );
}

const ELSEWHERE =
  "Give --eval-set the name of a new .csv, .jsonl, .json or .yaml file, or copy the drafts in by hand.";

/**
 * The dataset's bytes with these cases added. `read` reads bytes as the dataset was read. The result is read back, and
 * this throws unless it has exactly the earlier cases and the new ones.
 */
export function appendCases(
  { path, bytes }: { path: string; bytes: Uint8Array },
  reading: DatasetReading,
  contents: readonly Content[],
  read: (bytes: Uint8Array) => DatasetReading,
): Uint8Array {
  const { format } = reading.detected;
  // JSON Lines with one row is read as JSON.
  const append = APPENDERS[format === "json" && /\.jsonl$/i.test(path) ? "jsonl" : format];
  const exact = readExactText(bytes);
  if (!append || !exact)
    throw new InputError(
      `Cases can be added only to a text file, and not to a workbook, a zip or a folder. ${ELSEWHERE}`,
    );
  // A file that mixes its line ends is left as it is, and gains lines that end in LF.
  const lineEnd =
    ["\r\n", "\r"].find(
      (end) => exact.text.includes(end) && !/[\r\n]/.test(exact.text.replaceAll(end, "")),
    ) ?? "\n";
  for (const extras of EXTRAS) {
    const text = append(exact.text.replaceAll(lineEnd, "\n"), rowsFor(reading, contents, extras), reading);
    if (text === null) continue;
    const added = writeExactText({ ...exact, text: text.replaceAll("\n", lineEnd) });
    try {
      if (readsBack(read(added), reading, contents)) return added;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  throw new InputError(
    `The drafts do not fit this file's layout or its way of grading, so it was not changed. ${ELSEWHERE}`,
  );
}

/** The text of a new dataset, in the format that its name ends in. */
export function newDataset(path: string, contents: readonly Content[]): string {
  const cases = contents.map((content, index) => ({ ...content, id: String(index + 1) }) as Case);
  const ending = /\.(csv|jsonl?|ya?ml)$/i.exec(path)?.[1]?.toLowerCase();
  if (ending === undefined)
    throw new InputError(
      "There is no such dataset. To start one, end its name in .csv, .jsonl, .json or .yaml.",
    );
  if (ending === "csv" || ending === "jsonl") return writeDataset(cases, ending);
  const rows = cases.map(exported);
  return ending === "json"
    ? `[\n${rows.map((row) => `  ${jsonText(row)}`).join(",\n")}\n]\n`
    : stringify(rows, { lineWidth: 0 });
}
