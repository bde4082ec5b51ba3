import {
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  withoutReasoning,
} from "@whetstone/core";
import { FairLimiter } from "@whetstone/models";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { createServerModel } from "./create-model";
import { resolveEndpoint } from "./endpoint";
import type { AccessInput } from "./schema";
import { sharedLimit } from "./shared-limit";
import { findConnection } from "./stored";

export type ModelTest = { modelId: string } & (
  | { ok: true; durationMs: number }
  | { ok: false; reason: string }
);

const REQUEST: ModelRequest = {
  system: "This is a test of the connection.",
  messages: [{ role: "user", content: "Reply with the single word OK." }],
  // A local server may have to load the model first.
  timeoutMs: 60_000,
};

/** Why a run could get no answers from a model that replies like this, or null. */
function faultOf({ text, refused, truncated }: ModelReply): string | null {
  if (refused) {
    return "The model refused a harmless request, or a content filter stopped it. Check the provider's filter settings.";
  }
  if (withoutReasoning(text).trim() !== "") return null;
  return truncated
    ? "The model used up its tokens before it answered. Raise the limit on the server."
    : "The model replied with nothing. Check that it is a chat model, and that its server has a chat template for it.";
}

async function tryModel(modelId: string, model: Model, signal: AbortSignal): Promise<ModelTest> {
  const startedAt = performance.now();
  try {
    const reason = faultOf(await model.complete(REQUEST, signal));
    if (reason !== null) return { modelId, ok: false, reason };
    return { modelId, ok: true, durationMs: Math.round(performance.now() - startedAt) };
  } catch (error) {
    if (error instanceof ModelError) return { modelId, ok: false, reason: error.message };
    throw error;
  }
}

/** One small call to each model, with no retry. With a `connectionId`, its saved key may be used. */
export async function tryModels(
  app: App,
  actor: Actor,
  input: AccessInput & { connectionId?: string },
  signal: AbortSignal = new AbortController().signal,
): Promise<ModelTest[]> {
  const { db, settings } = app;
  const stored =
    input.connectionId === undefined ? null : await findConnection(db, actor.workspaceId, input.connectionId);
  const endpoint = resolveEndpoint(settings, input, stored);
  // Time the call inside the limiter, so that the duration shown excludes any wait behind a run's calls.
  const limiter = stored ? sharedLimit(app, stored) : new FairLimiter(() => input.concurrency);
  return Promise.all(
    input.models.map((modelId) => {
      const model = createServerModel(
        settings,
        { ...endpoint, modelId },
        { retry: { attempts: 1, patienceMs: 0 } },
      );
      return limiter
        .run(() => tryModel(modelId, model, signal), signal)
        .catch((error: unknown): ModelTest => {
          if (signal.aborted) return { modelId, ok: false, reason: "The test was stopped." };
          throw error;
        });
    }),
  );
}
