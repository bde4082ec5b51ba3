import type { LanguageModelV3, LanguageModelV3CallOptions, LanguageModelV3Prompt } from "@ai-sdk/provider";
import { hashOf, type ModelRequest } from "@whetstone/core";

import { claudeThinking } from "./effort";
import { withStandardCalls } from "./loose-calls";
import { withoutNullCitations } from "./null-citations";
import type { ApiProviderName, CloudName } from "./providers";
import { SKILL_TOOL } from "./skill-tool";

/** The SDK reads the environment for a key or an address that is undefined, so both are always strings. */
type SdkSettings = { apiKey: string; baseURL: string; fetch: typeof fetch };

/** What a request needs that differs from one provider to the next. */
export type ProviderOptions = (
  request: ModelRequest,
  modelId: string,
) => Pick<LanguageModelV3CallOptions, "providerOptions" | "maxOutputTokens" | "tools"> & {
  prompt?: LanguageModelV3Prompt;
};

export type Sdk = {
  open(settings: SdkSettings, modelId: string): Promise<LanguageModelV3>;
  options: ProviderOptions;
  /** The same, with the limit on the reply under its newer name. */
  optionsWithNewLimitName?: ProviderOptions;
};

export type SdkName = Exclude<ApiProviderName, CloudName>;

/** Each package is loaded on first use: a run rarely needs more than one. */
export const SDKS: Record<SdkName, Sdk> = {
  anthropic: {
    open: async (settings, id) =>
      (await import("@ai-sdk/anthropic")).createAnthropic({
        ...settings,
        fetch: withoutNullCitations(settings.fetch),
      })(id),
    options({ effort, maxOutputTokens: limit }, modelId) {
      const thinking = effort && claudeThinking(modelId, effort, limit);
      // The SDK adds a thinking budget to the limit, and a request must not cost more than was reserved for it.
      const budget = thinking?.type === "enabled" ? thinking.budgetTokens : 0;
      return {
        providerOptions: { anthropic: { effort, thinking } },
        maxOutputTokens: limit && limit - budget,
      };
    },
  },
  openai: {
    open: async (settings, id) => (await import("@ai-sdk/openai")).createOpenAI(settings).responses(id),
    options: ({ effort, tools, skills, system, messages }) => ({
      providerOptions: {
        openai: {
          // The Responses API otherwise keeps every prompt and answer in the account.
          store: false,
          reasoningEffort: effort,
          // The turns of one conversation share this key, which sends them to the machine that has it cached.
          promptCacheKey: tools && hashOf(system, messages[0]?.content),
        },
      },
      // The Responses API otherwise makes every optional argument of a tool a required one.
      ...(tools && { tools: tools.map((tool) => ({ type: "function", ...tool, strict: false })) }),
      ...(skills && { tools: [{ ...SKILL_TOOL, strict: true }] }),
    }),
  },
  google: {
    open: async (settings, id) => (await import("@ai-sdk/google")).createGoogleGenerativeAI(settings)(id),
    options: ({ effort }) => ({
      providerOptions: { google: { thinkingConfig: effort && { thinkingLevel: effort } } },
    }),
  },
  compatible: {
    open: async (settings, id) => {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({
        ...settings,
        fetch: withStandardCalls(settings.fetch),
        name: "compatible",
        supportsStructuredOutputs: true,
      })(id);
    },
    options: ({ effort }) => ({ providerOptions: { compatible: { reasoningEffort: effort } } }),
    optionsWithNewLimitName: ({ effort, maxOutputTokens }) => ({
      providerOptions: { compatible: { reasoningEffort: effort, max_completion_tokens: maxOutputTokens } },
      maxOutputTokens: undefined,
    }),
  },
};
