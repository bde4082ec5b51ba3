import { AttemptFailure, type Failure, isBusy } from "./failure";
import type { Patience } from "./patience";
import type { Call } from "./send";

export type RetryPolicy = {
  /** The first one included. Those that find the whole model busy do not count. */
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
/** A request that finds the model busy this often while others are answered has a fault of its own. */
const SINGLED_OUT = 2;

/** Jitter only lengthens a wait, so that calls which failed together neither return together nor too soon. */
export function delayMs(policy: RetryPolicy, failures: number, failure: Failure, jitter: number): number {
  const doubled = policy.baseDelayMs * 2 ** (failures - 1);
  const wanted = isBusy(failure)
    ? Math.max(failure.retryAfterMs ?? 0, Math.min(doubled, LONGEST_BUSY_WAIT_MS))
    : (failure.retryAfterMs ?? doubled);
  return Math.min(wanted * (1 + jitter / 4), policy.maxDelayMs);
}

/** The only place where a request is repeated for a transient failure. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  call: Call,
  policy: RetryPolicy,
  patience: Patience,
): Promise<T> {
  const failed = { all: 0, counted: 0, timedOut: 0, alone: 0, lastAt: Infinity };
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof AttemptFailure) || error.failure.kind !== "transient") throw error;
      const { failure } = error;
      const busy = isBusy(failure);
      if (busy && policy.patienceMs === 0) throw error;
      if (busy && patience.exhaustedBy(call.signal, policy.patienceMs)) {
        throw withNote(failure, `It answered nothing for ${policy.patienceMs / 1000} s.`);
      }
      failed.all += 1;
      if (failure.timedOut) failed.timedOut += 1;
      if (patience.answeredSince(failed.lastAt)) failed.alone += 1;
      failed.lastAt = performance.now();
      // Without a watch, nobody could be told why the call takes minutes.
      if (!busy || !call.watched || failed.alone >= SINGLED_OUT) failed.counted += 1;
      if (failed.counted >= policy.attempts || failed.timedOut >= MOST_TIME_OUTS) {
        throw failed.all === 1 ? error : withNote(failure, `Tried ${failed.all} times.`);
      }
      if (failure.paced) continue;
      if (busy) call.sayWaiting(failure.status === 429 ? "limited" : "unavailable");
      await sleep(delayMs(policy, busy ? failed.all : failed.counted, failure, Math.random()), call.stop);
    }
  }
}

function withNote(failure: Failure, note: string): AttemptFailure {
  return new AttemptFailure({ ...failure, next: `${note} ${failure.next}` });
}

/** Unlike Node's own, it rejects with the signal's reason itself. */
function sleep(ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    stop.throwIfAborted();
    const timer = setTimeout(resolve, ms);
    stop.addEventListener("abort", () => {
      clearTimeout(timer);
      reject(stop.reason);
    });
  });
}
