import type {
  LanguageModelV3Content,
  LanguageModelV3Message,
  LanguageModelV3ToolCallPart,
  SharedV3ProviderOptions,
} from "@ai-sdk/provider";

import { parseJson } from "./json";

export type AssistantPart = Extract<LanguageModelV3Message, { role: "assistant" }>["content"][number];

/** One part of a reply, with its signature if it has one. A call's name and input travel in `calls`. */
type Part = { providerOptions?: SharedV3ProviderOptions } & (
  | { type: "text" | "reasoning"; text: string }
  | { type: "tool-call" }
);

/** A reply's parts in order, as providers want them back. Undefined when its text and calls say it all. */
export function carriedBy(content: readonly LanguageModelV3Content[]): string | undefined {
  const parts = content.flatMap((part): Part[] => {
    const { type, providerMetadata: metadata } = part;
    // The SDK gives Gemini's signature under a compatible server's name, yet takes it back under Google's.
    const providerOptions = metadata?.compatible ? { google: metadata.compatible } : metadata;
    if (type === "tool-call") return [{ type, providerOptions }];
    return type === "text" || type === "reasoning" ? [{ type, text: part.text, providerOptions }] : [];
  });
  const isNeeded = parts.some(({ type, providerOptions }) => type === "reasoning" || providerOptions);
  return isNeeded ? JSON.stringify(parts) : undefined;
}

/** The parts that `carriedBy` stored, with each call back in its place. Null when nothing was carried. */
export function partsCarried(
  carried: string | undefined,
  calls: readonly LanguageModelV3ToolCallPart[],
): AssistantPart[] | null {
  const parts = carried === undefined ? null : (parseJson(carried) as Part[] | null);
  if (!Array.isArray(parts)) return null;
  const left = [...calls];
  const placed = parts.flatMap((part): AssistantPart[] => {
    if (part.type !== "tool-call") return [part];
    const call = left.shift();
    return call ? [{ ...call, providerOptions: part.providerOptions }] : [];
  });
  return [...placed, ...left];
}
