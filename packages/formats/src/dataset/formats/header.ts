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

function likeliestHeader(records: GridRecord[]): GridRecord | undefined {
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
function isData(first: GridRecord, below: GridRecord[]): boolean {
  if (knownNames(first) > 0) return false;
  const others = below.filter(({ cells }) => cells.join() !== first.cells.join());
  return first.cells.some(
    (cell, index) =>
      cell.trim() !== "" &&
      (cell.length > 80 || /^-?[\d.,]+$/.test(cell) || others.some(({ cells }) => cells[index] === cell)),
  );
}

/** From a file's first records. `chosen` is a person's header line, or 0 for no header. */
export function findHeader(records: GridRecord[], chosen: number | undefined): Header | null {
  if (chosen !== undefined) {
    const first = chosen === 0 ? records[0] : records.find(({ line }) => line === chosen);
    return first ? { first, hasHeader: chosen > 0 } : null;
  }
  const first = likeliestHeader(records);
  return first ? { first, hasHeader: !isData(first, records.slice(records.indexOf(first) + 1)) } : null;
}
