import {
  type EpochRecord,
  excerpt,
  KEYWORD_ROUTER,
  type MethodName,
  type PlannedCost,
  type PlannedRun,
  type RunConfig,
  type Trial,
  withoutReasoning,
} from "@whetstone/core";
import { counted, describeQuestions, describeReach, dollars } from "@whetstone/core/wording";

const QUOTE_CHARS = 100;

export const quote = (text: string): string => JSON.stringify(excerpt(text, QUOTE_CHARS));

const EPOCHS: Record<MethodName, (config: RunConfig) => string> = {
  edits: ({ maxEdits, minImprovement }) =>
    `${counted(maxEdits, "edit")}, kept for a gain above ${minImprovement}`,
  rewrite: ({ maxDescChars }) => `one description, of at most ${counted(maxDescChars, "character")}`,
  mutations: ({ candidates }) => `${counted(candidates, "candidate")}`,
};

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

function describeCost({ mostUsd, limitUsd, replyTokens, unpriced }: PlannedCost): string {
  if (mostUsd === null)
    return `unknown, as there is no price for ${unpriced.join(" or ")}. Give --price, or on a server add it to the connection.`;
  if (mostUsd === limitUsd) return `${dollars(mostUsd)}, the spending limit`;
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
  const targets = config.targets.join(", ");
  const split = `${train} to train on, ${validation} to validate on${sealed > 0 ? `, ${sealed} sealed` : ""}`;
  const optimizer = config.optimizer === null ? "no optimizer" : `${config.optimizer} as optimizer`;
  const search = (method: MethodName): string[] => [
    `Plan: improve the skill by ${config.method} (${config.preset}) on ${targets}, with ${optimizer}.`,
    `  Cases: ${split}, by seed ${config.seed}`,
    `  At most ${counted(config.epochs, "epoch")} of ${EPOCHS[method](config)}`,
  ];
  return [
    ...(config.method === null
      ? [`Plan: measure ${counted(measured, "case")} on ${targets}.`]
      : search(config.method)),
    ...describeCopies(config, plan),
    ...(config.judge === null ? [] : [`  ${config.judge} judges the written expectations.`]),
    ...describeProbe(config),
    ...plan.lines.map(
      ({ label, times, each }) => `  ${label}: ${times > 1 ? `${times} × ` : ""}${counted(each, "call")}`,
    ),
    `  Budget: ${counted(config.maxCalls, "call")}, ${config.workers} at a time, ${config.timeoutMs / 1000} s a request`,
    `  Most cost: ${describeCost(cost)}`,
    ...(plan.verdict ? [`  ${describeReach(plan.verdict)}`] : []),
    ...(plan.whyUntested === null ? [] : [`  Any gain will be untested. ${plan.whyUntested}`]),
    ...(config.targets.includes(KEYWORD_ROUTER)
      ? [`  ${KEYWORD_ROUTER} matches keywords. It is not a language model, and costs nothing.`]
      : []),
  ];
}

export function describeEpoch(
  { epoch, outcome, note, attempts, applied, skipped }: EpochRecord,
  verbose: boolean,
): string[] {
  const headline = outcome === "baseline" ? note : `Epoch ${epoch}: ${outcome.replace("-", " ")}. ${note}`;
  const mutations = attempts.flatMap(({ origin, kept, reason }) =>
    origin ? [`  ${kept ? "kept" : "rejected"} ${origin.mutation}. ${reason}`] : [],
  );
  if (!verbose) return [headline, ...mutations];
  return [
    headline,
    ...mutations,
    ...applied.map(
      ({ op, target, line, find, text }) => `  ${op}, ${target} line ${line}: ${quote(text || find)}`,
    ),
    ...skipped.map(({ edit, why }) => `  skipped ${edit.op} ${quote(edit.text || edit.find)}: ${why}`),
  ];
}

export function describeTrial({ caseId, model, answer, outcome }: Trial): string {
  const where = `case ${caseId} on ${model}`;
  if (outcome.kind === "unjudged") return `  unjudged ${where}: ${outcome.reason}`;
  const said = quote(withoutReasoning(answer ?? ""));
  if (outcome.score === 1) return `  pass ${where}: ${said}`;
  return `  fail ${where}: ${said} ${outcome.feedback}`;
}
