import type { LanguageModelV3 } from "@ai-sdk/provider";

import { attempt } from "./attempt";
import { refusingCutPrompts } from "./cut-prompt";
import { nearestEffort } from "./effort";
import { type ExtraHeaders, withHeaders } from "./headers";
import { withHintFallback } from "./hint-fallback";
import { inTurn, type Traffic } from "./in-turn";
import { withEitherLimitName } from "./limit-name";
import { type ApiProviderName, PROVIDERS } from "./providers";
import { type ProviderOptions, SDKS } from "./sdk";
import type { Post, Send } from "./send";

type ApiModel = {
  provider: ApiProviderName;
  modelId: string;
  apiKey: string;
  baseURL: string;
  headers: ExtraHeaders;
};

/** Calls a provider's HTTP API. It fails with an `AttemptFailure`. */
export function apiSender({ provider, modelId, apiKey, baseURL, headers }: ApiModel, traffic: Traffic): Send {
  let opened: Promise<LanguageModelV3> | undefined;
  const { open, options, optionsWithNewLimitName } = SDKS[provider];
  const model = (): Promise<LanguageModelV3> => {
    // Like the SDK, the HTTP client is loaded on first use, so that other commands start sooner.
    opened ??= import("./transport").then(({ post }) =>
      open({ apiKey, baseURL, fetch: withHeaders(post, headers) }, modelId),
    );
    return opened;
  };
  const sendWith = (chosen: ProviderOptions): Send => {
    const postIt: Post = async (request, signal) => attempt(await model(), chosen, request, signal);
    // The providers' own servers refuse a prompt that is too long. Ollama speaks several of their formats.
    return inTurn(
      baseURL === PROVIDERS[provider].defaultBaseUrl ? postIt : refusingCutPrompts(postIt),
      traffic,
    );
  };
  const sendAsItIs = optionsWithNewLimitName
    ? withEitherLimitName(sendWith(options), sendWith(optionsWithNewLimitName))
    : sendWith(options);
  const send = withHintFallback("effort", withHintFallback("replySchema", sendAsItIs));
  return async (request, call) => {
    // The SDK is loaded before requests are paced. Otherwise they would all wait for it, and then go in one burst.
    await model();
    return send(
      { ...request, effort: request.effort && nearestEffort(provider, modelId, request.effort) },
      call,
    );
  };
}
