import { List, type Outline, wholeValue } from "../formats/lists";
import type { Item, RowList } from "../formats/objects";
import { checkRowCount, checkValueCount } from "../limits";
import { keyOf, roleOfKey } from "../names";
import { isBad } from "../table";
import type { Value } from "../value";
import { quoteAll, type Warnings } from "../warnings";

type Cells = Map<string, Extract<Item, { value: Value }>>;

const isPlain = (part: Outline): boolean => !(part instanceof List || part instanceof Map);

/** A list's items by their place, or an object's by their row number, as pandas writes a column. */
function cellsOf(part: Outline, line: number): Cells | null {
  if (part instanceof List) {
    const items = part.items.flatMap((item) => (isBad(item) ? [] : [item]));
    return items.length === part.items.length ? new Map(items.map((item, at) => [String(at), item])) : null;
  }
  if (!(part instanceof Map) || ![...part].every(([key, cell]) => /^\d+$/.test(key) && isPlain(cell)))
    return null;
  return new Map([...part].map(([key, cell]) => [key, { line, value: wholeValue(cell) }]));
}

/** The rows of a document with a list for each column, such as `{"question": […], "answer": […]}`. Else null. */
export function rowsOfColumns(root: Outline, line: number, warnings: Warnings): RowList | null {
  if (!(root instanceof Map)) return null;
  const columns: [string, Cells][] = [];
  const shared: [string, Value][] = [];
  for (const [name, part] of root) {
    const cells = cellsOf(part, line);
    if (cells) columns.push([name, cells]);
    else if (isPlain(part) && !roleOfKey(keyOf(name))) shared.push([name, wholeValue(part)]);
    else return null;
  }
  const [, asks] = columns.find(([name]) => roleOfKey(keyOf(name)) === "input") ?? columns[0] ?? [];
  // A list of messages, or of numbers, is the input of one case.
  if (!asks || ![...asks.values()].some(({ value }) => typeof value === "string")) return null;
  checkRowCount(asks.size);
  checkValueCount(asks.size * root.size);
  const names = quoteAll(columns.map(([name]) => name));
  if (columns.some(([, cells]) => cells.size !== asks.size)) {
    const message = `The lists ${names} differ in length, so they were read as one case. If they are columns, give each an item for every case.`;
    warnings.add({ code: "uneven-columns", message });
    return null;
  }
  const message = `The lists ${names} were read as columns, with an item for each case. If they are one case, put it in a list.`;
  warnings.add({ code: "column-lists", message });
  const items = [...asks].map(([at, item]) => {
    const own = columns.map(([name, cells]): [string, Value] => [name, cells.get(at)?.value ?? null]);
    return { line: item.line, value: new Map([...own, ...shared]) };
  });
  return { items };
}
