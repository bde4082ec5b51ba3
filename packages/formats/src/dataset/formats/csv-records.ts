import type { BadRow } from "../../dataset-types";
import { countLineEnds, lineEnd } from "../../text/lines";
import { MOST_COLUMNS } from "../limits";
import type { GridRecord } from "./header";

const UNCLOSED =
  'A quote opens a cell but does not close it. Close it, and write a quote inside a cell as "".';

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === " ") at += 1;
  return at;
}

/** The cells of the record at `start` and the offset of its line end, or null when its quotes are broken. */
function readRecord(
  text: string,
  start: number,
  separator: string,
  trim: boolean,
): [string[], number] | null {
  const endsCell = (at: number): boolean => at >= text.length || text[at] === separator || text[at] === "\n";
  const cells: string[] = [];
  for (let at = start; ; at += 1) {
    const first = skipSpaces(text, at);
    const close = text[first] === '"' ? closingQuote(text, first) : null;
    let cell: string;
    if (close !== null && close >= 0 && endsCell(skipSpaces(text, close + 1))) {
      at = skipSpaces(text, close + 1);
      cell = text.slice(first + 1, close).replaceAll('""', '"');
    } else {
      // Many programs write TSV with no quoting, so there a cell may start with a quotation.
      if (close !== null && (close < 0 || separator !== "\t" || /[\t\n]/.test(text.slice(first, close))))
        return null;
      const from = at;
      while (!endsCell(at)) at += 1;
      cell = trim ? text.slice(from, at).trim() : text.slice(from, at);
    }
    // One filled cell past the limit is enough to refuse the row.
    if (cells.length < MOST_COLUMNS || (cells.length === MOST_COLUMNS && cell !== "")) cells.push(cell);
    if (text[at] !== separator) return [cells, at];
  }
}

/**
 * RFC 4180 records, without the blank ones. CSV libraries either stop at a broken quote or let it swallow
 * the rows below; this lists the line as bad and goes on with the next.
 */
export function* csvRecords(text: string, separator: string, trim = false): Generator<GridRecord | BadRow> {
  for (let at = 0, line = 1; at < text.length; ) {
    const [cells, end] = readRecord(text, at, separator, trim) ?? [null, lineEnd(text, at)];
    if (!cells) yield { line, cause: UNCLOSED };
    else if (cells.some((cell) => cell.trim() !== "")) yield { line, cells };
    line += 1 + countLineEnds(text, at, end);
    at = end + 1;
  }
}
