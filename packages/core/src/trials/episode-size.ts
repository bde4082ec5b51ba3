import type { Case } from "../cases/case";
import { checksLoading } from "../cases/check";
import { DEFAULT_TIME_LIMIT_MS, DEFAULT_TURNS } from "./agent-options";
import type { TrialConfig } from "./config";
import { BYTES_A_TOKEN, mostCostOf, type Price, ratesAt } from "./money/price";
import { type AgentContext, abilitiesOf } from "./target";

/** Our agent cuts the results of one turn's tool calls to this many bytes in all. */
export const MOST_RESULT_BYTES = 60_000;

/** An episode of our agent ends when its conversation has this many tokens, where a real agent would compact it. */
export const MOST_CONVERSATION_TOKENS = 200_000;

/** The turns of an episode, and the tokens that each adds to the conversation. */
export type EpisodeShape = { turns: number; resultTokens: number; replyTokens: number };

/** The episode that a budget allows for. It is longer than most, so that a limit seldom cuts one short. */
const ALLOWED: EpisodeShape = { turns: 8, resultTokens: 600, replyTokens: 250 };

/** The tokens of our own agent's instructions and tools, which are part of every prompt. */
const OWN_TOKENS = 1250;

export type Sizing = Pick<TrialConfig, "harness" | "maxTurns" | "targets" | "abilities">;

const lower = (first: number | null, second: number | undefined, usual: number): number =>
  first === null ? (second ?? usual) : Math.min(first, second ?? first);

/** The run's settings for an agent, as they apply to one case. */
export function settingsFor(
  config: Pick<TrialConfig, "load" | "maxTurns" | "timeLimitMs">,
  { checks = [], maxTurns, timeLimitMs }: Case,
): Pick<AgentContext, "load" | "maxTurns" | "timeLimitMs"> {
  return {
    load: config.load !== "auto" ? config.load : checks.some(checksLoading) ? "on-demand" : "always",
    maxTurns: lower(config.maxTurns, maxTurns, DEFAULT_TURNS),
    timeLimitMs: lower(config.timeLimitMs, timeLimitMs, DEFAULT_TIME_LIMIT_MS),
  };
}

/** Whether this target's episodes take a call for each turn. Any other episode is one call. */
export const takesTurns = (config: Sizing, model: string): boolean =>
  config.harness === "agent" && !abilitiesOf(config, model).oneCall;

export const anyTakesTurns = (config: Sizing): boolean =>
  config.targets.some((model) => takesTurns(config, model));

/** The most calls that an episode of this case can take. */
export const mostTurns = (config: Sizing, { maxTurns }: Pick<Case, "maxTurns">): number =>
  anyTakesTurns(config) ? lower(config.maxTurns, maxTurns, DEFAULT_TURNS) : 1;

/** The calls that a plan allows for an episode. */
export const typicalTurns = (config: Sizing): number => Math.min(ALLOWED.turns, mostTurns(config, {}));

/** The tokens that an agent's own instructions and tools add to each of its prompts. */
export const ownTokensOf = (config: Sizing, model: string): number =>
  abilitiesOf(config, model).ownTokens ?? OWN_TOKENS;

/**
 * What such an episode costs, if its first prompt has `first` tokens and the provider caches each turn. Other episodes
 * have already put `cached` of those tokens in the cache.
 */
export function episodeUsd(
  price: Price,
  first: number,
  { turns, resultTokens, replyTokens }: EpisodeShape,
  cached = 0,
): number {
  const rates = ratesAt(price, first);
  const growth = resultTokens + replyTokens;
  const fresh = first - cached + (turns - 1) * growth;
  const repeated = cached + (turns - 1) * first + (growth * (turns - 1) * (turns - 2)) / 2;
  const input = fresh * (rates.cacheWrite ?? rates.input) + repeated * (rates.cacheRead ?? rates.input);
  return (input + turns * replyTokens * rates.output) / 1e6;
}

/** What a budget allows for an episode of this target, if the skill and the case have this many bytes. */
export function allowedEpisodeUsd(config: Sizing, model: string, price: Price, bytes: number): number {
  const first = bytes / BYTES_A_TOKEN + ownTokensOf(config, model);
  return episodeUsd(price, first, { ...ALLOWED, turns: typicalTurns(config) });
}

/**
 * The most that an episode can cost, if its first prompt has this many bytes: every reply and every result of the
 * greatest length, and nothing cached.
 */
export function mostEpisodeUsd(price: Price, first: number, turns: number, replyTokens: number): number {
  const growth = MOST_RESULT_BYTES + replyTokens;
  const longest = Math.max(first, MOST_CONVERSATION_TOKENS + growth);
  const costs = Array.from({ length: turns }, (_, turn) =>
    mostCostOf(price, Math.min(first + turn * growth, longest), replyTokens),
  );
  return costs.reduce((sum, usd) => sum + usd, 0);
}
