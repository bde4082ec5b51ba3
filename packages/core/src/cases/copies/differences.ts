// Small differences that make two texts different questions, though they share nearly every word.

import type { Word } from "./words";

const LONGEST_PHRASE = 3;

/** The two texts, with their common start and their common end removed. */
function middles(a: readonly Word[], b: readonly Word[]): [Word[], Word[]] {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start += 1;
  let end = 0;
  while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end += 1;
  return [a.slice(start, a.length - end), b.slice(start, b.length - end)];
}

const meaningful = (words: readonly Word[]): Word[] => words.filter(({ kind }) => kind !== "plain");

/** Whether two phrases have changed places around the words between them, as in "Ann paid Bo" and "Bo paid Ann". */
export function exchangesWords(a: readonly Word[], b: readonly Word[]): boolean {
  // Plain words at either end are usually greetings. Trimming them shows whether the rest lines up.
  const trimmed = (words: readonly Word[]): Word[] =>
    words.slice(
      words.findIndex(({ kind }) => kind !== "plain"),
      words.findLastIndex(({ kind }) => kind !== "plain") + 1,
    );
  const [one, other] = middles(trimmed(a), trimmed(b));
  const { length } = one;
  if (length !== other.length) return false;
  for (let first = 1; first <= LONGEST_PHRASE; first += 1) {
    for (let last = 1; last <= LONGEST_PHRASE && first + last < length; last += 1) {
      if (one[length - last] !== other[0]) continue;
      const [head, tail] = [one.slice(0, first), one.slice(-last)];
      const exchanged = [...tail, ...one.slice(first, -last), ...head];
      const same = exchanged.every((word, index) => word === other[index]);
      if (same && [...head, ...tail].every(({ kind }) => kind !== "plain")) return true;
    }
  }
  return false;
}

/** Whether one word has taken the place of another and nothing else has changed, as in a filled-in template. */
export function replacesOneWord(a: readonly Word[], b: readonly Word[]): boolean {
  return middles(a, b).every((middle) => middle.length === 1 && meaningful(middle).length === 1);
}

/** The words of `words` that `others` lacks. */
export function without(words: readonly Word[], others: readonly Word[]): Word[] {
  const known = others.length > 16 ? new Set(others) : null;
  return words.filter((word) => !(known ? known.has(word) : others.includes(word)));
}

/** Whether one list negates a word that the other list has without negation. */
export function contradict(a: readonly Word[], b: readonly Word[]): boolean {
  const denies = (words: readonly Word[], others: readonly Word[]): boolean =>
    words.some((word) => word.denies !== undefined && others.includes(word.denies));
  return denies(a, b) || denies(b, a);
}
