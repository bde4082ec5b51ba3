import { EFFORTS, type Effort } from "@whetstone/core";

import type { ApiProviderName } from "./providers";

const OPUS_4_5 = /claude-opus-4-5/;
const UP_TO_HIGH: Effort[] = ["low", "medium", "high"];

type Levels = [id: RegExp, levels: readonly Effort[]][];

const CLAUDE: Levels = [
  [OPUS_4_5, UP_TO_HIGH],
  [/claude-(opus|sonnet)-4-6/, [...UP_TO_HIGH, "max"]],
  [/claude-(instant|v?[23]|(haiku|sonnet|opus)-4(?!-[6-9]))/, []],
  [/claude-/, EFFORTS],
];
// The SDK sends none to a model that does not reason.
const GPT: Levels = [
  [/^gpt-([6-9]|\d\d)/, EFFORTS],
  [/^gpt-5\.[2-9]/, [...UP_TO_HIGH, "xhigh"]],
  [/^(gpt-5|o\d)/, UP_TO_HIGH],
];
const GEMINI: Levels = [
  [/gemini-3-pro/, ["low", "high"]],
  [/gemini-(?![12]\.)/, UP_TO_HIGH],
];
/** The name of a local model or of a deployment says nothing, so the server is left to take it, ignore it or refuse it. */
const UNKNOWN: Levels = [[/^/, UP_TO_HIGH]];

/**
 * The levels of each family of models. The first match decides. A wrong row costs one refused request,
 * after which no effort is sent.
 */
const LEVELS: Record<ApiProviderName, Levels> = {
  anthropic: CLAUDE,
  openai: GPT,
  google: GEMINI,
  azure: [[/^gpt-[34]/, []], ...GPT, ...UNKNOWN],
  // Nova takes "high" only when the reply has no limit.
  bedrock: [...CLAUDE, [/openai\.gpt-/, UP_TO_HIGH], [/amazon\.nova-2/, ["low", "medium"]]],
  vertex: [...CLAUDE, ...GEMINI],
  compatible: UNKNOWN,
};

/** The smallest thinking budget that Anthropic accepts. */
const LEAST_THINKING_TOKENS = 1024;
const THINKING_TOKENS: Partial<Record<Effort, number>> = { low: 2048, medium: 4096, high: 8192 };

type Thinking = { type: "adaptive" } | { type: "enabled"; budgetTokens: number };

/**
 * Many Claude models do not think unless they are asked to, whatever the effort. Opus 4.5 is the one model with an
 * effort that has no adaptive thinking. It needs a budget, which leaves at least half of the limit for the answer.
 */
export function claudeThinking(modelId: string, effort: Effort, limit = Infinity): Thinking | undefined {
  if (!OPUS_4_5.test(modelId)) return { type: "adaptive" };
  const budgetTokens = Math.min(THINKING_TOKENS[effort] ?? 0, Math.floor(limit / 2));
  return budgetTokens < LEAST_THINKING_TOKENS ? undefined : { type: "enabled", budgetTokens };
}

/** The model's level nearest to `wanted`, with ties going to the cheaper. Undefined if it has no effort setting. */
export function nearestEffort(
  provider: ApiProviderName,
  modelId: string,
  wanted: Effort,
): Effort | undefined {
  const levels = LEVELS[provider].find(([id]) => id.test(modelId))?.[1] ?? [];
  const distance = (level: Effort): number => Math.abs(EFFORTS.indexOf(level) - EFFORTS.indexOf(wanted));
  return levels.toSorted((a, b) => distance(a) - distance(b))[0];
}
