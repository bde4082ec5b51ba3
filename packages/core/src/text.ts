/** Replaces what Postgres cannot store (NUL, half a surrogate pair), so a replayed text equals the live one. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** The first `length` characters, with an ellipsis when there were more. */
export function excerpt(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).toWellFormed()}…`;
}

/** In characters as a person counts them, not in UTF-16 units. */
export function charCount(text: string): number {
  return [...text].length;
}

/** A copy of a JSON value in which every text is storable. */
export function storableJson<Value>(value: Value): Value {
  if (typeof value === "string") return storable(value) as Value;
  if (Array.isArray(value)) return value.map(storableJson) as Value;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [storable(key), storableJson(each)]),
  ) as Value;
}

/** The start and the end of a text, in about `length` characters, with a note of how much is missing between them. */
export function middleCut(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  const note = `… (${(text.length - 2 * half).toLocaleString("en-US")} characters left out) …`;
  return `${text.slice(0, half)}${note}${text.slice(text.length - half)}`.toWellFormed();
}

/** A text as one word of a shell command. */
export const shellWord = (text: string): string =>
  /^[\w./:=@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
