import type { Losses } from "../money/losses";
import type { Call, CallStart, Role } from "./records";

/** What a run has used. */
export type Usage = {
  /** The calls begun, by role. The retry of a failed request is not another call. */
  calls: Record<Role, number>;
  trials: { judged: number; unjudged: number };
  /** By the number of an epoch, or `verdict`. */
  bySteps: Record<string, Spend & { calls: number }>;
  /** These are no part of the calls, the tokens or the cost. */
  lost: Losses;
} & Spend;

/** Each is null unless it is known for every answer. */
export type Spend = { tokens: { input: number; output: number } | null; costUsd: number | null };

/** The verdict's calls carry the last epoch's number, and are no part of it. */
export function stepOf({ epoch, purpose }: Pick<CallStart, "epoch"> & { purpose: string }): string {
  return purpose === "verdict" ? purpose : String(epoch);
}

export function spendOf(calls: readonly Call[]): Spend {
  const spend: Spend = { tokens: { input: 0, output: 0 }, costUsd: 0 };
  for (const { result, costUsd } of calls) {
    if (result.kind === "failed") continue;
    const { tokens } = spend;
    const { inputTokens, outputTokens } = result;
    spend.costUsd = costUsd === null || spend.costUsd === null ? null : spend.costUsd + costUsd;
    spend.tokens =
      tokens === null || inputTokens === null || outputTokens === null
        ? null
        : { input: tokens.input + inputTokens, output: tokens.output + outputTokens };
  }
  return spend;
}
