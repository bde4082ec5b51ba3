import type { LanguageModelV3, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { Effort } from "@whetstone/core";

import type { ApiProviderName } from "./providers";

/** The SDK reads the environment for a key or an address that is undefined, so both are always strings. */
type SdkSettings = { apiKey: string; baseURL: string; fetch: typeof fetch };

type Sdk = {
  open(settings: SdkSettings, modelId: string): Promise<LanguageModelV3>;
  providerOptions(effort: Effort | undefined): SharedV3ProviderOptions;
  /** The server may leave a model's reasoning in the answer, between `<think>` tags. */
  inlineReasoning?: true;
};

/** Each package is loaded on first use: a run rarely needs more than one. */
export const SDKS: Record<ApiProviderName, Sdk> = {
  anthropic: {
    open: async (settings, id) => (await import("@ai-sdk/anthropic")).createAnthropic(settings)(id),
    providerOptions: (effort) => ({ anthropic: { effort } }),
  },
  openai: {
    open: async (settings, id) => (await import("@ai-sdk/openai")).createOpenAI(settings).responses(id),
    // The Responses API otherwise keeps every prompt and answer in the account.
    providerOptions: (reasoningEffort) => ({ openai: { store: false, reasoningEffort } }),
  },
  google: {
    open: async (settings, id) => (await import("@ai-sdk/google")).createGoogleGenerativeAI(settings)(id),
    providerOptions: (thinkingLevel) => ({ google: { thinkingConfig: thinkingLevel && { thinkingLevel } } }),
  },
  compatible: {
    open: async (settings, id) => {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ ...settings, name: "compatible", supportsStructuredOutputs: true })(id);
    },
    providerOptions: (reasoningEffort) => ({ compatible: { reasoningEffort } }),
    inlineReasoning: true,
  },
};
