import { expectedNumber } from "@whetstone/core";
import { jsonIn, literalIn } from "./literal";
import { keyOf } from "./names";
import { type Cell, isNested, itemsOf, textOf, type Value } from "./value";

/** Columns that list every answer that counts as right. */
const LIST_KEYS = ["answers", "correctanswers", "goldanswers", "groundtruths", "references", "targets"];

/** An object with one of these keys alone is only a wrapper around the answer. */
const WRAPPER_KEYS = ["answer", "output", "response", "text", "content", "expected", "reference"];

/** Whether a text is a sentence or more, which no right answer would repeat word for word. */
export function isProse(cell: Cell): boolean {
  const text = isNested(cell) ? "" : textOf(cell);
  const isLong = text.length > 80 || text.trim().split(/\s+/).length >= 8;
  return isLong && expectedNumber(text) === null && !isJsonText(text);
}

/** Whether a text is a JSON object, or a list that holds objects or lists. */
export function isJsonText(text: string): boolean {
  if (!/^(?:\{\s*"|\[\s*[[{])/.test(text)) return false;
  try {
    return JSON.parse(text) !== null;
  } catch {
    return false;
  }
}

/** The content of a worked solution's last `\boxed{…}`, or else the whole text. */
export function boxedOrWhole(text: string): string {
  const start = text.lastIndexOf("\\boxed{");
  let depth = 0;
  for (let at = start + "\\boxed".length; start >= 0 && at < text.length; at += 1) {
    if (text[at] === "\\") at += 1;
    else if (text[at] === "{") depth += 1;
    else if (text[at] === "}" && --depth === 0)
      return text.slice(start + "\\boxed{".length, at).trim() || text;
  }
  return text;
}

function unwrapped(key: string, object: Map<string, Value>): Value | undefined {
  const parts = new Map([...object].map(([name, value]) => [keyOf(name), value]));
  // SQuAD gives each answer with its place in the passage, and TriviaQA gives an answer with its other names.
  if (parts.has("text") && (parts.has("answerstart") || key === "answers")) return parts.get("text");
  if (parts.has("aliases") && key.startsWith("answer"))
    return [...itemsOf(parts.get("value")), ...itemsOf(parts.get("aliases"))];
  const isMessage = ["assistant", "ai"].includes(textOf(parts.get("role") ?? parts.get("type")));
  if (isMessage && typeof parts.get("content") === "string") return parts.get("content");
  const [[name = "", only] = [], other] = parts;
  const wraps = key === "outputs" || (WRAPPER_KEYS.includes(name) && !isNested(only));
  return !other && wraps ? only : undefined;
}

/** The answers in a cell, any of which is right. Null when the cell is to be read as it stands. */
export function answersIn(key: string, cell: Value, textOnly: boolean): Value[] | null {
  const lists = LIST_KEYS.includes(key);
  const spelled =
    typeof cell === "string" && textOnly
      ? lists
        ? literalIn(cell)
        : cell.startsWith("{") && jsonIn(cell)
      : null;
  const value = spelled || cell;
  if (value instanceof Map) {
    const inner = unwrapped(key, value);
    return inner === undefined ? null : itemsOf(inner);
  }
  if (!lists) return null;
  // TruthfulQA's CSV separates its right answers with semicolons.
  if (key === "correctanswers" && typeof value === "string") return itemsOf(value.split(";"));
  return itemsOf(value).flatMap((item) =>
    itemsOf(item instanceof Map ? (unwrapped(key, item) ?? item) : item),
  );
}
