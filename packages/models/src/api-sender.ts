import { attempt, type SdkModel } from "./attempt";
import { refusingCutPrompts } from "./cut-prompt";
import { nearestEffort } from "./effort";
import { type ExtraHeaders, withHeaders } from "./headers";
import { withHintFallback } from "./hint-fallback";
import { inTurn, type Traffic } from "./in-turn";
import { withEitherLimitName } from "./limit-name";
import { withinModelLimit } from "./model-limit";
import { type ApiProviderName, PROVIDERS } from "./providers";
import { type ProviderOptions, SDKS, type Sdk, type SdkName } from "./sdk";
import type { Post, Send } from "./send";

type ApiModel = {
  provider: SdkName;
  modelId: string;
  apiKey: string;
  baseURL: string;
  headers: ExtraHeaders;
};

/** Calls a provider's HTTP API with a key. */
export function apiSender({ provider, modelId, apiKey, baseURL, headers }: ApiModel, traffic: Traffic): Send {
  const { open, ...dialect } = SDKS[provider];
  // Like the SDK, the HTTP client is loaded on first use, so that other commands start sooner.
  const load = async (): Promise<SdkModel> =>
    open({ apiKey, baseURL, fetch: withHeaders((await import("./transport")).post, headers) }, modelId);
  // The providers' own servers refuse a prompt that is too long. Ollama speaks several of their formats.
  const mayCutPrompts = baseURL !== PROVIDERS[provider].defaultBaseUrl;
  return sdkSender({ provider, modelId, load, mayCutPrompts, ...dialect }, traffic);
}

type Sender = Omit<Sdk, "open"> & {
  provider: ApiProviderName;
  modelId: string;
  load(): Promise<SdkModel>;
  mayCutPrompts?: boolean;
};

/** Calls a model of the SDK. It fails with an `AttemptFailure`. */
export function sdkSender(sender: Sender, traffic: Traffic): Send {
  const { provider, modelId, load, mayCutPrompts, options, optionsWithNewLimitName } = sender;
  let opened: Promise<SdkModel> | undefined;
  const model = (): Promise<SdkModel> => {
    opened ??= load();
    return opened;
  };
  const sendWith = (chosen: ProviderOptions): Send => {
    const postIt: Post = async (request, signal) => attempt(await model(), chosen, request, signal);
    return inTurn(mayCutPrompts ? refusingCutPrompts(postIt) : postIt, traffic);
  };
  const sendAsItIs = optionsWithNewLimitName
    ? withEitherLimitName(sendWith(options), sendWith(optionsWithNewLimitName))
    : sendWith(options);
  const send = withHintFallback("effort", withHintFallback("replySchema", withinModelLimit(sendAsItIs)));
  return async (request, call) => {
    // The SDK is loaded before requests are paced. Otherwise they would all wait for it, and then go in one burst.
    await model();
    return send(
      { ...request, effort: request.effort && nearestEffort(provider, modelId, request.effort) },
      call,
    );
  };
}
