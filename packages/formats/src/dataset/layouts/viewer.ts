import { List, type Outline } from "../formats/lists";
import type { Item, RowList } from "../formats/objects";
import { isBad } from "../table";
import { itemsOf, Numeral, textAt, textOf, type Value } from "../value";
import { quoteAll } from "../warnings";

/** The names of each column's classes. Its cells hold their indexes. */
function classNames(features: Outline | undefined): [column: string, names: Value[]][] {
  return (features instanceof List ? features.items : []).flatMap((item): [string, Value[]][] => {
    const feature = isBad(item) ? null : item.value;
    const type = feature instanceof Map ? feature.get("type") : null;
    const names = type instanceof Map ? type.get("names") : null;
    return Array.isArray(names) ? [[textAt(feature, "name"), names]] : [];
  });
}

/** The row inside an item of Hugging Face's dataset viewer. Null for any other item. */
export function viewerRow(item: Item, classes: [string, Value[]][] = []): Item | null {
  if (isBad(item) || !(item.value instanceof Map) || !item.value.has("row_idx")) return null;
  const { line, value } = item;
  const row = value.get("row");
  if (!(row instanceof Map)) return null;
  const cut = itemsOf(value.get("truncated_cells")).map(textOf);
  if (cut.length > 0)
    return { line, cause: `The viewer cut ${quoteAll(cut)} short. Download the dataset's own file instead.` };
  for (const [column, names] of classes) {
    const cell = row.get(column);
    // A test split hides its labels as -1.
    if (cell instanceof Numeral) row.set(column, names[Number(cell.text)] ?? null);
  }
  return { line, value: row };
}

/** The rows of a response from Hugging Face's dataset viewer. Null for any other document. */
export function viewerRows(root: Outline): RowList | null {
  const rows = root instanceof Map && root.has("features") ? root.get("rows") : null;
  if (!(rows instanceof List && root instanceof Map)) return null;
  const classes = classNames(root.get("features"));
  return { items: rows.items.map((item) => viewerRow(item, classes) ?? item) };
}
