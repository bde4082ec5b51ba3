import type { ColumnRole } from "../dataset-types";
import type { Row } from "./table";
import { type Cell, isBlank } from "./value";
import { type Notice, quote } from "./warnings";

export type Column = { name: string; key: string; index: number; role: ColumnRole };

/** A column while its role is being worked out. */
export type Guess = Column & {
  /** A person chose the role, so it stays. */
  mapped: boolean;
  /** Explains a role that the name alone would not give. */
  why?: Notice;
  /** True when the column is joined to the other input columns, instead of competing with them. */
  joins?: boolean;
};

export const CHECK_ROLES: ColumnRole[] = ["expected", "required_terms", "forbidden_terms", "expectations"];

export const has = (row: Row, { index }: Column): boolean => !isBlank(row.cells[index]);

export const isFilled = (rows: Row[], column: Column): boolean => rows.some((row) => has(row, column));

export const overlap = (rows: Row[], a: Column, b: Column): boolean =>
  rows.some((row) => has(row, a) && has(row, b));

/** Whether more than half of the column's filled cells pass the test. */
export function mostly(rows: Row[], column: Column, test: (cell: Cell, row: Row) => boolean): boolean {
  const filled = rows.filter((row) => has(row, column));
  return filled.filter((row) => test(row.cells[column.index], row)).length * 2 > filled.length;
}

/** Enough of a column's filled rows to tell what kind of value it holds. */
export function sampleOf(rows: Row[], column: Column): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (has(row, column) && sample.push(row) === 200) break;
  return sample;
}

/** The columns that have values but no role yet. */
export const spare = (columns: Guess[], rows: Row[]): Guess[] =>
  columns.filter(
    (column) => column.role === "ignore" && !column.mapped && !column.why && isFilled(rows, column),
  );

export function reassign(column: Guess, role: ColumnRole, code: string, reason: string): void {
  if (column.mapped) return;
  column.role = role;
  column.why = { code, message: `The column ${quote(column.name)} ${reason}` };
}
