import { setMaxListeners } from "node:events";

import type { LanguageModelV3 } from "@ai-sdk/provider";
import { InputError, type Model, type ModelReply } from "@whetstone/core";

import { checkBaseUrl } from "./address";
import { attempt } from "./attempt";
import { AttemptFailure, toModelError } from "./failure";
import type { Limiter } from "./limiter";
import { PROVIDERS, type ProviderName } from "./providers";
import { DEFAULT_RETRY, type RetryPolicy, withRetries } from "./retry";
import { withSchemaFallback } from "./schema-fallback";
import { SDKS } from "./sdk";
import { post } from "./transport";

export type ModelSpec = {
  provider: ProviderName;
  modelId: string;
  apiKey: string | null;
  /** Null is the provider's own address. */
  baseUrl: string | null;
};

export type ModelOptions = { limiter?: Limiter; retry?: Partial<RetryPolicy> };

/** Makes no request. Throws an `InputError` when the key or the address is missing or unusable. */
export function createModel(spec: ModelSpec, { limiter, retry }: ModelOptions = {}): Model {
  const { provider, modelId } = spec;
  const apiKey = usableKey(spec);
  const baseURL = usableBaseUrl(spec);
  const who = spec.baseUrl === null ? PROVIDERS[provider].label : `The server at ${baseURL}`;
  const policy = { ...DEFAULT_RETRY, ...retry };

  let opened: Promise<LanguageModelV3> | undefined;
  const send = withSchemaFallback(async (request, signal) => {
    opened ??= SDKS[provider].open({ apiKey, baseURL, fetch: post }, modelId);
    const model = await opened;
    const task = (): Promise<ModelReply> => attempt(model, provider, request, signal);
    return limiter ? limiter.run(task, signal) : task();
  });

  return {
    async complete(request, signal): Promise<ModelReply> {
      // Every call of a run listens to one signal, which Node takes for a leak past ten.
      setMaxListeners(0, signal);
      try {
        return await withRetries(() => send(request, signal), policy, signal);
      } catch (error) {
        signal.throwIfAborted();
        throw error instanceof AttemptFailure ? toModelError(error.failure, who, apiKey) : error;
      }
    },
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
