import type { CallWatch } from "@whetstone/core";
import {
  type ChatHandler,
  type ClaudeHandler,
  type JsonResponse,
  startClaudeStandIn,
  startJsonServer,
  startModelServer,
} from "@whetstone/testing";
import { onTestFinished } from "vitest";

import { createModel, type ModelOptions } from "../create-model";
import type { ProviderName } from "../providers";

export const KEY = "sk-test-0123456789";
export const QUICK = { retry: { baseDelayMs: 0, maxDelayMs: 0, patienceMs: 0 } };

/** A provider's model, aimed at a server that gives every request the same response. */
export async function provider(name: ProviderName, response: JsonResponse, modelId = "some-model") {
  const server = await startJsonServer(() => response);
  onTestFinished(server.close);
  const model = createModel({ provider: name, modelId, apiKey: KEY, baseUrl: `${server.origin}/v1` }, QUICK);
  return { server, ask: asker(model) };
}

export async function compatible(handler: ChatHandler, options: ModelOptions = {}) {
  const server = await startModelServer(handler);
  onTestFinished(server.close);
  const spec = { provider: "compatible", modelId: "some-model", apiKey: null, baseUrl: server.url } as const;
  return { server, ask: asker(createModel(spec, { ...QUICK, ...options })) };
}

/** A Claude Code model that runs the stand-in. */
export async function claudeCode(
  handler: ClaudeHandler,
  { auth, env, apiKey = null, disablePlugins, ...options } = {},
) {
  const claude = await startClaudeStandIn(handler, { auth });
  onTestFinished(claude.close);
  const model = createModel(
    { provider: "claude-code", modelId: "haiku", apiKey, baseUrl: null },
    { ...QUICK, ...options, claudeCode: { env: { PATH: claude.folder, ...env }, disablePlugins } },
  );
  return { claude, model, ask: asker(model) };
}

/** A `CallWatch` that notes what it is told. `sending` may throw, to hold a request back. */
export function watching(sending = () => {}) {
  const stopper = new AbortController();
  const events: string[] = [];
  const waits: (string | null)[] = [];
  const watch: CallWatch = {
    async sending() {
      await sending();
      events.push("sending");
    },
    lost: (cause) => events.push(cause),
    turnedAway: () => events.push("turned away"),
    waiting: (wait) => waits.push(wait?.message ?? null),
    stop: stopper.signal,
  };
  return { watch, events, waits, stopper };
}

export const says = (content: string) => ({ messages: [{ role: "user", content }] });

export function asker(model) {
  const request = { system: "Be brief.", messages: [{ role: "user", content: "Hello?" }], timeoutMs: 20_000 };
  return (changes = {}, signal = new AbortController().signal, watch = undefined) =>
    model.complete({ ...request, ...changes }, signal, watch);
}
