import { setImmediate } from "node:timers/promises";
import { inspect } from "node:util";

import { type CallContext, excerpt, ModelError } from "@whetstone/core";
import pTimeout from "p-timeout";
import type { z } from "zod";

import { environmentKeys } from "./keys";

/** A function of the user's own returned something that Whetstone cannot use. */
export class FunctionError extends Error {
  override name = "FunctionError";
  /** Which function it was, such as `target` or `graders[1]`. */
  readonly option: string;

  constructor(option: string, message: string) {
    super(message);
    this.option = option;
  }
}

/** Names one of the user's functions. `option` is the option that it was given as, and `title` starts a sentence. */
export type FunctionName = { option: string; title: string };

const QUOTED_CHARS = 300;
/**
 * Calls a user's function as a model is called: the run is told when it starts, and stops waiting at the time limit or
 * when it is cancelled. A function that throws or runs out of time gives a `ModelError`.
 */
export async function callFunction(
  { title }: FunctionName,
  { signal, timeoutMs, watch }: CallContext,
  work: (signal: AbortSignal) => unknown,
): Promise<unknown> {
  // Yield to the event loop, or a function that never waits would block timers and signals until the run ended.
  await setImmediate();
  await watch.sending();
  const ended = new AbortController();
  try {
    return await pTimeout((async () => work(ended.signal))(), {
      milliseconds: timeoutMs,
      signal,
      message: new TooSlowError(),
    });
  } catch (cause) {
    ended.abort(cause);
    if (signal.aborted) {
      watch.lost("dropped");
      throw cause;
    }
    if (cause instanceof TooSlowError) {
      watch.lost("timed-out");
      throw new ModelError(
        "transient",
        `${title} did not finish in ${timeoutMs / 1000} s. Raise the time-out.`,
      );
    }
    watch.turnedAway();
    const message = environmentKeys().blank(cause instanceof Error ? cause.message : inspect(cause));
    throw new ModelError("transient", `${title} threw an error: ${excerpt(message, QUOTED_CHARS)}`, {
      cause,
    });
  }
}

class TooSlowError extends Error {
  override name = "TimeoutError";
}

/** Checks what a function returned. `wanted` completes "It must return …". */
export function checkReturned<Value>(
  { option, title }: FunctionName,
  value: unknown,
  schema: z.ZodType<Value>,
  wanted: string,
): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const shown = excerpt(
    environmentKeys().blank(inspect(value, { breakLength: Number.POSITIVE_INFINITY })),
    QUOTED_CHARS,
  );
  const where = parsed.error.issues[0]?.path.join(".");
  throw new FunctionError(
    option,
    `${title} returned ${shown}${where ? `, in which "${where}" is wrong` : ""}. It must return ${wanted}.`,
  );
}
