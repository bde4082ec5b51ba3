import type { Failure } from "../failure";
import { httpFailure } from "../http-failure";
import type { Output } from "./run";
import type { Result, Stream } from "./stream";

export const SIGN_IN = "Run `claude auth login` on this machine, or give an Anthropic API key.";

/** Claude Code does not pass on `Retry-After`. Each try starts a program, so tries are kept few. */
const RATE_LIMIT_WAIT_MS = 15_000;

/** A subscription's limit comes as a 429 too, but lasts for hours. */
const USAGE_LIMIT = /^you.ve (hit|reached) your|^you.re out of|usage limit reached/i;

const NEVER_CONNECTED = /connection ?refused|ECONNREFUSED|ENOTFOUND|EAI_AGAIN/i;

type Rule = Pick<Failure, "kind" | "what" | "next">;

const BY_NAME = new Map<string | null, Rule>([
  ["authentication_failed", { kind: "fatal", what: "has no sign-in or key that works", next: SIGN_IN }],
  [
    "billing_error",
    { kind: "fatal", what: "has no credit left", next: "Add credit or raise the limit, then try again." },
  ],
  ["model_not_found", { kind: "fatal", what: "does not know the model", next: "Check the model's id." }],
]);

/** For a result that has `is_error`. */
export function resultFailure(
  result: Result,
  { errorName, blocks }: Pick<Stream, "errorName" | "blocks">,
): Failure {
  const failure = causeOf(result, errorName);
  const turnedAway =
    failure.kind === "fatal" || failure.status !== undefined || NEVER_CONNECTED.test(failure.reason ?? "");
  // One run of the program can make several requests, and those before the failed one are billed.
  return { ...failure, lost: !turnedAway || blocks.length > 0 };
}

function causeOf(result: Result, errorName: string | null): Failure {
  const reason = result.result || result.errors?.join(" ") || result.subtype;
  const status = result.api_error_status;
  if (USAGE_LIMIT.test(reason)) {
    const next = "Wait until it resets, or give an Anthropic API key.";
    return { kind: "fatal", what: "has reached its account's usage limit", reason, next };
  }
  const named = BY_NAME.get(errorName);
  if (named) return { ...named, reason };
  const filtered = httpFailure(400, {}, JSON.stringify({ message: reason }));
  if (filtered.refused || (filtered.tooLong && status === undefined)) return filtered;
  if (status !== undefined) {
    const headers = status === 429 ? { "retry-after-ms": String(RATE_LIMIT_WAIT_MS) } : {};
    return httpFailure(status, headers, JSON.stringify({ message: reason }));
  }
  if (errorName === "invalid_request" || result.subtype.startsWith("error_max_")) {
    return {
      kind: "rejected",
      what: "gave no answer",
      reason,
      next: "Check that the model suits this request.",
    };
  }
  return { kind: "transient", what: "failed", reason, next: "Try again later." };
}

/** For a program that ended without a result that can be read. */
export function exitFailure({ stdout, stderr, ending }: Output): Failure {
  if (/^error: (unknown option|option '.*' argument)/m.test(stderr)) {
    return {
      kind: "fatal",
      what: "refused an option",
      reason: stderr,
      next: "Update it with `claude update`.",
      lost: false,
    };
  }
  return {
    kind: "transient",
    what: `ended without a result that could be read (${ending})`,
    reason: stderr || (stdout.startsWith("{") ? "" : stdout),
    next: "Check that `claude -p hello` works.",
  };
}
