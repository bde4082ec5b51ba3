import type { LanguageModelV3 } from "@ai-sdk/provider";

import { attempt } from "./attempt";
import { nearestEffort } from "./effort";
import { withHintFallback } from "./hint-fallback";
import type { ApiProviderName } from "./providers";
import { SDKS } from "./sdk";
import type { Post, Send } from "./send";
import { post } from "./transport";

type ApiModel = { provider: ApiProviderName; modelId: string; apiKey: string; baseURL: string };

/** Calls a provider's HTTP API. It fails with an `AttemptFailure`. */
export function apiSender(
  { provider, modelId, apiKey, baseURL }: ApiModel,
  inTurn: (post: Post) => Send,
): Send {
  let opened: Promise<LanguageModelV3> | undefined;
  const sendAsItIs = inTurn(async (request, signal) => {
    opened ??= SDKS[provider].open({ apiKey, baseURL, fetch: post }, modelId);
    return attempt(await opened, provider, request, signal);
  });
  const send = withHintFallback("effort", withHintFallback("replySchema", sendAsItIs));
  return (request, call) =>
    send({ ...request, effort: request.effort && nearestEffort(provider, modelId, request.effort) }, call);
}
