import { roleOfKey } from "../../names";
import { isBad } from "../../table";
import { LonePair, PAIR_AS_TEXT } from "../../value";
import type { Warnings } from "../../warnings";
import type { RowList } from "../objects";

/** In a list of queries or of bare inputs, `- Urgent: file this` is a text, unless every item has that key. */
export function withColonTexts(list: RowList, warnings: Warnings): RowList {
  const values = list.items.flatMap((item) => (isBad(item) ? [] : [item.value]));
  if (!list.label && !values.some((value) => typeof value === "string")) return list;
  const keys = values[0] instanceof Map && values.length > 1 ? [...values[0].keys()] : [];
  const shared = new Set(
    keys.filter((key) => values.every((value) => value instanceof Map && value.has(key))),
  );
  const items = list.items.map((item) => {
    if (isBad(item) || !(item.value instanceof LonePair)) return item;
    const { key, text } = item.value;
    // Letter case matters here: `query` is a key, but “Question” starts a text.
    if (shared.has(key) || roleOfKey(key) === "input") return item;
    warnings.add(PAIR_AS_TEXT, item.line);
    return { line: item.line, value: text };
  });
  return { ...list, items };
}
