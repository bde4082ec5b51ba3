/** A JSON number as it was written, so that 2.50 keeps its zero and a long id its last digits. */
export class Numeral {
  constructor(readonly text: string) {}
}

/** YAML's `Format: a table`, with no quotes. It is an object of one key, but may have been meant as this text. */
export class LonePair extends Map<string, Value> {
  constructor(
    readonly key: string,
    value: Value,
    readonly text: string,
  ) {
    super([[key, value]]);
  }
}

export const PAIR_AS_TEXT = {
  code: "yaml-colon",
  message:
    "A list item with “: ” was read as one text, though YAML makes a key of its start. Put it in quotes, or in { } if it is an object.",
};

/** Objects are Maps, so that a key such as `__proto__` is only a key. */
export type Value = string | boolean | null | Numeral | Value[] | Map<string, Value>;
export type Cell = Value | undefined;

/** Plain data as a value. Keys whose value is undefined are left out, and a part that is a value already stays. */
export function toValue(data: unknown): Value {
  if (typeof data === "number") return new Numeral(String(data));
  if (typeof data === "string" || typeof data === "boolean" || data instanceof Numeral) return data;
  if (Array.isArray(data)) return data.map(toValue);
  if (typeof data !== "object" || data === null) return null;
  const entries: [string, unknown][] = data instanceof Map ? [...data] : Object.entries(data);
  return new Map(entries.flatMap(([key, item]) => (item === undefined ? [] : [[key, toValue(item)]])));
}

export function isBlank(cell: Cell): boolean {
  if (typeof cell === "string") return cell.trim() === "";
  if (Array.isArray(cell)) return cell.every(isBlank);
  return cell === undefined || cell === null || (cell instanceof Map && cell.size === 0);
}

export function isNested(cell: Cell): boolean {
  return Array.isArray(cell) || cell instanceof Map;
}

function toJson(value: Value): string {
  if (value instanceof Numeral) return value.text;
  if (Array.isArray(value)) return `[${value.map(toJson).join(", ")}]`;
  if (!(value instanceof Map)) return JSON.stringify(value);
  return `{${[...value].map(([key, item]) => `${JSON.stringify(key)}: ${toJson(item)}`).join(", ")}}`;
}

export function textOf(cell: Cell): string {
  if (cell === undefined || cell === null) return "";
  return typeof cell === "string" ? cell : toJson(cell);
}

/** A lower bound on the length of `textOf(cell)`, found without building the text. Counting stops past `most`. */
export function leastLength(cell: Cell, most: number): number {
  if (!Array.isArray(cell) && !(cell instanceof Map)) return textOf(cell).length;
  let length = 0;
  for (const [key, item] of cell.entries()) {
    length += 2 + (typeof key === "string" ? key.length : 0) + leastLength(item, most - length);
    if (length > most) break;
  }
  return length;
}

/** The text under a key of an object. Empty when there is none, or a list or an object is there. */
export function textAt(object: Cell, key: string): string {
  const value = object instanceof Map ? object.get(key) : null;
  return isNested(value) ? "" : textOf(value).trim();
}

/** A list's items, or a lone value as one item. Blank ones are left out. */
export function itemsOf(cell: Cell): Value[] {
  if (cell === undefined) return [];
  return (Array.isArray(cell) ? cell : [cell]).filter((item) => !isBlank(item));
}
