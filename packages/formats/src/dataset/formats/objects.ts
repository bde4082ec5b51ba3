import type { BadRow } from "../../dataset-types";
import { checkColumnCount, checkRowCount, checkValueCount } from "../limits";
import {
  booleanOf,
  keyOf,
  OTHER_EXPECTED_KEYS,
  OTHER_INPUT_KEYS,
  PASSAGE_KEYS,
  roleOfKey,
  triggerLabelOf,
  WRAPPERS,
} from "../names";
import { isBad, type Table } from "../table";
import { type Cell, isBlank, textOf, type Value } from "../value";

export type Item = { line: number; value: Value } | BadRow;

export type RowList = {
  items: Item[];
  /** The trigger label and the split that the list's name gives to each of its rows. */
  label?: string;
  split?: string;
};

const asks = (key: string): boolean => roleOfKey(key) === "input" || OTHER_INPUT_KEYS.includes(key);

/** Whether an object only groups some of its row's columns. Otherwise it is one value. */
function isWrapper(name: string, object: Map<string, Value>): boolean {
  if (name !== "input" && name !== "question" && name !== "outputs") return WRAPPERS.includes(name);
  const keys = [...object.keys()].map(keyOf);
  if (name === "outputs") return keys.some((key) => roleOfKey(key) ?? OTHER_EXPECTED_KEYS.includes(key));
  // An input with any other key is sent whole, as JSON, so that none of it is lost.
  const goesWithIt = (key: string): boolean =>
    PASSAGE_KEYS.includes(key) || ["context", "choices"].includes(key);
  return keys.filter(asks).length === 1 && keys.every((key) => asks(key) || goesWithIt(key));
}

/** A row's keys and values, with those inside a wrapper such as promptfoo's `vars` as columns of their own. */
function* entriesOf(row: Map<string, Value>): Generator<[string, Value]> {
  for (const [name, cell] of row) {
    if (!(cell instanceof Map && isWrapper(name, cell))) yield [name, cell];
    else for (const [inner, value] of cell) yield [`${name}.${inner}`, value];
  }
}

function contradicts(entries: [string, Value][], label: string): boolean {
  return entries.some(
    ([name, cell]) =>
      roleOfKey(keyOf(name)) === "should_trigger" && triggerLabelOf(textOf(cell)) === !booleanOf(label),
  );
}

/** Turns lists of objects, or of bare inputs, into a table whose columns are their keys. */
export function tableOf(lists: readonly RowList[]): Table {
  checkRowCount(lists.reduce((count, { items }) => count + items.length, 0));
  let values = 0;
  const columns = new Map<string, number>();
  const indexOf = (name: string): number => {
    const index = columns.get(name) ?? columns.size;
    checkColumnCount(columns.set(name, index).size);
    return index;
  };

  const toRow = (item: Item, { label, split }: RowList): Table["rows"][number] => {
    if (isBad(item)) return item;
    const { line, value } = item;
    const row = typeof value === "string" ? new Map([["input", value]]) : value;
    if (!(row instanceof Map))
      return { line, cause: 'The row is not an object. Write it as {"input": "…"}.' };
    const cells: Cell[] = [];
    for (const [name, cell] of entriesOf(row)) cells[indexOf(name)] = cell;
    values += cells.length;
    checkValueCount(values);
    if (!label && !split) return { line, cells: cells.slice() };

    const filled = [...row].filter(([, cell]) => !isBlank(cell));
    const lacks = (column: string): boolean => !filled.some(([name]) => keyOf(name) === keyOf(column));
    if (label && contradicts(filled, label)) {
      return {
        line,
        cause: "The row's trigger label contradicts the list that it is in. Move it, or correct it.",
      };
    }
    if (label && lacks("should_trigger")) cells[indexOf("should_trigger")] = label;
    if (split && lacks("split")) cells[indexOf("split")] = split;
    return { line, cells };
  };

  const rows = lists.flatMap((list) => list.items.map((item) => toRow(item, list)));
  return { columns: [...columns.keys()], rows, textOnly: false };
}
