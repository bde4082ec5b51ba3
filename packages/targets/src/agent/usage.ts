import type { Episode, ModelReply } from "@whetstone/core";

export const NO_USAGE: Episode["usage"] = { inputTokens: 0, outputTokens: 0 };

/** Adds a turn's tokens to an episode's. A total is unknown once any turn's count is. */
export function addUsage(total: Episode["usage"], turn: ModelReply): Episode["usage"] {
  const sum = (first: number | null, second: number | null): number | null =>
    first === null || second === null ? null : first + second;
  const cacheReadTokens = (total.cacheReadTokens ?? 0) + (turn.cacheReadTokens ?? 0);
  const cacheWriteTokens = (total.cacheWriteTokens ?? 0) + (turn.cacheWriteTokens ?? 0);
  return {
    inputTokens: sum(total.inputTokens, turn.inputTokens),
    outputTokens: sum(total.outputTokens, turn.outputTokens),
    ...(cacheReadTokens > 0 && { cacheReadTokens }),
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
  };
}
