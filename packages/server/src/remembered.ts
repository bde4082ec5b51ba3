import { hashOf } from "@whetstone/core";
import type { Db, Prisma } from "@whetstone/db";
import { LRUCache } from "lru-cache";

import { wholePass } from "./planner";

const MOST_CHARS = 32_000_000;

const answers = new LRUCache<string, object>({
  maxSize: MOST_CHARS,
  sizeCalculation: (answer, key) => key.length + JSON.stringify(answer).length,
});

/**
 * A cache stamp, which changes whenever the rows behind an answer may have changed. Null means that the answer must not
 * be cached.
 */
export type Stamp = string | number | null;

/**
 * Caches, in this process, an expensive answer about rows that no longer change, such as a finished run's or a dataset
 * version's. `question` must hold everything that the answer depends on. Callers share the answer, and must not modify
 * it.
 */
export async function remembered<Answer extends object>(
  stamp: Stamp,
  question: readonly unknown[],
  find: () => Promise<Answer>,
): Promise<Answer> {
  if (stamp === null) return find();
  const key = hashOf(stamp, ...question);
  const known = answers.get(key);
  if (known) return known as Answer;
  const answer = await find();
  answers.set(key, answer);
  return answer;
}

/**
 * `remembered` for many items at once. `keyOf` must hold everything that an item's answer depends on. `find` is given
 * the items with no answer yet, and gives a way to read the answer of each.
 */
export async function rememberedEach<Item, Answer extends object>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  find: (missing: Item[]) => Promise<(item: Item) => Answer>,
): Promise<(Item & Answer)[]> {
  const known = items.map((item) => answers.get(keyOf(item)) as Answer | undefined);
  const missing = items.filter((_, index) => known[index] === undefined);
  if (missing.length === 0) return items.map((item, index) => ({ ...item, ...(known[index] as Answer) }));
  const answerOf = await find(missing);
  return items.map((item, index) => {
    const answer = known[index] ?? answerOf(item);
    answers.set(keyOf(item), answer);
    return { ...item, ...answer };
  });
}

export function rememberedRows<Rows extends object>(db: Db, stamp: Stamp, query: Prisma.Sql): Promise<Rows> {
  return remembered(stamp, [query.text, query.values], () => wholePass<Rows>(db, query));
}
