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

export function rememberedRows<Rows extends object>(
  db: Db,
  stamp: Stamp,
  query: Prisma.Sql,
  pass: typeof wholePass = wholePass,
): Promise<Rows> {
  return remembered(stamp, [query.text, query.values], () => pass<Rows>(db, query));
}
