import type { BadRow, ColumnRole, DatasetPreview, ReadOptions } from "../dataset-types";
import type { Plugin } from "./around/plugin";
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
  /** A Markdown file's frontmatter, and the text after it. */
  markdown(): { frontmatter: Value; body: string };
  /** The rows of a CSV or a workbook, as objects. */
  rows(): Map<string, Value>[];
};

/**
 * How a layout reaches the files around a dataset. Paths start from the dataset's folder. A text in place of a file says
 * why it cannot be read, as in "it does not exist". A file that was read is part of the suite, so no case can attach it.
 */
export type References = {
  /** False when the dataset came alone, without its folder. */
  atHand: boolean;
  /** The name of that folder, or else "". */
  folderName: string;
  plugin(): Plugin;
  /** Documents in the dataset's folder or below, whose text may go to a model. The last part may have a `*`. */
  open(path: string): Referenced[] | string;
  /** One file of any kind, from anywhere that a case could attach it from. */
  read(path: string): Referenced | string;
  /** The names in a folder that a dataset may use, in order. A folder's name ends in a slash. */
  list(folder: string): string[];
  kindOf(path: string): "file" | "folder" | null;
};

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
