import { setMaxListeners } from "node:events";

import type { CallWatch, ModelReply, ModelRequest } from "@whetstone/core";

import { AttemptFailure } from "./failure";
import type { Limiter } from "./limiter";

/** What the requests of one call share. */
export type Call = {
  /** Aborts a request in flight. The calls of one run have the same one. */
  signal: AbortSignal;
  /** Ends a wait. It aborts with `signal`, and also when the run wants no further request to be sent. */
  stop: AbortSignal;
  watch: Omit<CallWatch, "stop">;
};

/** Makes one request at once. It fails with an `AttemptFailure`, even when it is aborted. */
export type Post = (request: ModelRequest, signal: AbortSignal) => Promise<ModelReply>;

/** Makes a call's request when its turn comes. It fails with an `AttemptFailure`, unless the call was stopped. */
export type Send = (request: ModelRequest, call: Call) => Promise<ModelReply>;

const UNWATCHED: Call["watch"] = {
  sending: async () => {},
  lost: () => {},
  turnedAway: () => {},
  waiting: () => {},
};

/** Runs `task` with a `Call`. `AbortSignal.any` would leave something on the run's signal for every call. */
export async function asCall<T>(
  signal: AbortSignal,
  watch: CallWatch | undefined,
  task: (call: Call) => Promise<T>,
): Promise<T> {
  const causes = watch ? [signal, watch.stop] : [signal];
  // Every call of a run listens to the same signals, which Node takes for a leak past ten.
  setMaxListeners(0, ...causes);
  const stop = new AbortController();
  const abort = (): void => stop.abort(causes.find(({ aborted }) => aborted)?.reason);
  for (const cause of causes) cause.throwIfAborted();
  for (const cause of causes) cause.addEventListener("abort", abort);
  try {
    return await task({ signal, stop: stop.signal, watch: watch ?? UNWATCHED });
  } finally {
    for (const cause of causes) cause.removeEventListener("abort", abort);
  }
}

/** Every request of every provider passes through here, so that the run hears of each one that may cost money. */
export function inTurn(post: Post, limiter: Limiter): Send {
  return (request, { signal, stop, watch }) => {
    const sendNow = async (): Promise<ModelReply> => {
      stop.throwIfAborted();
      await watch.sending();
      try {
        stop.throwIfAborted();
        return await post(request, signal);
      } catch (error) {
        const failure = error instanceof AttemptFailure ? error.failure : null;
        if (failure?.lost) watch.lost(failure.timedOut ? "timed-out" : "dropped");
        else watch.turnedAway();
        throw error;
      }
    };
    return limiter.run(sendNow, stop, signal);
  };
}
