import { InputError, LIMITS } from "@whetstone/core";
import type { DatasetPreview } from "../dataset-types";
import { decode, encodingWarnings } from "../text/decode";
import { plain, UNSTORABLE, unstorableLines } from "../text/plain";
import { checkSize } from "../text/size";
import { csv } from "./formats/csv";
import { json } from "./formats/json";
import { jsonl } from "./formats/jsonl";
import { refusalOf, SAVE_AS } from "./formats/unread";
import { checkCellSizes } from "./limits";
import { isBad, type Table, type TextFormat } from "./table";
import type { Warnings } from "./warnings";

/** The first that matches the content reads the file. */
const FORMATS: TextFormat[] = [jsonl, json, csv];

/** Cases pasted from a chat come inside a code fence. Its lines are left blank, so the others keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*[ \t]*(?=\n)/.exec(text);
  const closed = text.trimEnd();
  return opening && closed.endsWith("\n```") ? opening[1] + closed.slice(opening[0].length, -3) : text;
}

export function readTable(
  bytes: Uint8Array,
  warnings: Warnings,
): { table: Table; detected: DatasetPreview["detected"] } {
  checkSize("The dataset", bytes, LIMITS.datasetBytes, "Use a sample of its cases.");
  const file = decode(bytes, SAVE_AS);
  for (const warning of encodingWarnings(file)) warnings.add(warning);
  for (const line of unstorableLines(file.text)) warnings.add(UNSTORABLE, line);
  const text = withoutFence(plain(file.text));
  if (text.trim() === "")
    throw new InputError("The file is empty. Choose a file with one row for each case.");

  const format = FORMATS.find(({ matches }) => matches(text));
  if (!format) throw new InputError(refusalOf(text));
  const table = format.read(text, warnings);
  const [first] = table.rows;
  if (!first)
    throw new InputError("The file has no cases. Add a row for each, with a header above them in a CSV.");
  if (table.columns.length === 0) {
    const cause = isBad(first) ? first.cause : "The row is empty.";
    throw new InputError(
      `No row could be read. Line ${first.line}: ${cause} Correct the file, then try again.`,
    );
  }
  for (const row of table.rows) if (!isBad(row)) checkCellSizes(row, table.columns);
  const { separator, headerLine } = table;
  return { table, detected: { format: format.name, encoding: file.encoding, separator, headerLine } };
}
