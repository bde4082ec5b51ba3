import { InputError, type Model, type ModelReply } from "@whetstone/core";

import { checkBaseUrl } from "./address";
import { apiSender } from "./api-sender";
import { type ClaudeCodeOptions, openClaudeCode } from "./claude-code/open";
import { AttemptFailure, toModelError } from "./failure";
import type { Limiter } from "./limiter";
import { PROVIDERS, type ProviderName } from "./providers";
import { DEFAULT_RETRY, type RetryPolicy, withRetries } from "./retry";
import { asCall, inTurn, type Send } from "./send";

export type ModelSpec = {
  provider: ProviderName;
  modelId: string;
  apiKey: string | null;
  /** Null is the provider's own address. */
  baseUrl: string | null;
};

export type ModelOptions = {
  limiter?: Limiter;
  retry?: Partial<RetryPolicy>;
  claudeCode?: ClaudeCodeOptions;
};

/** `who` starts a sentence about a failure. */
type Backend = { who: string; send: Send; check(): Promise<void> };

/** A local server's placeholder, such as "ollama", is also a word that an answer may hold. */
const SHORTEST_REAL_KEY = 16;

const NO_LIMIT: Limiter = { run: (task) => task() };

/** Makes no request. Throws an `InputError` when the key or the address is missing or unusable. */
export function createModel(spec: ModelSpec, options: ModelOptions = {}): Required<Model> {
  const apiKey = usableKey(spec);
  const { who, send, check } = backendOf(spec, apiKey, options);
  const policy = { ...DEFAULT_RETRY, ...options.retry };
  return {
    check,
    async complete(request, signal, watch): Promise<ModelReply> {
      try {
        const reply = await asCall(signal, watch, (call) =>
          withRetries(() => send(request, call), policy, call.stop),
        );
        return withoutKey(reply, apiKey);
      } catch (error) {
        signal.throwIfAborted();
        throw error instanceof AttemptFailure ? toModelError(error.failure, who, apiKey) : error;
      }
    },
  };
}

/** A careless gateway can repeat the key in an answer, which is stored and shown. */
function withoutKey(reply: ModelReply, apiKey: string): ModelReply {
  if (apiKey.length < SHORTEST_REAL_KEY) return reply;
  const blank = (text: string): string => text.replaceAll(apiKey, "[key]");
  return { ...reply, text: blank(reply.text), ...(reply.loaded && { loaded: reply.loaded.map(blank) }) };
}

function backendOf(
  spec: ModelSpec,
  apiKey: string,
  { limiter = NO_LIMIT, claudeCode }: ModelOptions,
): Backend {
  const { provider, modelId, baseUrl } = spec;
  const { label } = PROVIDERS[provider];
  if (provider === "claude-code") {
    if (baseUrl !== null) throw new InputError(`${label} takes no address. Leave it out.`);
    const { post, check } = openClaudeCode(modelId, apiKey, claudeCode ?? { env: {} });
    return { who: label, check, send: inTurn(post, limiter) };
  }
  const baseURL = usableBaseUrl(spec);
  return {
    who: baseUrl === null ? label : `The server at ${baseURL}`,
    send: apiSender({ provider, modelId, apiKey, baseURL }, (post) => inTurn(post, limiter)),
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
