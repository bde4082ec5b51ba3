import type { BadRow, ColumnRole, DatasetPreview, ReadOptions } from "../dataset-types";
import type { Cell, Value } from "./value";
import type { Warnings } from "./warnings";

/** `cells` follows the table's columns. A cell is undefined where the row lacks the key, or ends before it. */
export type Row = { line: number; cells: Cell[] };

/** What every format is read into, before any column has a meaning. */
export type Table = {
  columns: string[];
  rows: (Row | BadRow)[];
  /** The format has only text cells, so a list has to be written inside one. */
  textOnly: boolean;
  /** The rows came wrapped as skill-creator wraps them. */
  skillCreator?: boolean;
  /** Whetstone wrote the file, so its cells are escaped as `guardCell` does it. */
  exported?: boolean;
  /** Roles that the file's layout settles, whatever the columns are named. */
  roles?: ReadonlyMap<string, ColumnRole>;
  /** Reasons why a case cannot be run, keyed by the text of a cell whose file or template could not be read. */
  unread?: ReadonlyMap<string, string>;
} & Partial<Pick<DatasetPreview, "titles" | "skillName">> &
  Partial<Pick<DatasetPreview["detected"], "separator" | "headerLine" | "sheet" | "sheets">>;

/** A file that a dataset refers to. Reading a damaged one throws an `InputError`. */
export type Referenced = {
  path: string;
  text(): string;
  /** The whole of a JSON or YAML file, or the rows of a JSON Lines file as a list. */
  value(): Value;
  /** The rows of a CSV or a workbook, as objects. */
  rows(): Map<string, Value>[];
};

/** The files at a path that a dataset gives, or why they cannot be opened. */
export type References = (path: string) => Referenced[] | string;

export type TextFormat = {
  matches(text: string): boolean;
  read(text: string, warnings: Warnings, options: ReadOptions, references: References): Table;
};

export function isBad(row: object): row is BadRow {
  return "cause" in row;
}

/** Thrown while a row is read, to list it as bad and go on. Not an Error: a file may have 200,000 of them. */
export class RowFault {
  constructor(readonly cause: string) {}
}
