import { keyOf, roleOfKey } from "../names";
import { isBad } from "../table";
import { type CsvRecord, csvRecords, usedWidth } from "./csv-records";

export type Dialect = {
  separator: string;
  /** The header, or the first row of a file that has none. */
  first: CsvRecord;
  hasHeader: boolean;
};

/** A separator that no text has, for a file of one column. */
export const NO_SEPARATOR = "\0";

const SAMPLE_RECORDS = 60;
const SAMPLE_LENGTH = 4_000_000;
const MOST_TITLE_ROWS = 20;

const filled = ({ cells }: CsvRecord): number => cells.filter((cell) => cell.trim() !== "").length;

function knownNames({ cells }: CsvRecord): number {
  const keys = cells.filter((cell) => cell.length < 100).map(keyOf);
  return new Set(keys.filter(roleOfKey)).size;
}

function median(counts: number[]): number {
  return counts.sort((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
}

function findHeader(records: CsvRecord[]): CsvRecord | undefined {
  const top = records.slice(0, MOST_TITLE_ROWS);
  const [width, usual] = [median(records.map(usedWidth)), median(records.map(filled))];
  // An index column may have no name, so a header can have one filled cell fewer than its rows.
  const wide = top.find((record) => record.cells.length >= width && filled(record) >= Math.max(2, usual - 1));
  const named = top.find((record) => knownNames(record) >= 2);
  if (named) return named;
  // Among rows of data, one known word is more likely a label than a header.
  const above = wide ? top.slice(0, top.indexOf(wide) + 1) : top.slice(0, 3);
  return above.findLast((record) => knownNames(record) > 0) ?? wide ?? top[0];
}

/** A first row that has no known name, and reads like the rows below it, is a case. */
function isData(first: CsvRecord, below: CsvRecord[]): boolean {
  if (knownNames(first) > 0) return false;
  const others = below.filter(({ cells }) => cells.join() !== first.cells.join());
  return first.cells.some(
    (cell, index) =>
      cell.trim() !== "" &&
      (cell.length > 80 || /^-?[\d.,]+$/.test(cell) || others.some(({ cells }) => cells[index] === cell)),
  );
}

function tryDialect(sample: string, separator: string): (Dialect & { score: number }) | null {
  const records: CsvRecord[] = [];
  let seen = 0;
  for (const record of csvRecords(sample, separator)) {
    if (!isBad(record)) records.push(record);
    if (++seen === SAMPLE_RECORDS) break;
  }
  const first = findHeader(records);
  if (!first) return null;
  const below = records.slice(records.indexOf(first) + 1);
  const width = first.cells.length;
  const fitting =
    below.filter((record) => record.cells.length >= width && usedWidth(record) <= width).length + 1;
  // Every line fits one column, so that reading wins only where no separator fits half of them.
  const fit = width > 1 ? fitting / seen + width / 1e6 : 0.5;
  return { separator, first, hasHeader: !isData(first, below), score: knownNames(first) + fit };
}

/** The separator that gives the most known names, then the most rows as wide as the header. */
export function detectDialect(text: string, declared: string | undefined): Dialect | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const separators = declared ? [declared] : [NO_SEPARATOR, ",", ";", "\t", "|"];
  const dialects = separators.flatMap((separator) => tryDialect(sample, separator) ?? []);
  return dialects.sort((a, b) => b.score - a.score)[0] ?? null;
}
