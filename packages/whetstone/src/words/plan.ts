import {
  type MethodName,
  methodOf,
  type PlannedCost,
  type PlannedRun,
  type RunConfig,
  targetAbilities,
} from "@whetstone/core";
import {
  counted,
  describeBuiltInPrices,
  describeQuestions,
  describeReach,
  describeTime,
  describeUntested,
  dollars,
  FOLDS_PLANNED,
} from "@whetstone/core/wording";
import { isModelName } from "@whetstone/targets";

import { isMeteredProgram } from "../plan/prices";

import { besidesGraders } from "./spending";
import { describeHarness } from "./work";

function describeProbe({ kind, repeats, threshold, rivals }: RunConfig): string[] {
  if (kind !== "trigger") return [];
  const against = rivals.length === 0 ? "no rivals" : counted(rivals.length, "rival");
  return [
    `  Each query: ${counted(repeats, "try", "tries")} a model, triggering at ${threshold}, against ${against}`,
  ];
}

function describeCopies({ method }: RunConfig, { sizes, questions }: PlannedRun["plan"]): string[] {
  if (!questions) return [];
  const count = (of: typeof sizes): number =>
    method === null ? of.measured : of.train + of.validation + of.sealed;
  return [`  ${describeQuestions(count(sizes), count(questions))}`];
}

function describeTypical({
  typicalUsd,
  typicalCalls = 0,
  typicalReplyTokens = 0,
  limitUsd,
  time,
}: PlannedCost): string[] {
  const allowed = (typicalUsd ?? 0) > (limitUsd ?? Infinity) ? ", if the spending limit allowed it" : "";
  const assumed = `for ${counted(typicalCalls, "call")} and answers of ${counted(typicalReplyTokens, "token")}`;
  return [
    ...(time?.typicalMs ? [`  Typical time: ${describeTime(time)}`] : []),
    ...(typicalUsd ? [`  Typical cost: about ${dollars(typicalUsd)}, ${assumed}${allowed}`] : []),
  ];
}

function describeCost(
  { mostUsd, limitUsd, replyTokens, unpriced }: PlannedCost,
  { harness }: RunConfig,
): string {
  if (mostUsd === null && !unpriced.every((name) => isModelName(name) || isMeteredProgram(name))) {
    const own = unpriced.some((name) => name.startsWith("command/")) ? "command spends" : "functions spend";
    return `unknown, as Whetstone cannot see what your ${own}.`;
  }
  if (mostUsd === null)
    return `unknown, as there is no price for ${unpriced.join(" or ")}. Give --price, or on a server add it to the connection.`;
  if (mostUsd === limitUsd) return `${dollars(mostUsd)}, the spending limit`;
  if (harness === "agent" && mostUsd > 0)
    return `${dollars(mostUsd)}, if every episode took all its turns, and every reply and tool result were as long as it may be`;
  return mostUsd === 0
    ? dollars(0)
    : `${dollars(mostUsd)}, if every answer took ${counted(replyTokens, "token")}`;
}

export function describePlan({
  config,
  plan,
  cost,
}: Omit<PlannedRun, "cases"> & { cost: PlannedCost }): string[] {
  const { train, validation, sealed, measured } = plan.sizes;
  const targets =
    config.targets.join(", ") + (config.temperature === null ? "" : ` at temperature ${config.temperature}`);
  const split = `${train} to train on, ${validation} to validate on${sealed > 0 ? `, ${sealed} sealed` : ""}`;
  const optimizer = config.optimizer === null ? "no optimizer" : `${config.optimizer} as optimizer`;
  const search = (method: MethodName): string[] => [
    `Plan: improve the skill by ${config.method} (${config.preset}) on ${targets}, with ${optimizer}.`,
    `  Cases: ${split}, by seed ${config.seed}`,
    `  At most ${counted(config.epochs, "epoch")} of ${methodOf(method).describeEpoch(config)}${config.folds ? ", in each search" : ""}`,
    ...(config.folds ? [`  ${FOLDS_PLANNED}`] : []),
  ];
  return [
    ...(config.method === null
      ? [`Plan: measure ${counted(measured, "case")} on ${targets}.`]
      : search(config.method)),
    ...describeCopies(config, plan),
    ...describeHarness(config),
    ...(config.judge === null ? [] : [`  ${config.judge} judges the written expectations.`]),
    ...(config.graders.length > 0
      ? [`  Each answer is scored by ${counted(config.graders.length, "grader")} of your own.`]
      : []),
    ...describeProbe(config),
    ...plan.lines.map(
      ({ label, times, each }) => `  ${label}: ${times > 1 ? `${times} × ` : ""}${counted(each, "call")}`,
    ),
    `  Budget: ${counted(config.maxCalls, "call")}, ${config.workers} at a time, ${config.timeoutMs / 1000} s a request`,
    ...describeTypical(cost),
    `  Most cost: ${describeCost(cost, config)}${cost.mostUsd === null ? "" : besidesGraders(config)}`,
    ...describeBuiltInPrices(config.prices).map((line, at) => `${at === 0 ? "  " : "    "}${line}`),
    ...(plan.verdict ? [`  ${describeReach(plan.verdict)}`] : []),
    ...(plan.whyUntested === null ? [] : [`  ${describeUntested(config.claim, plan.whyUntested)}`]),
    ...targetAbilities(config).flatMap(({ title, note, free }) =>
      note ? [`  ${title} ${free ? "costs nothing" : "is a target"}. ${note}`] : [],
    ),
  ];
}
