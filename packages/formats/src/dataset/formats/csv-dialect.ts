import type { ReadOptions, SeparatorName } from "../../dataset-types";
import { isBad } from "../table";
import { csvRecords } from "./csv-records";
import { findHeader, type GridRecord, type Header, knownNames, SAMPLE_RECORDS, usedWidth } from "./header";

export type Dialect = Header & {
  separator: string;
  /** How many cells a complete row has. That is more than the header has when every row ends in a separator. */
  rowWidth: number;
};

/** Separators in order of preference. NUL never occurs in the text, so it stands for a file of one column. */
export const SEPARATORS: Record<SeparatorName, string> = {
  none: "\0",
  comma: ",",
  semicolon: ";",
  tab: "\t",
  pipe: "|",
};

const SAMPLE_LENGTH = 4_000_000;

function tryDialect(sample: string, separator: string, headerLine?: number): [Dialect, score: number] | null {
  const records: GridRecord[] = [];
  let seen = 0;
  for (const record of csvRecords(sample, separator)) {
    if (record.line < (headerLine ?? 0)) continue;
    if (!isBad(record)) records.push(record);
    if (++seen === SAMPLE_RECORDS) break;
  }
  const header = findHeader(records, headerLine);
  if (!header) return null;
  const { first } = header;
  const below = records.slice(records.indexOf(first) + 1);
  const width = first.cells.length;
  const fitting =
    below.filter((record) => record.cells.length >= width && usedWidth(record) <= width).length + 1;
  // Any file can be read as one column, so that wins only when no separator fits half of the lines.
  const fit = width > 1 ? fitting / seen + width / 1e6 : 0.5;
  const widths = below.map(({ cells }) => cells.length).filter((count) => count >= width);
  const rowWidth = widths.length > 0 ? Math.min(...widths) : width;
  return [{ ...header, separator, rowWidth }, knownNames(first) + fit];
}

/** Picks the separator that gives the most known column names, and then the most rows as wide as the header. */
export function detectDialect(
  text: string,
  declared: string | undefined,
  options: ReadOptions,
): Dialect | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const given = options.separator ? SEPARATORS[options.separator] : declared;
  const tried = (given ? [given] : Object.values(SEPARATORS)).map((separator) =>
    tryDialect(sample, separator, options.headerLine),
  );
  return tried.filter((each) => each !== null).sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}
