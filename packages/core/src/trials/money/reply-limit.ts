import type { Case } from "../../cases/case";
import { needsJudge } from "../../graders/judge/expectations";
import { judgePrompt } from "../../graders/judge/prompt";
import { JUDGED_WORK_BYTES } from "../../graders/judge/work";
import type { TrialConfig } from "../config";
import type { Role } from "../records";
import { BYTES_A_TOKEN, mostCostOf, promptBytes } from "./price";

/** An optimizer thinks before it writes, and its thinking counts. */
const USUAL_TOKENS: Record<Role, number> = { target: 4096, judge: 4096, optimizer: 16_384 };

type Rules = Pick<TrialConfig, "maxOutputTokens" | "maxCostUsd" | "prices">;

/** The longest reply that a plan assumes. */
export function longestReply({ maxOutputTokens }: Pick<Rules, "maxOutputTokens">, role: Role): number {
  return (role === "target" ? maxOutputTokens : null) ?? USUAL_TOKENS[role];
}

/** A limit can cut an answer short, so it is sent only when someone set one, or a spending limit depends on it. */
export function replyLimit(config: Rules, role: Role, model: string): number | undefined {
  const asked = role === "target" && config.maxOutputTokens !== null;
  const needed = config.maxCostUsd !== null && (config.prices[model]?.output ?? 0) > 0;
  return asked || needed ? longestReply(config, role) : undefined;
}

/** What the most expensive kind of call reserves with an empty prompt. A run that cannot cover this can do nothing. */
export function leastReservation(
  config: Rules & Pick<TrialConfig, "targets" | "optimizer" | "judge">,
): number {
  const reserved = (role: Role, model: string | null): number => {
    const price = model === null ? undefined : config.prices[model];
    return price ? mostCostOf(price, 0, longestReply(config, role)) : 0;
  };
  return Math.max(
    reserved("optimizer", config.optimizer),
    reserved("judge", config.judge),
    ...config.targets.map((model) => reserved("target", model)),
  );
}

/** The amount reserved for judging one answer to this case, assuming the longest possible answer. */
export function mostJudgeCost(
  config: Rules & Pick<TrialConfig, "judge" | "harness">,
  testCase: Case,
): number {
  const price = config.judge ? config.prices[config.judge] : undefined;
  if (!price || !needsJudge(testCase)) return 0;
  const bytes =
    promptBytes(judgePrompt(testCase, { text: "", truncated: true }, 2)) +
    BYTES_A_TOKEN * longestReply(config, "target") +
    (config.harness === "agent" ? JUDGED_WORK_BYTES : 0);
  return mostCostOf(price, bytes, longestReply(config, "judge"));
}
