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
