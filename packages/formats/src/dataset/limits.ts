import { Buffer } from "node:buffer";
import { InputError, LIMITS } from "@whetstone/core";

import { megabytes } from "../text/size";
import { isBad, type Table } from "./table";
import { leastLength, textOf } from "./value";
import { quote } from "./warnings";

const MOST_COLUMNS = 1000;

/** A small value takes far more memory than it takes bytes in a file, so their number has its own limit. */
export const MOST_VALUES = 10_000_000;

export const FILE_LIMITS = {
  caseFiles: 1000,
  caseBytes: 50 * 1024 * 1024,
  /** These two count each different file once. */
  datasetFiles: 20_000,
  datasetBytes: LIMITS.datasetBytes,
  /** A file counts once for each case or check that attaches it. */
  attachments: 500_000,
};

export function checkCount(count: number, limit: number, things: string, advice: string): void {
  if (count <= limit) return;
  throw new InputError(
    `The file has more than the limit of ${limit.toLocaleString("en-US")} ${things}. ${advice}`,
  );
}

export function checkRowCount(count: number): void {
  checkCount(count, LIMITS.datasetCases, "cases", "Use a sample of them.");
}

export function checkColumnCount(count: number): void {
  checkCount(count, MOST_COLUMNS, "columns", "Remove those that cases do not need.");
}

export function checkValueCount(count: number): void {
  checkCount(count, MOST_VALUES, "cells and list items", "Remove the columns that cases do not need.");
}

export function tooDeep(line: number): InputError {
  return new InputError(`Line ${line} nests deeper than the limit of ${LIMITS.nesting} levels. Flatten it.`);
}

/** Limits text that a file stores once but uses many times: shared strings, defaults and templates. */
export function checkExpandedSize(chars: number): void {
  if (chars <= LIMITS.datasetBytes) return;
  throw new InputError(
    `Written out in full, with every shared text and template filled in, the cases are larger than the limit of ${megabytes(LIMITS.datasetBytes)}. Use a sample of them.`,
  );
}

function cellTooLarge(line: number, column: string): InputError {
  return new InputError(
    `The cell at line ${line}, column ${quote(column)}, is larger than the limit of ` +
      `${megabytes(LIMITS.cellBytes)}. Shorten it, or remove its row.`,
  );
}

export function checkCellSizes({ rows, columns }: Table): void {
  const most = LIMITS.cellBytes;
  let chars = 0;
  for (const row of rows) {
    if (isBad(row)) continue;
    for (const [index, cell] of row.cells.entries()) {
      // Only a cell near the limit is measured exactly. One that repeats a shared value may be too large to build.
      const length = leastLength(cell, most);
      if (length > most || (length * 8 > most && Buffer.byteLength(textOf(cell)) > most))
        throw cellTooLarge(row.line, columns[index] ?? "");
      chars += length;
    }
    checkExpandedSize(chars);
  }
}
