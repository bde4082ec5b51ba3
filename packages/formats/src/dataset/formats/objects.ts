import type { BadRow } from "../../dataset-types";
import { checkColumnCount, checkRowCount } from "../limits";
import { booleanOf, keyOf } from "../names";
import { isBad, type Table } from "../table";
import { type Cell, isBlank, textOf, type Value } from "../value";

export type Item = { line: number; value: Value } | BadRow;

export type RowList = {
  items: Item[];
  /** A cell that the list's name gives to each of its rows. */
  implied?: [column: "should_trigger" | "split", value: string];
};

/** A row's keys and values, with each of promptfoo's `vars` as a column of its own. */
function entriesOf(row: Map<string, Value>): Iterable<[string, Value]> {
  const vars = row.get("vars");
  if (!(vars instanceof Map)) return row;
  const flat = [...vars].map(([name, value]): [string, Value] => [`vars.${name}`, value]);
  return [...flat, ...[...row].filter(([name]) => name !== "vars")];
}

/** Turns lists of objects, or of bare inputs, into a table whose columns are their keys. */
export function tableOf(lists: readonly RowList[], skillCreator: boolean): Table {
  const columns = new Map<string, number>();
  const indexOf = (name: string): number => {
    const index = columns.get(name) ?? columns.size;
    checkColumnCount(columns.set(name, index).size);
    return index;
  };

  const toRow = (item: Item, implied: RowList["implied"]): Table["rows"][number] => {
    if (isBad(item)) return item;
    const { line, value } = item;
    const row = typeof value === "string" ? new Map([["input", value]]) : value;
    if (!(row instanceof Map))
      return { line, cause: 'The row is not an object. Write it as {"input": "…"}.' };
    const cells: Cell[] = [];
    for (const [name, cell] of entriesOf(row)) cells[indexOf(name)] = cell;
    if (!implied) return { line, cells };

    const [column, given] = implied;
    const own = [...row].find(([name, cell]) => keyOf(name) === keyOf(column) && !isBlank(cell));
    if (!own) cells[indexOf(column)] = given;
    else if (column === "should_trigger" && booleanOf(textOf(own[1])) !== booleanOf(given)) {
      return {
        line,
        cause: "The row's should_trigger contradicts the list that it is in. Move it, or correct it.",
      };
    }
    return { line, cells };
  };

  const rows = lists.flatMap(({ items, implied }) => items.map((item) => toRow(item, implied)));
  checkRowCount(rows.length);
  return {
    separator: null,
    headerLine: null,
    columns: [...columns.keys()],
    rows,
    textOnly: false,
    skillCreator,
  };
}
