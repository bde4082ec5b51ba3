import { toJson } from "./output";

const ITEMS_AT_ONCE = 500;

/** The text of `toJson` in pieces, for a value whose list under `key` is too long to hold as one text. */
export function* jsonPieces<Key extends string>(
  value: Record<Key, readonly object[]>,
  key: Key,
): Generator<string> {
  const list = value[key];
  const opening = `\n  "${key}": [`;
  const [head, tail] = toJson({ ...value, [key]: [] }).split(opening);
  yield head + opening;
  for (let at = 0; at < list.length; at += ITEMS_AT_ONCE) {
    const items = JSON.stringify(list.slice(at, at + ITEMS_AT_ONCE), null, 2).slice(1, -2);
    yield (at > 0 ? "," : "") + items.replaceAll("\n", "\n  ");
  }
  yield (list.length > 0 ? "\n  " : "") + tail;
}
