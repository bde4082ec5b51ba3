import type { Case } from "../cases/case";
import type { Documents } from "../documents";
import { evaluatorFor } from "../evaluators/evaluators";
import { limitsOf } from "../loop/budget";
import type { PlannedRun } from "../loop/plan";
import { dollars } from "../wording";
import { mostCostOf, promptBytes } from "./price";
import { leastReservation, longestReply } from "./reply-limit";

export type PlannedCost = {
  /** If the run made its most calls and every reply were as long as it may be. Null when a price is unknown. */
  mostUsd: number | null;
  limitUsd: number | null;
  /** The length of a target's reply that `mostUsd` reckons with. */
  replyTokens: number;
  /** The models that have no price. */
  unpriced: string[];
  warnings: string[];
};

/** What one failing case takes in the optimizer's prompt, besides its input. */
const FAILURE_BYTES = 800;
const INSTRUCTION_BYTES = 2500;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function planCost({ config, cases, plan }: PlannedRun, documents: Documents): PlannedCost {
  const { targets, optimizer, prices, maxCostUsd: limitUsd } = config;
  const unpriced = [...new Set([...targets, optimizer])].flatMap((name) =>
    name === null || prices[name] ? [] : name,
  );
  const replyTokens = longestReply(config, "target");
  const facts = { limitUsd, replyTokens, unpriced };
  if (unpriced.length > 0) return { ...facts, mostUsd: null, warnings: [] };

  const all = [cases.train, cases.validation, cases.sealed, cases.measured].flat();
  const bytesOf = ({ input, context = [] }: Case): number =>
    Buffer.byteLength(input) + sum(context.map(({ content }) => Buffer.byteLength(content)));
  const empty: Case = { id: "", input: "", checks: [] };
  const sharedBytes = promptBytes(evaluatorFor(config, []).prompt(documents, empty));
  const meanBytes = sharedBytes + sum(all.map(bytesOf)) / all.length;
  const each = (model: string | null, bytes: number, tokens: number): number => {
    const price = model === null ? undefined : prices[model];
    return price ? mostCostOf(price, bytes, tokens) : 0;
  };
  const targetUsd = sum(targets.map((model) => each(model, meanBytes, replyTokens))) / targets.length;
  const failureBytes = sum(cases.train.map(bytesOf)) + cases.train.length * FAILURE_BYTES;
  const ownBytes = INSTRUCTION_BYTES + Buffer.byteLength(Object.values(documents).join(""));
  const optimizerBytes = Math.max(ownBytes, Math.min(config.maxPromptChars, ownBytes + failureBytes));
  const optimizerUsd = each(optimizer, optimizerBytes, longestReply(config, "optimizer"));

  const total = Math.min(plan.mostCalls.total, config.maxCalls);
  const costWith = (asked: number): number =>
    asked * optimizerUsd + Math.min(plan.mostCalls.target, total - asked) * targetUsd;
  const mostAsked = Math.min(plan.mostCalls.optimizer, total);
  const mostUsd = Math.max(costWith(mostAsked), costWith(Math.max(0, total - plan.mostCalls.target)));
  if (limitUsd === null || mostUsd <= limitUsd) return { ...facts, mostUsd, warnings: [] };

  const searchUsd = limitsOf(config, "epoch").usd;
  const limit = `A spending limit of ${dollars(limitUsd)}`;
  const enough = dollars((2 * Math.max(targetUsd, optimizerUsd) * limitUsd) / searchUsd);
  const least = leastReservation(config);
  const warning =
    least > searchUsd
      ? `${limit} is too low for this run: one call must reserve over ${dollars(least)}, so it will make none. Raise it to ${enough} or more.`
      : `${limit} may end the run early. Without it, the most cost is ${dollars(mostUsd)}.`;
  return { ...facts, mostUsd: limitUsd, warnings: [warning] };
}
