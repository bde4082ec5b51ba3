// Hashes that are whole numbers below 2^52. A set of words is known by the sum of their hashes, whatever their order.

import { addTo } from "../groups";

const RANGE = 2 ** 52;

function scramble(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  const again = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return (again ^ (again >>> 15)) >>> 0;
}

/** A fast hash, since every word is hashed and SHA-256 would be most of the work. Stored keys depend on it. */
export function hashNumber(text: string): number {
  let high = 1;
  let low = 2;
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    high = scramble(high + code);
    low = scramble(low ^ (code << 8)) + high;
  }
  return (scramble(high) >>> 12) * 2 ** 32 + scramble(low);
}

export function addHash(sum: number, hash: number): number {
  const total = sum + hash;
  return total < RANGE ? total : total - RANGE;
}

/** The sum of the hashes of the words that pass the test. Null when none does. */
export function sumOf<Word extends { hash: number }>(
  words: readonly Word[],
  counts: (word: Word) => boolean,
): number | null {
  let sum = -1;
  for (const word of words) if (counts(word)) sum = addHash(Math.max(sum, 0), word.hash);
  return sum < 0 ? null : sum;
}

/** The sets of two or more items with the same hash, and the items that are alone or have no hash. */
export function sortByHash<Item>(
  items: readonly Item[],
  hashFor: (item: Item) => number | null,
): { sets: Item[][]; alone: Item[] } {
  const hashes = new Float64Array(items.length);
  for (const [index, item] of items.entries()) hashes[index] = hashFor(item) ?? -1;
  // Most items are alone. Sorting the numbers finds the rest several times as fast as a map of them all.
  const shared = new Set(
    hashes.toSorted().filter((hash, index, all) => hash >= 0 && hash === all[index + 1]),
  );
  const sets = new Map<number, Item[]>();
  const alone = items.filter((item, index) => {
    const hash = hashes[index] ?? -1;
    if (!shared.has(hash)) return true;
    addTo(sets, hash, item);
    return false;
  });
  return { sets: [...sets.values()], alone };
}
