import type { Item, RowList } from "../formats/objects";
import { checkRowCount } from "../limits";
import { isBad, type References } from "../table";
import { textAt, type Value } from "../value";
import type { Warnings } from "../warnings";
import { adkRows } from "./adk";
import { itemOf } from "./suite-case";
import { viewerRow } from "./viewer";
import { looseTask } from "./waza/task";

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

type Around = { references: References; warnings: Warnings };

function rowsOf(item: Item, around: Around): Item[] | Item {
  if (isBad(item) || !(item.value instanceof Map)) return item;
  const row = item.value;
  if (!LAYOUT_KEYS.some((key) => (key === "expected" ? row.get(key) instanceof Map : row.has(key))))
    return item;
  const { line } = item;
  const rows = adkRows(row) ?? questionsUnder(row);
  return (
    viewerRow(item) ??
    rows?.map((value) => ({ line, value })) ??
    itemOf(line, () => looseTask(row, line, around) ?? withHistory(row) ?? asArchived(row) ?? row)
  );
}

/** Turns the rows of other tools' layouts into plain ones, each of which is one case. */
export function plainRows(list: RowList, around: Around): RowList {
  const items = list.items.flatMap((item) => rowsOf(item, around));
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
