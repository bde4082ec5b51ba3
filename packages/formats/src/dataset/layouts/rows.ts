import type { Item, RowList } from "../formats/objects";
import { checkRowCount } from "../limits";
import { isBad } from "../table";
import { textAt, type Value } from "../value";
import { adkRows } from "./adk";
import { viewerRow } from "./viewer";
import { wazaRow } from "./waza";

type Fields = Map<string, Value>;

/** A row with none of these keys is already one case. */
const LAYOUT_KEYS = [
  "row_idx",
  "eval_id",
  "evalId",
  "paragraphs",
  "qas",
  "questions",
  "graders",
  "expected",
  "status",
  "history",
];

/** SQuAD lists its questions under their paragraph, and the paragraphs under their article. */
function questionsUnder(row: Fields): Fields[] | null {
  for (const name of ["paragraphs", "qas", "questions"]) {
    const list = row.get(name);
    if (!Array.isArray(list) || row.has("question") || !list.every((item) => item instanceof Map)) continue;
    if (!list.some((item) => item.has("qas") || item.has("question"))) continue;
    const shared = [...row].filter(([key]) => key !== name && key !== "id");
    return list.flatMap((item) => {
      const inner = new Map([...shared, ...item]);
      return questionsUnder(inner) ?? [inner];
    });
  }
  return null;
}

/** Alpaca's `history` holds the earlier turns as pairs of a request and its reply. */
function withHistory(row: Fields): Fields | null {
  const history = row.get("history");
  if (!Array.isArray(history) || row.has("context")) return null;
  const context = history.flatMap((turn): Value[] =>
    Array.isArray(turn)
      ? turn.map(
          (content, at) =>
            new Map([
              ["role", at === 0 ? "user" : "assistant"],
              ["content", content],
            ]),
        )
      : [turn],
  );
  return new Map([...row].filter(([key]) => key !== "history")).set("context", context);
}

/** Langfuse keeps an archived item in its dataset, and leaves it out of runs. */
const asArchived = (row: Fields): Fields | null =>
  textAt(row, "status") === "ARCHIVED"
    ? new Map(row).set("unsupported", "Its file marks it as archived.")
    : null;

function rowsOf(item: Item): Item[] | Item {
  if (isBad(item) || !(item.value instanceof Map)) return item;
  const row = item.value;
  if (!LAYOUT_KEYS.some((key) => (key === "expected" ? row.get(key) instanceof Map : row.has(key))))
    return item;
  const rows = adkRows(row) ??
    questionsUnder(row) ?? [wazaRow(row) ?? withHistory(row) ?? asArchived(row) ?? row];
  return viewerRow(item) ?? rows.map((value) => ({ line: item.line, value }));
}

/** Turns the rows of other tools' layouts into plain ones, each of which is one case. */
export function plainRows(list: RowList): RowList {
  const items = list.items.flatMap(rowsOf);
  checkRowCount(items.length);
  return { ...list, items };
}

/** BIG-bench puts the task's instruction beside the list of its examples. */
export function withInstruction(list: RowList, instruction: string): RowList {
  const items = list.items.map((item) =>
    isBad(item) || !(item.value instanceof Map)
      ? item
      : { ...item, value: new Map([["instruction", instruction], ...item.value]) },
  );
  return { ...list, items };
}
