import type { ModelRequest } from "@whetstone/core";

import { promptOf } from "../prompt";
import type { CloudName } from "../providers";
import { type ProviderOptions, SDKS } from "../sdk";

/** These get Anthropic's own format. Claude 3 would refuse its marks for the cache, so it goes with Bedrock's other models. */
export const isClaudeOnBedrock = (modelId: string): boolean => /anthropic\.claude-(?!3-)/.test(modelId);
export const isClaudeOnVertex = (modelId: string): boolean => modelId.startsWith("claude");

/** The SDK tells by these names whether a model reasons. A deployment may have any other. */
const OPENAI_NAME = /^(gpt-\d+(\.\d+)?|o\d+)(-|$)/;

const azureOptions: ProviderOptions = (request, modelId) => {
  const options = SDKS.openai.options(request, modelId);
  if (OPENAI_NAME.test(modelId)) return options;
  const openai = {
    ...options.providerOptions?.openai,
    forceReasoning: request.effort !== undefined,
    include: request.tools && ["reasoning.encrypted_content"],
  };
  return { ...options, providerOptions: { openai } };
};

const CACHE_POINT = { bedrock: { cachePoint: { type: "default" } } };

/** Of the models behind Converse, Nova takes a mark for the cache, though not after a tool's result. The rest refuse one. */
function converseOptions(request: ModelRequest, modelId: string): ReturnType<ProviderOptions> {
  const { effort } = request;
  const caches = /amazon\.nova-/.test(modelId);
  return {
    providerOptions: effort && {
      bedrock: { reasoningConfig: { type: "enabled", maxReasoningEffort: effort } },
    },
    prompt: promptOf(request).map((turn) =>
      caches && turn.providerOptions && turn.role !== "tool"
        ? { ...turn, providerOptions: CACHE_POINT }
        : turn,
    ),
  };
}

export const CLOUD_OPTIONS: Record<CloudName, ProviderOptions> = {
  azure: azureOptions,
  bedrock: (request, id) => (isClaudeOnBedrock(id) ? SDKS.anthropic.options : converseOptions)(request, id),
  vertex: (request, id) => SDKS[isClaudeOnVertex(id) ? "anthropic" : "google"].options(request, id),
};
