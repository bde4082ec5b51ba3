import type { ColumnRole } from "../dataset-types";
import type { Column } from "./guess";
import { jsonIn } from "./literal";
import { rankOfKey, roleOfKey } from "./names";
import { type Row, RowFault, type Table } from "./table";
import { type Cell, isBlank, isNested, itemsOf, LonePair, PAIR_AS_TEXT, textOf, type Value } from "./value";
import { type Notice, quote, type Warnings } from "./warnings";

const NO_COLUMNS: readonly Column[] = [];

const LIST_IN_CELL = { code: "list-in-cell", message: "A cell written as a list was read as one." };

const TERM_OF_LINES = {
  code: "multiline-term",
  message:
    'A text of several lines is one term, which an answer must have whole. For several terms, write a list: ["red","blue"].',
};

/** Columns of these roles are joined in a fixed order, so that reordering a file's keys does not change its cases. */
const JOINED_ROLES: ColumnRole[] = ["required_terms", "forbidden_terms", "expectations"];

function byKnownName(a: Column, b: Column): number {
  // `expected_output` has its rank among the names of another role.
  const rank = ({ key, role }: Column): number => (roleOfKey(key) === role ? rankOfKey(key) : -1);
  const number = ({ key }: Column): number => Number(/^__expected(\d+)$/.exec(key)?.[1] ?? 0);
  return rank(a) - rank(b) || number(a) - number(b);
}

/** Parses a text cell as a list, in JSON or as Python prints simple words. */
function parseList(text: string): Value[] | null {
  const json = /^\['[^"\\]*'\]$/.test(text) ? text.replaceAll("'", '"') : text;
  const value = /^\[\s*["{\]]/.test(json) ? jsonIn(json) : null;
  return Array.isArray(value) ? value : null;
}

/** Splits a cell as promptfoo does under a column name that ends in `[]`. */
function splitAtCommas(text: string): string[] {
  return text.split(/(?<!\\),/).map((item) => item.replaceAll("\\,", ","));
}

/** Reads the cells of a table's rows by their role. */
export class RowReader {
  private readonly byRole = new Map<ColumnRole, Column[]>();
  private readonly byName: Map<string, number>;

  constructor(
    private readonly table: Table,
    columns: readonly Column[],
    private readonly warnings: Warnings,
  ) {
    for (const column of columns) this.byRole.set(column.role, [...this.columns(column.role), column]);
    for (const role of JOINED_ROLES) this.byRole.get(role)?.sort(byKnownName);
    this.byName = new Map(columns.map(({ name, index }) => [name, index]));
  }

  get textOnly(): boolean {
    return this.table.textOnly;
  }

  get names(): readonly string[] {
    return this.table.columns;
  }

  /** Whether the file's layout has already put the column to use, as a prompt does with its variables. */
  isSettled({ name }: Column): boolean {
    return this.table.roles?.has(name) ?? false;
  }

  /** Why the file or the template in this cell could not be read into it. */
  whyUnread(cell: Value): string | undefined {
    return typeof cell === "string" ? this.table.unread?.get(cell) : undefined;
  }

  columns(role: ColumnRole): readonly Column[] {
    return this.byRole.get(role) ?? NO_COLUMNS;
  }

  warn(notice: Notice, row: Row): void {
    this.warnings.add(notice, row.line);
  }

  /** A cell by its column's name, whatever its role. */
  named(row: Row, name: string): Cell {
    const index = this.byName.get(name);
    return index === undefined ? undefined : (row.cells[index] ?? (this.textOnly ? "" : undefined));
  }

  /** The role's cells that are not blank. */
  cells(row: Row, role: ColumnRole): [Column, Value][] {
    const found: [Column, Value][] = [];
    for (const column of this.columns(role)) {
      const cell = row.cells[column.index];
      if (cell !== undefined && !isBlank(cell)) found.push([column, cell]);
    }
    return found;
  }

  text(row: Row, role: ColumnRole): string {
    if (!this.byRole.has(role)) return "";
    return this.cells(row, role)
      .flatMap(([, cell]) => itemsOf(cell).map((item) => textOf(item).trim()))
      .join("\n");
  }

  /** Decides whether YAML's `a: b` is an object or a text. `max_words` is a key, but “Ends with” starts a sentence. */
  private asMeant(row: Row, item: Value): Value {
    if (!(item instanceof LonePair) || /^[a-z_][\w-]*$/.test(item.key)) return item;
    this.warn(PAIR_AS_TEXT, row);
    return item.text;
  }

  /** In a format with only text cells, parses a cell that holds a list. Any other cell is returned as it is. */
  unpack(row: Row, cell: Value): Value {
    if (Array.isArray(cell)) return cell.map((item) => this.asMeant(row, item));
    const list = this.textOnly && typeof cell === "string" ? parseList(cell.trim()) : null;
    if (list?.length && !this.table.exported) this.warn(LIST_IN_CELL, row);
    return list ?? cell;
  }

  /** As `unpack`, for a cell of terms. */
  unpackTerms(row: Row, cell: Value): Value {
    const terms = this.unpack(row, cell);
    if (typeof terms === "string" && terms.trim().includes("\n")) this.warn(TERM_OF_LINES, row);
    return terms;
  }

  /** The role's lists, joined. A string is one term, whatever commas it has. */
  terms(row: Row, role: ColumnRole): string[] {
    if (!this.byRole.has(role)) return [];
    const terms = this.cells(row, role).flatMap(([{ name }, cell]) => {
      const listed = name.endsWith("[]") && typeof cell === "string" ? splitAtCommas(cell) : cell;
      const items = itemsOf(role === "tag" ? this.unpack(row, listed) : this.unpackTerms(row, listed));
      if (role !== "tag" && items.some(isNested)) {
        throw new RowFault(
          `${quote(name)} holds an object or a list inside a list. Give it text, or a list of texts, with quotes around any that holds “: ”.`,
        );
      }
      return items.map((item) => textOf(item).trim());
    });
    return terms.length > 1 ? [...new Set(terms)] : terms;
  }
}
