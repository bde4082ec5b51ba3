import { setTimeout as sleep } from "node:timers/promises";

import { AttemptFailure } from "./failure";

export type RetryPolicy = {
  /** The first one included. */
  attempts: number;
  /** The wait after the first failure. It doubles after each further one. */
  baseDelayMs: number;
  /** The longest wait, even when the provider asks for more. */
  maxDelayMs: number;
};

export const DEFAULT_RETRY: RetryPolicy = { attempts: 5, baseDelayMs: 500, maxDelayMs: 60_000 };

/** A request that timed out may be billed in full, and a slow answer will be slow again. */
const MOST_TIME_OUTS = 2;

/** Jitter only lengthens a wait, so that calls which failed together neither return together nor too soon. */
export function delayMs(
  policy: RetryPolicy,
  failures: number,
  askedMs: number | undefined,
  jitter: number,
): number {
  const wanted = askedMs ?? policy.baseDelayMs * 2 ** (failures - 1);
  return Math.min(wanted * (1 + jitter / 4), policy.maxDelayMs);
}

/** The only place where a request is repeated for a transient failure. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  policy: RetryPolicy,
  signal: AbortSignal,
): Promise<T> {
  let timeOuts = 0;
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof AttemptFailure) || error.failure.kind !== "transient") throw error;
      const { failure } = error;
      if (failure.timedOut) timeOuts += 1;
      if (attempts >= policy.attempts || timeOuts >= MOST_TIME_OUTS) {
        if (attempts === 1) throw error;
        throw new AttemptFailure({ ...failure, next: `Tried ${attempts} times. ${failure.next}` });
      }
      await sleep(delayMs(policy, attempts, failure.retryAfterMs, Math.random()), undefined, {
        signal,
      }).catch(() => signal.throwIfAborted());
    }
  }
}
