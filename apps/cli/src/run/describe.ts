import { type EpochRecord, excerpt, type PlannedRun, type Trial } from "@whetstone/core";
import { counted, describeResult, percent } from "@whetstone/core/wording";
import type { RunOutcome } from "@whetstone/formats";

const QUOTE_CHARS = 100;

const quote = (text: string): string => JSON.stringify(excerpt(text, QUOTE_CHARS));

export function describePlan({ config, plan }: PlannedRun): string[] {
  const { train, validation, sealed, measured } = plan.sizes;
  const targets = config.targets.join(", ");
  const split = `${train} to train on, ${validation} to validate on${sealed > 0 ? `, ${sealed} sealed` : ""}`;
  const search = [
    `Plan: improve the skill by ${config.method} (${config.preset}) on ${targets}, with ${config.optimizer} as optimizer.`,
    `  Cases: ${split}, by seed ${config.seed}`,
    `  At most ${counted(config.epochs, "epoch")} of ${counted(config.maxEdits, "edit")}, kept for a gain above ${config.minImprovement}`,
  ];
  return [
    ...(config.method === null ? [`Plan: measure ${counted(measured, "case")} on ${targets}.`] : search),
    ...plan.lines.map(
      ({ label, times, each }) => `  ${label}: ${times > 1 ? `${times} × ` : ""}${counted(each, "call")}`,
    ),
    `  Budget: ${counted(config.maxCalls, "call")}, ${config.workers} at a time, ${config.timeoutMs / 1000} s a request`,
  ];
}

export function describeEpoch(
  { epoch, outcome, note, applied, skipped }: EpochRecord,
  verbose: boolean,
): string[] {
  const headline = outcome === "baseline" ? note : `Epoch ${epoch}: ${outcome.replace("-", " ")}. ${note}`;
  if (!verbose) return [headline];
  return [
    headline,
    ...applied.map(
      ({ op, target, line, find, text }) => `  ${op}, ${target} line ${line}: ${quote(text || find)}`,
    ),
    ...skipped.map(({ edit, why }) => `  skipped ${edit.op} ${quote(edit.text || edit.find)}: ${why}`),
  ];
}

export function describeTrial({ caseId, model, answer, outcome }: Trial): string {
  const where = `case ${caseId} on ${model}`;
  if (outcome.kind === "unjudged") return `  unjudged ${where}: ${outcome.reason}`;
  if (outcome.score === 1) return `  pass ${where}: ${quote(answer ?? "")}`;
  return `  fail ${where}: ${quote(answer ?? "")} ${outcome.feedback}`;
}

export function describeOutcome({ state, halt, usage, epochs }: RunOutcome): string[] {
  const { target, optimizer, judge } = usage.calls;
  const spent = `Used ${(target + optimizer + judge).toLocaleString("en-US")} of ${counted(state.config.maxCalls, "call")}.`;
  if (halt) {
    const kept = state.best.hash === state.original.hash ? [] : ["The edits kept so far are in best_docs."];
    return [
      halt.reason ? `error: The run stopped. ${halt.reason}` : "The run was interrupted.",
      ...kept,
      spent,
    ];
  }
  const { headline, detail } = describeResult(state);
  if (state.config.method === null) return [headline, detail, spent];

  const before = state.original.validation?.mean ?? null;
  const after = state.best.validation?.mean ?? null;
  const failed = epochs.filter(({ outcome }) => outcome === "failed").length;
  const { unjudged } = usage.trials;
  return [
    headline,
    detail,
    before === null || after === null
      ? "There is no validation score."
      : `Validation: ${percent(before)} for the original, ${percent(after)} for the best.`,
    ...(failed > 0 ? [`The optimizer gave nothing usable in ${counted(failed, "epoch")}.`] : []),
    ...(unjudged > 0 ? [`The scores leave out ${counted(unjudged, "unjudged trial")}.`] : []),
    spent,
  ];
}
