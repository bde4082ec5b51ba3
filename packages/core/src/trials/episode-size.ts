import type { Case } from "../cases/case";
import { checksLoading } from "../cases/check";
import { DEFAULT_TIME_LIMIT_MS, DEFAULT_TURNS } from "./agent-options";
import type { TrialConfig } from "./config";
import { mostCostOf, type Price } from "./money/price";
import { type AgentContext, abilitiesOf } from "./target";

/** Our agent cuts the results of one turn's tool calls to this many bytes in all. */
export const MOST_RESULT_BYTES = 60_000;

/** An episode of our agent ends when its conversation has this many tokens, where a real agent would compact it. */
export const MOST_CONVERSATION_TOKENS = 200_000;

/** What a plan assumes of a typical episode. The agent's own instructions and tools are part of every prompt. */
const TYPICAL = { turns: 8, ownBytes: 5000, resultTokens: 600, replyTokens: 250, bytesAToken: 4 };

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
export const typicalTurns = (config: Sizing): number => Math.min(TYPICAL.turns, mostTurns(config, {}));

/** What a typical episode costs, if its first prompt has this many bytes and the provider caches each turn. */
export function typicalEpisodeUsd(price: Price, bytes: number, turns: number): number {
  const first = (bytes + TYPICAL.ownBytes) / TYPICAL.bytesAToken;
  const growth = TYPICAL.resultTokens + TYPICAL.replyTokens;
  const fresh = first + (turns - 1) * growth;
  const repeated = (turns - 1) * first + (growth * (turns - 1) * (turns - 2)) / 2;
  const input = fresh * (price.cacheWrite ?? price.input) + repeated * (price.cacheRead ?? price.input);
  return (input + turns * TYPICAL.replyTokens * price.output) / 1e6;
}

/** What a typical chat call costs, if its prompt has this many bytes. */
export const typicalChatUsd = (price: Price, bytes: number): number =>
  ((bytes / TYPICAL.bytesAToken) * price.input + TYPICAL.replyTokens * price.output) / 1e6;

/** The most that an episode can cost: every reply and every result of the greatest length, and nothing cached. */
export function mostEpisodeUsd(price: Price, bytes: number, turns: number, replyTokens: number): number {
  const [first, growth] = [bytes + TYPICAL.ownBytes, MOST_RESULT_BYTES + replyTokens];
  const longest = Math.max(first, MOST_CONVERSATION_TOKENS + growth);
  const costs = Array.from({ length: turns }, (_, turn) =>
    mostCostOf(price, Math.min(first + turn * growth, longest), replyTokens),
  );
  return costs.reduce((sum, usd) => sum + usd, 0);
}
