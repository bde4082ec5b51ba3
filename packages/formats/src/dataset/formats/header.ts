import { keyOf, labelOfList, roleOfKey } from "../names";

/** A line of a CSV, or a row of a sheet. */
export type GridRecord = { line: number; cells: string[] };

export type Header = {
  /** The header, or the first row of a file that has none. */
  first: GridRecord;
  hasHeader: boolean;
};

export const SAMPLE_RECORDS = 60;
const MOST_TITLE_ROWS = 20;
/** The most rows in a cover block: a small table, such as of owner and date, above the real one. */
const MOST_COVER_ROWS = 3;

const filled = ({ cells }: GridRecord): number => cells.filter((cell) => cell.trim() !== "").length;

/** How many cells there are up to the last one that is filled. */
export function usedWidth({ cells }: GridRecord): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

export function knownNames({ cells }: GridRecord): number {
  const keys = cells.filter((cell) => cell.length < 100).map(keyOf);
  return new Set(keys.filter((key) => roleOfKey(key) ?? labelOfList(key))).size;
}

function median(counts: number[]): number {
  return counts.sort((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
}

const isNumber = (cell: string): boolean => /^-?[\d.,]+$/.test(cell.trim());
const isYear = (cell: string): boolean => /^(?:19|20)\d\d$/.test(cell.trim());
const couldBeName = (cell: string): boolean =>
  cell.length <= 40 && cell.trim().split(/\s+/).length <= 3 && !/[.?!]\s*$/.test(cell);

/** The indexes of the cells that are numbers and yet name their columns, as `2024` does in “region, 2023, 2024”. */
function numberedNames(record: GridRecord, rows: GridRecord[]): number[] {
  const { cells } = record;
  if (rows.length === 0 || !cells.every(couldBeName) || cells.every(isNumber)) return [];
  const below = (index: number): string[] =>
    rows.map((row) => row.cells[index] ?? "").filter((cell) => cell.trim() !== "");
  const mostly = (index: number, test: (cell: string) => boolean): boolean =>
    below(index).filter(test).length * 2 > below(index).length;
  const headsSentences = cells.some(
    (cell, index) => cell.trim() !== "" && mostly(index, (other) => !couldBeName(other)),
  );
  return [...cells.keys()].filter((index) => {
    const cell = cells[index] ?? "";
    if (isYear(cell)) return headsSentences || knownNames(record) > 1 || !mostly(index, isYear);
    return isNumber(cell) && headsSentences && !below(index).some(isNumber);
  });
}

/** Whether a row looks like data: it has a long text, a number, or a cell that another row repeats in that column. */
function readsLike(record: GridRecord, rows: GridRecord[]): boolean {
  const others = rows.filter(({ cells }) => cells.join() !== record.cells.join());
  const names = numberedNames(record, others);
  return record.cells.some(
    (cell, index) =>
      cell.trim() !== "" &&
      !names.includes(index) &&
      (cell.length > 80 || isNumber(cell) || others.some(({ cells }) => cells[index] === cell)),
  );
}

/** Whether a row has a blank line above it and none below. */
function opensBlock(record: GridRecord, records: GridRecord[]): boolean {
  const parted = (upper?: GridRecord, lower?: GridRecord): boolean =>
    !!upper && !!lower && lower.line > upper.line + upper.cells.join().split("\n").length;
  const at = records.indexOf(record);
  return parted(records[at - 1], record) && !parted(record, records[at + 1]);
}

/** Whether a row is a case that happens to hold words such as “question”, with the real header above it. */
function isCaseWithNames(record: GridRecord, records: GridRecord[]): boolean {
  const [known, size, at] = [knownNames(record), filled(record), records.indexOf(record)];
  const above = records.slice(0, at).filter((other) => filled(other) >= size);
  if (above.length === 0 || known === size || opensBlock(record, records)) return false;
  const underNames = known * 2 <= size && above.some((other) => knownNames(other) > 0);
  return underNames || above.length > MOST_COVER_ROWS || readsLike(record, records.slice(1));
}

/** The first row of known column names, unless it heads a cover block above a better header. */
function namedHeader(top: GridRecord[], records: GridRecord[]): GridRecord | undefined {
  const [first, next] = top.filter((record) => knownNames(record) >= 2 && !isCaseWithNames(record, records));
  if (!first || !next || top.indexOf(next) - top.indexOf(first) > MOST_COVER_ROWS) return first;
  // A repeat of the same names continues the same table.
  const names = next.cells.map(keyOf);
  const repeats = first.cells.map(keyOf).every((key) => key === "" || names.includes(key));
  const lead = knownNames(next) - knownNames(first);
  return !repeats && (lead > 0 || (lead === 0 && opensBlock(next, records))) ? next : first;
}

function likeliestHeader(records: GridRecord[]): GridRecord | undefined {
  const top = records.slice(0, MOST_TITLE_ROWS);
  const [width, usual] = [median(records.map(usedWidth)), median(records.map(filled))];
  // An index column may have no name, so a header can have one filled cell fewer than its rows.
  const wide = top.find((record) => record.cells.length >= width && filled(record) >= Math.max(2, usual - 1));
  const named = namedHeader(top, records);
  if (named) return named;
  // Among rows of data, one known word is more likely a label than a header.
  const above = wide ? top.slice(0, top.indexOf(wide) + 1) : top.slice(0, 3);
  return above.findLast((record) => knownNames(record) > 0) ?? wide ?? top[0];
}

/** A first row that has no known name, and reads like the rows below it, is a case. */
const isData = (first: GridRecord, below: GridRecord[]): boolean =>
  knownNames(first) === 0 && readsLike(first, below);

/** From a file's first records. `chosen` is a person's header line, or 0 for no header. */
export function findHeader(records: GridRecord[], chosen: number | undefined): Header | null {
  if (chosen !== undefined) {
    const first = chosen === 0 ? records[0] : records.find(({ line }) => line === chosen);
    return first ? { first, hasHeader: chosen > 0 } : null;
  }
  const first = likeliestHeader(records);
  return first ? { first, hasHeader: !isData(first, records.slice(records.indexOf(first) + 1)) } : null;
}
