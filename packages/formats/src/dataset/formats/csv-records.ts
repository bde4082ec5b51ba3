import Papa from "papaparse";

import type { BadRow } from "../../dataset-types";
import { countLineEnds, lineEnd } from "../../text/lines";
import { checkValueCount, MOST_VALUES } from "../limits";
import type { GridRecord } from "./header";

const UNCLOSED =
  'A quote opens a cell but does not close it. Close it, and write a quote inside a cell as "".';

/**
 * The cells of the record at `start`, or null when its quotes are broken. Papa Parse gets only as many lines as
 * the record needs. Given the whole file, it would let one broken quote swallow the rows below.
 */
function readRecord(text: string, start: number, delimiter: string, paddedCell: RegExp): string[] | null {
  for (let end = lineEnd(text, start); ; end = lineEnd(text, end + 1 + (end - start))) {
    const lines = end < text.length ? text.slice(start, end + 1) : `${text.slice(start)}\n`;
    if (lines.length > MOST_VALUES) checkValueCount(lines.split(delimiter, MOST_VALUES + 1).length);
    // In `a, "b"`, Papa Parse would take the quotes for part of the text.
    const unpadded = lines.includes(' "') ? lines.replace(paddedCell, "$1") : lines;
    const parser = new Papa.Parser({ delimiter, newline: "\n", preview: 1 });
    const { data, errors }: Papa.ParseResult<string[]> = parser.parse(unpadded, 0, false);
    if (!errors[0]) return data[0] ?? [];
    if (errors[0].code === "MissingQuotes" && end < text.length) continue;
    // Many programs write TSV with no quoting, so there a cell may start with a quotation: `"Hi," she said`.
    if (delimiter !== "\t" || errors[0].code === "MissingQuotes" || end > lineEnd(text, start)) return null;
    const cells = text.slice(start, end).split("\t");
    return cells.some((cell) => /^ *"[^"]*"?$/.test(cell)) ? null : cells;
  }
}

/** The records that are not blank. A line with a broken quote is a bad row, and reading goes on below it. */
export function* csvRecords(text: string, separator: string, trim = false): Generator<GridRecord | BadRow> {
  const paddedCell = new RegExp(
    `(?<=^|[\\u{${separator.charCodeAt(0).toString(16)}}]) *("[^"]*(?:""[^"]*)*)`,
    "gu",
  );
  for (let at = 0, line = 1; at < text.length; ) {
    const cells = readRecord(text, at, separator, paddedCell);
    if (!cells) yield { line, cause: UNCLOSED };
    else if (cells.some((cell) => cell.trim() !== ""))
      yield { line, cells: trim ? cells.map((cell) => cell.trim()) : cells };
    const lines = (cells ?? []).reduce((count, cell) => count + countLineEnds(cell, 0, cell.length), 1);
    for (const next = line + lines; line < next; line += 1) at = lineEnd(text, at) + 1;
  }
}
