import { termsOf } from "./terms";

/** Only the start of a longer text is compared, which bounds the time. */
const COMPARED_CHARS = 4000;

const termSet = (text: string): Set<string> => new Set(termsOf(text.slice(0, COMPARED_CHARS)));

/**
 * Gives a function that says how much each of the texts is like another one, from 0 to 1. A shared word counts for
 * more when few of the texts have it.
 */
export function likenessTo(texts: readonly string[]): (other: string) => number[] {
  const sets = texts.map(termSet);
  const spread = new Map<string, number>();
  for (const terms of sets) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  const weigh = (terms: Iterable<string>): number =>
    [...terms].reduce((sum, term) => sum + Math.log((sets.length + 1) / (spread.get(term) ?? 1)) ** 2, 0);
  const sizes = sets.map(weigh);
  return (other) => {
    const wanted = termSet(other);
    const size = weigh(wanted);
    return sets.map((terms, index) => {
      const shared = weigh([...terms].filter((term) => wanted.has(term)));
      return shared === 0 ? 0 : shared / Math.sqrt(size * (sizes[index] ?? 1));
    });
  };
}
