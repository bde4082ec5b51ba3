import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { ModelReply } from "@whetstone/core";

import { attempt } from "./attempt";
import { nearestEffort } from "./effort";
import { type Send, withHintFallback } from "./hint-fallback";
import type { Limiter } from "./limiter";
import type { ApiProviderName } from "./providers";
import { SDKS } from "./sdk";
import { post } from "./transport";

type ApiModel = { provider: ApiProviderName; modelId: string; apiKey: string; baseURL: string };

/** Calls a provider's HTTP API. It fails with an `AttemptFailure`. */
export function apiSender({ provider, modelId, apiKey, baseURL }: ApiModel, limiter: Limiter): Send {
  let opened: Promise<LanguageModelV3> | undefined;
  const sendAsItIs: Send = async (request, signal) => {
    opened ??= SDKS[provider].open({ apiKey, baseURL, fetch: post }, modelId);
    const model = await opened;
    return limiter.run((): Promise<ModelReply> => attempt(model, provider, request, signal), signal);
  };
  const send = withHintFallback("effort", withHintFallback("replySchema", sendAsItIs));
  return (request, signal) =>
    send({ ...request, effort: request.effort && nearestEffort(provider, modelId, request.effort) }, signal);
}
