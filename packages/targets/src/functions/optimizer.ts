import type { Message, Model } from "@whetstone/core";
import { z } from "zod";

import { callFunction, checkReturned } from "./call";
import { environmentKeys } from "./keys";

export type OptimizerInput = {
  /** The prompt in two parts, for a model API that takes them separately. */
  system: string;
  messages: readonly Message[];
  /** The JSON Schema that the reply should fit. */
  replySchema: Record<string, unknown> | undefined;
  /** Aborts when the call has run out of time, or the run is stopped. */
  signal: AbortSignal;
};

/** Your own optimizer. It returns the JSON that the prompt asks for, as text or as an object. If it throws, the run pauses. */
export type OptimizerFunction = (
  prompt: string,
  given: OptimizerInput,
) => string | object | Promise<string | object>;

const NAME = { option: "optimizer", title: "Your optimizer function" };

const replySchema = z.union([
  z.string(),
  z.record(z.string(), z.unknown()).transform((reply) => JSON.stringify(reply)),
]);

export function functionOptimizer(propose: OptimizerFunction): Model {
  const keys = environmentKeys();
  return {
    async complete({ system, messages, replySchema: schema, timeoutMs }, signal, watch) {
      if (!watch) throw new Error("An optimizer function is only called by a run.");
      const prompt = [system, ...messages.map(({ content }) => content)].join("\n\n");
      const returned = await callFunction(NAME, { signal, timeoutMs, watch }, (ended) =>
        propose(prompt, { system, messages, replySchema: schema, signal: ended }),
      );
      const text = checkReturned(
        NAME,
        returned,
        replySchema,
        "the JSON that the prompt asks for, as text or as an object",
      );
      return { text: keys.blank(text), truncated: false, inputTokens: null, outputTokens: null };
    },
  };
}
