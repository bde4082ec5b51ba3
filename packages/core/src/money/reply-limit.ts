import type { RunConfig } from "../loop/config";
import type { Role } from "../loop/records";

/** An optimizer thinks before it writes, and its thinking counts. */
const USUAL_TOKENS: Record<Role, number> = { target: 4096, judge: 4096, optimizer: 16_384 };

type Rules = Pick<RunConfig, "maxOutputTokens" | "maxCostUsd" | "prices">;

/** The longest reply that a plan reckons with. */
export function longestReply({ maxOutputTokens }: Pick<Rules, "maxOutputTokens">, role: Role): number {
  return (role === "target" ? maxOutputTokens : null) ?? USUAL_TOKENS[role];
}

/** A limit can cut an answer short, so it is sent only when someone set one, or a spending limit depends on it. */
export function replyLimit(config: Rules, role: Role, model: string): number | undefined {
  const asked = role === "target" && config.maxOutputTokens !== null;
  const needed = config.maxCostUsd !== null && (config.prices[model]?.output ?? 0) > 0;
  return asked || needed ? longestReply(config, role) : undefined;
}
