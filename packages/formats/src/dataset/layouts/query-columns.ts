import type { ReadOptions } from "../../dataset-types";
import { checkRowCount, checkValueCount } from "../limits";
import { chosenRoles } from "../mapping";
import { booleanOf, keyOf, labelOfList, roleOfKey } from "../names";
import { isBad, type Row, type Table } from "../table";
import { itemsOf, textOf } from "../value";
import { quoteAll, type Warnings } from "../warnings";

/** Turns columns of queries, named as trigger lists are, into one row for each query. */
export function stackQueryColumns(table: Table, options: ReadOptions, warnings: Warnings): Table {
  const all = table.columns.map((name, index) => ({ name, index, label: labelOfList(name) }));
  const lists = all.filter(({ label }) => label !== undefined);
  const others = all.filter(({ label }) => label === undefined);
  const mapping = chosenRoles(table.columns, options);
  const asks = others.some(({ name }) => mapping.get(name) === "input" || roleOfKey(keyOf(name)) === "input");
  if (lists.length === 0 || asks) return table;

  const rows = table.rows.filter((row): row is Row => !isBad(row));
  const texts = lists.flatMap(({ index }) => rows.flatMap(({ cells }) => itemsOf(cells[index]).map(textOf)));
  // The columns may instead hold labels or ticks such as “x”, with the queries in a column of an unknown name.
  const isMark = (text: string): boolean => booleanOf(text) !== null || text.trim().length < 2;
  if (texts.filter(isMark).length * 2 >= texts.length) return table;
  checkRowCount(texts.length);
  checkValueCount(texts.length * others.length);

  const names = quoteAll(lists.map(({ name }) => name));
  warnings.add({
    code: "query-columns",
    message: `Each cell under ${names} was read as a query, with its column's name as the label.`,
  });
  const stacked = lists.flatMap(({ index, label }) =>
    rows.flatMap(({ line, cells }) =>
      itemsOf(cells[index]).map((query) => ({
        line,
        cells: [query, label, ...others.map((other) => cells[other.index])],
      })),
    ),
  );
  return {
    ...table,
    columns: ["query", "should_trigger", ...others.map(({ name }) => name)],
    rows: [...stacked, ...table.rows.filter(isBad)],
  };
}
