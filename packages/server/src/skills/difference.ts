import { readExactText } from "@whetstone/formats/exact-text";
import { sha256 } from "@whetstone/formats/package";

/** The number of lines that are in only one of two texts, and the same count for the words of those lines. */
export type Difference = { lines: number; words: number };

/** A file's lines, ignoring line ends and encoding. A binary file counts as one line, and a missing file as none. */
export function linesIn(bytes: Uint8Array | undefined): string[] {
  if (!bytes) return [];
  const read = readExactText(bytes);
  return read ? (read.text.replace(/^\uFEFF+/, "").match(/[^\r\n]+/g) ?? []) : [sha256(bytes)];
}

/** The items of `own` that are left when each item of `other` has cancelled one. */
function unmatched(own: readonly string[], other: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of other) counts.set(item, (counts.get(item) ?? 0) + 1);
  return own.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

/** It ignores the order of the lines, so its time grows only with their number. */
export function differenceOf(a: readonly string[], b: readonly string[]): Difference {
  const [onlyA, onlyB] = [unmatched(a, b), unmatched(b, a)];
  const wordsOf = (lines: string[]): string[] => lines.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
  const [wordsA, wordsB] = [wordsOf(onlyA), wordsOf(onlyB)];
  return {
    lines: onlyA.length + onlyB.length,
    words: unmatched(wordsA, wordsB).length + unmatched(wordsB, wordsA).length,
  };
}
