import { InputError, type Model, type ModelReply } from "@whetstone/core";

import { checkBaseUrl } from "./address";
import { apiSender } from "./api-sender";
import { type ClaudeCodeOptions, openClaudeCode } from "./claude-code/open";
import { AttemptFailure, toModelError } from "./failure";
import { inTurn, type Traffic } from "./in-turn";
import type { Limiter } from "./limiter";
import { Paces } from "./paces";
import { PROVIDERS, type ProviderName } from "./providers";
import { DEFAULT_RETRY, type RetryPolicy, withRetries } from "./retry";
import { asCall, type Send } from "./send";

export type ModelSpec = {
  provider: ProviderName;
  modelId: string;
  apiKey: string | null;
  /** Null is the provider's own address. */
  baseUrl: string | null;
};

export type ModelOptions = {
  limiter?: Limiter;
  /** Models that are given the same ones slow down together, and keep what was learned when they are opened again. */
  paces?: Paces;
  retry?: Partial<RetryPolicy>;
  claudeCode?: ClaudeCodeOptions;
};

/** `who` starts a sentence about a failure, and `host` names the provider inside one. */
type Backend = { who: string; host: string; send: Send; check(): Promise<void> };

/** A local server's placeholder, such as "ollama", is also a word that an answer may hold. */
const SHORTEST_REAL_KEY = 16;

const NO_LIMIT: Limiter = { run: (task) => task() };

/** Makes no request. Throws an `InputError` when the key or the address is missing or unusable. */
export function createModel(spec: ModelSpec, options: ModelOptions = {}): Required<Model> {
  const apiKey = usableKey(spec);
  const traffic = trafficOf(spec.provider, spec.modelId, options);
  return modelOver(backendOf(spec, apiKey, traffic, options.claudeCode), traffic, apiKey);
}

export function trafficOf(provider: ProviderName, modelId: string, options: ModelOptions): Traffic {
  const { limiter = NO_LIMIT, paces = new Paces(), retry } = options;
  return { modelId, limiter, policy: { ...DEFAULT_RETRY, ...retry }, ...paces.of(provider, modelId) };
}

/** Adds retries to a backend, and keeps the key out of its replies and errors. */
export function modelOver(
  { who, host, send, check }: Backend,
  traffic: Traffic,
  apiKey: string,
): Required<Model> {
  const { modelId, policy } = traffic;
  return {
    check,
    async complete(request, signal, watch): Promise<ModelReply> {
      try {
        const reply = await asCall({ signal, watch, model: modelId, host }, (call) =>
          withRetries(() => send(request, call), call, policy, traffic.patience),
        );
        return withoutKey(reply, apiKey);
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof AttemptFailure)) throw error;
        // Only a run has a time-out that a person can set.
        const advice = error.failure.timedOut && !watch && { next: "Try again, or choose a faster model." };
        throw toModelError({ ...error.failure, ...advice }, who, apiKey);
      }
    },
  };
}

/** A careless gateway can repeat the key in an answer, which is stored and shown. */
function withoutKey(reply: ModelReply, apiKey: string): ModelReply {
  if (apiKey.length < SHORTEST_REAL_KEY) return reply;
  const blank = (text: string): string => text.replaceAll(apiKey, "[key]");
  const { text, loaded, calls, carried } = reply;
  return {
    ...reply,
    text: blank(text),
    ...(loaded && { loaded: loaded.map(blank) }),
    ...(calls && {
      calls: calls.map(({ id, name, input }) => ({ id: blank(id), name: blank(name), input: blank(input) })),
    }),
    ...(carried && { carried: blank(carried) }),
  };
}

function backendOf(
  spec: ModelSpec,
  apiKey: string,
  traffic: Traffic,
  claudeCode: ClaudeCodeOptions = { env: {} },
): Backend {
  const { provider, modelId, baseUrl } = spec;
  const { label } = PROVIDERS[provider];
  if (provider === "claude-code") {
    if (baseUrl !== null) throw new InputError(`${label} takes no address. Leave it out.`);
    const { post, check } = openClaudeCode(modelId, apiKey, claudeCode);
    return { who: label, host: label, check, send: inTurn(post, traffic) };
  }
  const baseURL = usableBaseUrl(spec);
  return {
    who: baseUrl === null ? label : `The server at ${baseURL}`,
    host: baseUrl === null ? label : new URL(baseURL).host,
    send: apiSender({ provider, modelId, apiKey, baseURL }, traffic),
    // Only a request could tell more than has been checked here.
    check: () => Promise.resolve(),
  };
}

function usableKey({ provider, apiKey }: ModelSpec): string {
  const { label, needsKey } = PROVIDERS[provider];
  const key = apiKey?.trim() ?? "";
  if (key === "" && needsKey) throw new InputError(`${label} needs an API key. Give one.`);
  if (/[^ -~]/.test(key)) {
    throw new InputError(
      "The API key holds a line break or another character that no key has. Copy it again.",
    );
  }
  return key;
}

function usableBaseUrl({ provider, baseUrl }: ModelSpec): string {
  const { label, defaultBaseUrl } = PROVIDERS[provider];
  const url = baseUrl ?? defaultBaseUrl;
  if (url === null) throw new InputError(`An ${label} model needs its server's address. Give one.`);
  return checkBaseUrl(url);
}
