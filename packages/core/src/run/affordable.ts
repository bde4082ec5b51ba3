import type { Case } from "../cases/case";
import { InputError } from "../errors";
import { needsJudge } from "../graders/judge/expectations";
import { counted, dollars } from "../numbers";
import { type Documents, hashDocuments } from "../skill/documents";
import { ROUNDING_USD } from "../trials/budget";
import { controlCalls } from "../trials/control";
import { evaluatorFor } from "../trials/evaluators/evaluators";
import { leastCostOf, mostCostOf, promptBytes } from "../trials/money/price";
import { leastReservation, longestReply } from "../trials/money/reply-limit";
import type { RunConfig } from "./config";
import type { PlannedRun } from "./plan";

type Needed = { testCase: Case; documents: Documents; model: string };

/** The first 80% of the trials, in the order in which they are made. A run needs that many to have a score. */
function trialsForScore(config: RunConfig, cases: readonly Case[], subjects: readonly Documents[]): Needed[] {
  const all = cases.flatMap((testCase) =>
    subjects.flatMap((documents) =>
      config.targets.flatMap((model) => Array<Needed>(config.repeats).fill({ testCase, documents, model })),
    ),
  );
  // A comparison counts whole cases, and a trigger set needs 80% on each model.
  const byCases = subjects.length > 1 || (config.kind === "trigger" && config.targets.length > 1);
  const unit = byCases ? all.length / cases.length : 1;
  return all.slice(0, unit * Math.ceil((4 * all.length) / (5 * unit)));
}

/** The lowest spending limit that could cover the trials, if every answer were as short as it can be. */
function leastLimit({ config, cases }: PlannedRun, trials: readonly Needed[]): number {
  const evaluator = evaluatorFor(config, cases.labels);
  let [spent, least] = [0, leastReservation(config)];
  for (const { testCase, documents, model } of trials) {
    const price = config.prices[model];
    if (!price || price.input + price.output === 0) continue;
    const bytes = promptBytes(evaluator.prompt(documents, testCase));
    least = Math.max(least, spent + mostCostOf(price, bytes, longestReply(config, "target")));
    spent += leastCostOf(price, bytes);
  }
  return least;
}

/** Refuses a measuring run that would spend its call budget or its spending limit and still have no score. */
export function assertAffordable(planned: PlannedRun, documents: Documents, baseline?: Documents): void {
  const { config, cases } = planned;
  if (config.method !== null || (!config.budgetSetByUser && config.maxCostUsd === null)) return;
  const compares = baseline !== undefined && hashDocuments(baseline) !== hashDocuments(documents);
  // A variant differs by one edit, so it costs about what the skill does.
  const others = compares ? [baseline] : (config.variants ?? []).map(() => documents);
  const trials = trialsForScore(config, cases.measured, [...others, documents]);
  const calls =
    controlCalls(config) +
    trials.length * (1 + config.graders.length) +
    trials.filter(({ testCase }) => needsJudge(testCase)).length;
  const why = "gives no score, which needs 80% of the trials.";
  if (config.maxCalls < calls) {
    throw new InputError(
      `A budget of ${counted(config.maxCalls, "call")} ${why} That takes at least ${counted(calls, "call")}. Raise the budget, or use fewer cases.`,
    );
  }
  if (config.maxCostUsd === null) return;
  const usd = leastLimit(planned, trials);
  if (config.maxCostUsd + ROUNDING_USD >= usd) return;
  throw new InputError(
    `A spending limit of ${dollars(config.maxCostUsd)} ${why} Each call reserves the most that it can cost, so even the shortest answers take about ${dollars(usd)}. Raise the limit well above that, or lower the longest answer.`,
  );
}
