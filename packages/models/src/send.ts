import { setMaxListeners } from "node:events";

import type { CallWatch, ModelReply, ModelRequest } from "@whetstone/core";

const WAITS = {
  limited: "which is limiting the rate of requests",
  unavailable: "which is overloaded or down for the moment",
};

/** What the requests of one call share. */
export type Call = {
  /** Aborts a request in flight. All the calls of a run share this signal. */
  signal: AbortSignal;
  /** Ends a wait. It aborts with `signal`, and also when the run wants no further request to be sent. */
  stop: AbortSignal;
  watch: Pick<CallWatch, "sending" | "lost" | "turnedAway">;
  watched: boolean;
  /** Tells the run why the call is waiting. Null means that the wait is over. */
  sayWaiting(why: keyof typeof WAITS | null): void;
};

/** Makes one request at once. It fails with an `AttemptFailure`, even when it is aborted. */
export type Post = (request: ModelRequest, signal: AbortSignal) => Promise<ModelReply>;

/** Makes a call's request when its turn comes. It fails with an `AttemptFailure`, unless the call was stopped. */
export type Send = (request: ModelRequest, call: Call) => Promise<ModelReply>;

const UNWATCHED: Call["watch"] = { sending: async () => {}, lost: () => {}, turnedAway: () => {} };

/** `host` is how a message names the provider. */
type Caller = { signal: AbortSignal; watch: CallWatch | undefined; model: string; host: string };

/** Runs `task` with a `Call`, and leaves no listener or waiting message behind. */
export async function asCall<T>(
  { signal, watch, model, host }: Caller,
  task: (call: Call) => Promise<T>,
): Promise<T> {
  // `AbortSignal.any` would leak a little memory for each call, for as long as the run's signal lives.
  const causes = watch ? [signal, watch.stop] : [signal];
  const stop = new AbortController();
  // Every call of a run listens to the same signals, and Node warns of a leak beyond ten listeners.
  setMaxListeners(0, stop.signal, ...causes);
  const abort = (): void => stop.abort(causes.find(({ aborted }) => aborted)?.reason);
  for (const cause of causes) cause.throwIfAborted();
  for (const cause of causes) cause.addEventListener("abort", abort);

  let said: keyof typeof WAITS | null = null;
  const sayWaiting: Call["sayWaiting"] = (why) => {
    if (why !== said) watch?.waiting(why && { model, message: `Waiting for ${host}, ${WAITS[why]}.` });
    said = why;
  };
  try {
    return await task({ signal, stop: stop.signal, watch: watch ?? UNWATCHED, watched: !!watch, sayWaiting });
  } finally {
    sayWaiting(null);
    for (const cause of causes) cause.removeEventListener("abort", abort);
  }
}

/** `who` starts a sentence about a failure, and `host` names the provider inside one. */
export type Backend = { who: string; host: string; send: Send; check(): Promise<void> };
