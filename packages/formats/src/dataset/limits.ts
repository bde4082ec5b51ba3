import { Buffer } from "node:buffer";
import { excerpt, InputError, LIMITS } from "@whetstone/core";
import { megabytes } from "../text/size";
import type { Row } from "./table";
import { textOf } from "./value";

export const MOST_COLUMNS = 1000;

export function checkRowCount(count: number): void {
  if (count <= LIMITS.datasetCases) return;
  const limit = LIMITS.datasetCases.toLocaleString("en-US");
  throw new InputError(`The file has more than the limit of ${limit} cases. Use a sample of them.`);
}

export function checkColumnCount(count: number): void {
  if (count <= MOST_COLUMNS) return;
  const limit = MOST_COLUMNS.toLocaleString("en-US");
  throw new InputError(
    `The file has more than the limit of ${limit} columns. Remove those that cases do not need.`,
  );
}

export function checkCellSizes({ line, cells }: Row, columns: readonly string[]): void {
  const index = cells.findIndex((cell) => Buffer.byteLength(textOf(cell)) > LIMITS.cellBytes);
  if (index < 0) return;
  throw new InputError(
    `The cell at line ${line}, column “${excerpt(columns[index] ?? "", 60)}”, is larger than the limit of ` +
      `${megabytes(LIMITS.cellBytes)}. Shorten it, or remove its row.`,
  );
}
