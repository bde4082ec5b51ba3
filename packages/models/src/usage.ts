import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import type { ModelReply } from "@whetstone/core";
import { z } from "zod";

export type Tokens = Pick<
  ModelReply,
  "inputTokens" | "outputTokens" | "cacheReadTokens" | "cacheWriteTokens"
>;

/** Returns null unless the count is a whole number that fits the database's column. */
export function tokenCount(count: number | undefined): number | null {
  return count !== undefined && Number.isInteger(count) && count >= 0 && count < 2 ** 31 ? count : null;
}

const count = z.number().catch(0);

/** The counts that the SDK leaves out of its own sums. */
const extrasSchema = z.object({
  usage: z
    .object({
      total_tokens: count,
      reasoning_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
    })
    .nullish(),
  usageMetadata: z.object({ totalTokenCount: count }).nullish(),
});

/**
 * Every token that the model wrote, counted once. Most servers count reasoning inside the reply's tokens, but xAI
 * and Google's compatible endpoint count it outside, where it shows as a total that exceeds its parts.
 */
function writtenTokens({ usage, response }: LanguageModelV3GenerateResult): number | undefined {
  const { total: written, text = 0, reasoning = 0 } = usage.outputTokens;
  if (written === undefined) return undefined;
  const read = usage.inputTokens.total ?? 0;
  const { usage: extras, usageMetadata: google } = extrasSchema.safeParse(response?.body).data ?? {};
  // The SDK adds Google's thoughts to its reply's tokens, which some of Google's models have done already.
  if (google) return google.totalTokenCount === read + text && text >= reasoning ? text : written;
  if (!extras) return written;

  const surplus = extras.total_tokens - read - written;
  const thought = reasoning || extras.reasoning_tokens;
  if (thought > 0) return surplus >= thought || thought > written ? written + thought : written;
  // A gateway to Anthropic may count cached input in the total alone.
  const cached = extras.cache_read_input_tokens + extras.cache_creation_input_tokens;
  return read > 0 ? written + Math.max(0, surplus - cached) : written;
}

export function tokensOf(result: LanguageModelV3GenerateResult): Tokens {
  const { total, cacheRead, cacheWrite } = result.usage.inputTokens;
  // Every prompt has tokens, so a server that reports none has not counted. The SDK reads a missing count as 0.
  if (!total) return { inputTokens: null, outputTokens: null };
  const [cacheReadTokens, cacheWriteTokens] = [tokenCount(cacheRead), tokenCount(cacheWrite)];
  return {
    inputTokens: tokenCount(total),
    outputTokens: tokenCount(writtenTokens(result)),
    ...(cacheReadTokens ? { cacheReadTokens } : {}),
    ...(cacheWriteTokens ? { cacheWriteTokens } : {}),
  };
}
