import { EFFORTS, type Effort } from "@whetstone/core";

import type { ApiProviderName } from "./providers";

const UP_TO_HIGH: Effort[] = ["low", "medium", "high"];

/**
 * The levels of each family of models. The first match decides. A wrong row costs one refused request,
 * after which no effort is sent.
 */
const LEVELS: Record<ApiProviderName, [id: RegExp, levels: readonly Effort[]][]> = {
  anthropic: [
    [/claude-opus-4-5/, UP_TO_HIGH],
    [/claude-(opus|sonnet)-4-6/, [...UP_TO_HIGH, "max"]],
    [/claude-(instant|v?[23]|(haiku|sonnet|opus)-4(?!-[6-9]))/, []],
    [/claude-/, EFFORTS],
  ],
  // The SDK sends none to a model that does not reason.
  openai: [
    [/^gpt-([6-9]|\d\d)/, EFFORTS],
    [/^gpt-5\.[2-9]/, [...UP_TO_HIGH, "xhigh"]],
    [/^(gpt-5|o\d)/, UP_TO_HIGH],
  ],
  google: [
    [/gemini-3-pro/, ["low", "high"]],
    [/gemini-(?![12]\.)/, UP_TO_HIGH],
  ],
  // An id says nothing about a local model, so the server is left to take it, ignore it or refuse it.
  compatible: [[/^/, UP_TO_HIGH]],
};

/** The model's level that is nearest to `wanted`, the cheaper of two. Undefined when it has no such setting. */
export function nearestEffort(
  provider: ApiProviderName,
  modelId: string,
  wanted: Effort,
): Effort | undefined {
  const levels = LEVELS[provider].find(([id]) => id.test(modelId))?.[1] ?? [];
  const distance = (level: Effort): number => Math.abs(EFFORTS.indexOf(level) - EFFORTS.indexOf(wanted));
  return levels.toSorted((a, b) => distance(a) - distance(b))[0];
}
