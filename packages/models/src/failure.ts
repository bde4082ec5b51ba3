import { excerpt, ModelError, type ModelErrorKind } from "@whetstone/core";

import { blanked, type Secret } from "./secrets";

export type Failure = {
  kind: ModelErrorKind;
  /** Completes a sentence that starts with the provider's name. */
  what: string;
  /** The provider's own words. They are untrusted, and may repeat the key. */
  reason?: string;
  next: string;
  /** A sentence that follows `next`. */
  note?: string;
  status?: number;
  retryAfterMs?: number;
  /** The provider may bill the request, although it gave no usable answer. */
  lost?: boolean;
  timedOut?: true;
  /** The shared pace already delays the next attempt, so the call needs no backoff of its own. */
  paced?: boolean;
  /** A content filter stopped the request. The caller gets this as a refused reply, not as an error. */
  refused?: true;
  /** The prompt does not fit in the model's context. */
  tooLong?: true;
};

/** A rate limit or an overload, which passes by itself and is worth waiting for. */
export function isBusy({ kind, status }: Failure): boolean {
  return kind === "transient" && (status === 429 || status === 503 || status === 529);
}

/** One request that failed. It never leaves this package: callers get a `ModelError`. */
export class AttemptFailure extends Error {
  override name = "AttemptFailure";
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.what);
    this.failure = failure;
  }
}

export function timedOut(timeoutMs: number, lost: boolean): AttemptFailure {
  return new AttemptFailure({
    kind: "transient",
    what: `gave no answer within ${timeoutMs / 1000} s`,
    next: 'Raise the time-out (--timeout, or "Time-out in seconds" in the dashboard), or lower the calls in flight.',
    timedOut: true,
    lost,
  });
}

/** An aborted request. Its message is never shown, because the caller gets its own signal's reason instead. */
export function aborted(lost: boolean): AttemptFailure {
  return new AttemptFailure({ kind: "rejected", what: "was interrupted", next: "Try again.", lost });
}

const REASON_CHARS = 400;
const NO_KEY = { what: "wants a key, and none was sent (HTTP 401)", next: "Give it an API key." };

/** The error gets no `cause`, because the underlying errors hold whole requests and replies, which would be logged. */
export function toModelError(failure: Failure, who: string, secrets: readonly Secret[]): ModelError {
  const { kind, reason, note } = failure;
  const { what, next } = secrets.length === 0 && failure.status === 401 ? NO_KEY : failure;
  const quoted = excerpt(
    blanked(reason ?? "", secrets)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    REASON_CHARS,
  );
  const cause = quoted === "" ? `${who} ${what}.` : `${who} ${what}: ${quoted.replace(/(?<![.!?…])$/, ".")}`;
  return new ModelError(kind, [cause, next, note].filter(Boolean).join(" "));
}
