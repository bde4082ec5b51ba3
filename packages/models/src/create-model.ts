import { InputError, type Model, type ModelReply } from "@whetstone/core";

import { checkBaseUrl } from "./address";
import { apiSender } from "./api-sender";
import { type ClaudeCodeOptions, openClaudeCode } from "./claude-code/open";
import type { CloudAccess } from "./clouds/access";
import { cloudBackend } from "./clouds/backend";
import { AttemptFailure, toModelError } from "./failure";
import { checkHeaders, type ExtraHeaders } from "./headers";
import { inTurn, type Traffic } from "./in-turn";
import type { Limiter } from "./limiter";
import { Paces } from "./paces";
import { isCloud, PROVIDERS, type ProviderName } from "./providers";
import { DEFAULT_RETRY, type RetryPolicy, withRetries } from "./retry";
import { type Secret, secretsOf, withoutSecrets } from "./secrets";
import { asCall, type Backend } from "./send";

export type ModelSpec = {
  provider: ProviderName;
  modelId: string;
  apiKey: string | null;
  /** Null is the provider's own address. */
  baseUrl: string | null;
  headers?: ExtraHeaders;
  /** For a cloud. Left out, it signs in by the cloud's usual secret in `apiKey`. */
  cloud?: CloudAccess | null;
};

export type ModelOptions = {
  limiter?: Limiter;
  /** Models that are given the same ones slow down together, and keep what was learned when they are opened again. */
  paces?: Paces;
  retry?: Partial<RetryPolicy>;
  claudeCode?: ClaudeCodeOptions;
};

const NO_LIMIT: Limiter = { run: (task) => task() };

/** Makes no request. Throws an `InputError` when the key or the address is missing or unusable. */
export function createModel(spec: ModelSpec, options: ModelOptions = {}): Required<Model> {
  const apiKey = usableKey(spec);
  const traffic = trafficOf(spec.provider, spec.modelId, options);
  return modelOver(
    backendOf(spec, apiKey, traffic, options.claudeCode),
    traffic,
    secretsOf(apiKey, spec.headers),
  );
}

export function trafficOf(provider: ProviderName, modelId: string, options: ModelOptions): Traffic {
  const { limiter = NO_LIMIT, paces = new Paces(), retry } = options;
  return { modelId, limiter, policy: { ...DEFAULT_RETRY, ...retry }, ...paces.of(provider, modelId) };
}

/** Adds retries to a backend, and keeps the secrets out of its replies and errors. */
export function modelOver(
  { who, host, send, check }: Backend,
  traffic: Traffic,
  secrets: readonly Secret[],
): Required<Model> {
  const { modelId, policy } = traffic;
  return {
    check,
    async complete(request, signal, watch): Promise<ModelReply> {
      try {
        const reply = await asCall({ signal, watch, model: modelId, host }, (call) =>
          withRetries(() => send(request, call), call, policy, traffic.patience),
        );
        return withoutSecrets(reply, request, secrets);
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof AttemptFailure)) throw error;
        // Only a run has a time-out that a person can set.
        const advice = error.failure.timedOut && !watch && { next: "Try again, or choose a faster model." };
        throw toModelError({ ...error.failure, ...advice }, who, secrets);
      }
    },
  };
}

function backendOf(
  spec: ModelSpec,
  apiKey: string,
  traffic: Traffic,
  claudeCode: ClaudeCodeOptions = { env: {} },
): Backend {
  const { provider, modelId, baseUrl, headers = {} } = spec;
  if (isCloud(provider)) return cloudBackend(provider, spec, traffic);
  const { label } = PROVIDERS[provider];
  if (provider === "claude-code") {
    if (baseUrl !== null) throw new InputError(`${label} takes no address. Leave it out.`);
    if (hasHeaders(spec)) throw new InputError(`${label} takes no headers. Leave them out.`);
    const { post, check } = openClaudeCode(modelId, apiKey, claudeCode);
    return { who: label, host: label, check, send: inTurn(post, traffic) };
  }
  const baseURL = usableBaseUrl(spec);
  checkHeaders(headers);
  return {
    who: baseUrl === null ? label : `The server at ${baseURL}`,
    host: baseUrl === null ? label : new URL(baseURL).host,
    send: apiSender({ provider, modelId, apiKey, baseURL, headers }, traffic),
    // Only a request could tell more than has been checked here.
    check: () => Promise.resolve(),
  };
}

const hasHeaders = ({ headers = {} }: ModelSpec): boolean => Object.keys(headers).length > 0;

function usableKey(spec: ModelSpec): string {
  const { provider, apiKey, baseUrl } = spec;
  const { label, needsKey } = PROVIDERS[provider];
  const key = apiKey?.trim() ?? "";
  // A gateway may know its caller by a header alone, and hold the provider's key itself.
  const hasOtherProof = baseUrl !== null && hasHeaders(spec);
  if (key === "" && needsKey && !hasOtherProof) throw new InputError(`${label} needs an API key. Give one.`);
  // Vertex's key is a whole file.
  if (provider !== "vertex" && /[^ -~]/.test(key)) {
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
