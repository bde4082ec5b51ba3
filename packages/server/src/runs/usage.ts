import type { Role, Usage } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import { type FoundRun, rowsOf } from "./find";

export type RunUsage = Usage & {
  callsByEpoch: Record<number, number>;
  /** Null unless the provider counted the tokens of every answer. */
  tokens: { input: number; output: number } | null;
};

export async function usageOf(db: Db, run: FoundRun): Promise<RunUsage> {
  const where = rowsOf(run);
  const [groups, trials] = await Promise.all([
    db.call.groupBy({
      by: ["role", "epoch", "status"],
      where,
      _count: { _all: true, inputTokens: true, outputTokens: true },
      _sum: { inputTokens: true, outputTokens: true },
    }),
    db.trial.aggregate({ where, _count: { _all: true, score: true } }),
  ]);
  const calls = { target: 0, optimizer: 0, judge: 0 };
  const callsByEpoch: Record<number, number> = {};
  const tokens = { input: 0, output: 0 };
  let allCounted = true;
  for (const { role, epoch, status, _count, _sum } of groups) {
    calls[role as Role] += _count._all;
    callsByEpoch[epoch] = (callsByEpoch[epoch] ?? 0) + _count._all;
    tokens.input += _sum.inputTokens ?? 0;
    tokens.output += _sum.outputTokens ?? 0;
    if (status === "answered" && Math.min(_count.inputTokens, _count.outputTokens) < _count._all)
      allCounted = false;
  }
  const judged = trials._count.score;
  return {
    calls,
    callsByEpoch,
    tokens: allCounted ? tokens : null,
    trials: { judged, unjudged: trials._count._all - judged },
  };
}
