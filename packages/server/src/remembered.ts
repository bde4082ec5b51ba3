import { hashOf } from "@whetstone/core";
import type { Db, Prisma } from "@whetstone/db";
import { LRUCache } from "lru-cache";

import { wholePass } from "./planner";

const MOST_CHARS = 32_000_000;

const answers = new LRUCache<string, object>({
  maxSize: MOST_CHARS,
  sizeCalculation: (answer, key) => key.length + JSON.stringify(answer).length,
});

/** Changes whenever the rows behind an answer may have. Null while they can change at any moment. */
export type Stamp = string | number | null;

/**
 * Keeps, in this process, a figure that takes a pass over rows that no longer change: those of a finished run, or
 * of a dataset version. `question` must hold all that the answer depends on. Callers share it, and must not change it.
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
