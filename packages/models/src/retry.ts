import { setTimeout as sleep } from "node:timers/promises";

import pRetry, { type RetryContext } from "p-retry";

import { AttemptFailure, type Failure, isBusy } from "./failure";
import type { Patience } from "./patience";
import type { Call } from "./send";

export type RetryPolicy = {
  /** The most attempts, including the first. Attempts made while the model is busy for everyone do not count. */
  attempts: number;
  /** The wait after the first failure. It doubles after each further one. */
  baseDelayMs: number;
  /** The longest wait, even when the provider asks for more. */
  maxDelayMs: number;
  /** How long a run waits for a model that is too busy to answer any request. */
  patienceMs: number;
};

export const DEFAULT_RETRY: RetryPolicy = {
  attempts: 5,
  baseDelayMs: 500,
  maxDelayMs: 60_000,
  patienceMs: 300_000,
};

/** A request that timed out may be billed in full, and a slow answer will be slow again. */
const MOST_TIME_OUTS = 2;
/** The wait for a busy model stops doubling here, so that a run soon notices when it is back. */
const LONGEST_BUSY_WAIT_MS = 10_000;
/** Once a request has been told "busy" this often while others were answered, its attempts start to count. */
const SINGLED_OUT = 2;

/** The wait before the next attempt. Jitter spreads out calls that failed together, and never shortens a wait. */
export function delayMs(policy: RetryPolicy, failures: number, failure: Failure, jitter: number): number {
  const doubled = policy.baseDelayMs * 2 ** (failures - 1);
  const wanted = isBusy(failure)
    ? Math.max(failure.retryAfterMs ?? 0, Math.min(doubled, LONGEST_BUSY_WAIT_MS))
    : (failure.retryAfterMs ?? doubled);
  return Math.min(wanted * (1 + jitter / 4), policy.maxDelayMs);
}

/** The only place where a request is repeated after a transient failure. */
export function withRetries<T>(
  attempt: () => Promise<T>,
  call: Call,
  policy: RetryPolicy,
  patience: Patience,
): Promise<T> {
  const failed = { counted: 0, timedOut: 0, alone: 0, lastAt: Infinity };
  // The limits and the wait depend on the kind of failure, so this sets them in place of p-retry's options.
  async function onFailedAttempt({ error, attemptNumber }: RetryContext): Promise<void> {
    if (!(error instanceof AttemptFailure)) throw call.stop.aborted ? call.stop.reason : error;
    const { failure } = error;
    const busy = isBusy(failure);
    if (failure.kind !== "transient" || (busy && policy.patienceMs === 0)) throw error;
    if (busy && patience.exhaustedBy(call.signal, policy.patienceMs)) {
      throw withNote(failure, `It answered nothing for ${policy.patienceMs / 1000} s.`);
    }
    if (failure.timedOut) failed.timedOut += 1;
    if (patience.answeredSince(failed.lastAt)) failed.alone += 1;
    failed.lastAt = performance.now();
    // Only a watched call waits minutes for a busy model, because only it can tell the user why.
    if (!busy || !call.watched || failed.alone >= SINGLED_OUT) failed.counted += 1;
    if (failed.counted >= policy.attempts || failed.timedOut >= MOST_TIME_OUTS) {
      throw attemptNumber === 1 ? error : withNote(failure, `Tried ${attemptNumber} times.`);
    }
    if (failure.paced) return;
    if (busy) call.sayWaiting(failure.status === 429 ? "limited" : "unavailable");
    const ms = delayMs(policy, busy ? attemptNumber : failed.counted, failure, Math.random());
    await sleep(ms, undefined, { signal: call.stop }).catch(() => call.stop.throwIfAborted());
  }
  return pRetry(attempt, { retries: Infinity, minTimeout: 0, onFailedAttempt });
}

function withNote(failure: Failure, note: string): AttemptFailure {
  return new AttemptFailure({ ...failure, next: `${note} ${failure.next}` });
}
