import {
  countRefusals,
  type Documents,
  type Harness,
  isLeftOut,
  type MethodName,
  skillTokens,
  type Trial,
} from "@whetstone/core";
import { describeRemoved, resultOf } from "@whetstone/core/result";
import { pricesDate } from "@whetstone/core/wording";

import { answersJson } from "./answers";
import { cautionsJson } from "./cautions";
import { factsOf } from "./facts";
import { gainJson, lossesJson, pairedJson, spendJson } from "./json";
import { judgeJson } from "./judge";
import { exitReason, type RunOutcome } from "./outcome";
import { sectionsJson } from "./sections";
import { taskMeasurementJson, taskOptimizationJson } from "./tasks";
import { theseCasesJson } from "./these-cases";
import { triggerMeasurementJson, triggerOptimizationJson } from "./triggers";
import type {
  BaselineKeys,
  EvalResult,
  FailureCounts,
  OptimizeResult,
  RunKeys,
  RunResult,
  SkillTexts,
} from "./types";
import { perCaseJson, workJson } from "./work";

const documentsJson = (
  { description, skill, guidance, files = {} }: Documents,
  harness: Harness,
): SkillTexts => ({
  description,
  skill,
  guidance: guidance ?? "",
  ...(harness === "agent" && { files }),
});

function refusalsJson(trials: readonly Trial[]): Omit<FailureCounts, "unjudged"> {
  const { refused, cutOff } = countRefusals(trials);
  return { refused, cut_off: cutOff };
}

function sharedJson(outcome: RunOutcome): RunKeys {
  const { source, state, plan, usage, halt, createdAt } = outcome;
  const work = workJson(outcome);
  return {
    kind: state.config.kind,
    ...work,
    grading_rules: state.rules,
    earlier_rules: state.upgrade ? { version: state.upgrade.rules, last_epoch: state.upgrade.epoch } : null,
    calls: usage.calls,
    max_calls: state.config.maxCalls,
    ...spendJson(usage),
    ...lossesJson(usage.lost, state.config),
    prices_date: pricesDate(state.config.prices),
    max_cost: state.config.maxCostUsd,
    exit_reason: exitReason(outcome),
    error: halt?.reason ?? null,
    seed: state.config.seed,
    skill: source.skill,
    skill_path: source.skillPath,
    dataset_path: source.datasetPath,
    models: state.config.targets,
    ...judgeJson(outcome),
    model_written: (state.paired ?? state.measurement)?.modelWritten ?? null,
    repeats: state.config.repeats,
    temperature: state.config.temperature,
    sealed_size: plan.sizes.sealed,
    left_out: plan.leftOut + (work.left_out_cases?.length ?? 0),
    created_at: createdAt.toISOString(),
  };
}

function baselineJson(outcome: RunOutcome): BaselineKeys | null {
  const { config, verdict, paired, measurement } = outcome.state;
  if (config.baseline === null) return null;
  return {
    baseline: config.baseline,
    verdict,
    gain: gainJson(paired),
    ...pairedJson(paired, measurement?.compared),
    ...theseCasesJson(outcome),
  };
}

function measurementJson(outcome: RunOutcome): EvalResult {
  const { state, plan, trials } = outcome;
  const { score, interval } = state.measurement ?? {};
  const { kind, targets, repeats } = state.config;
  const own = trials.filter(({ documentsHash }) => documentsHash === state.best.hash);
  const judged = own.filter((trial) => trial.outcome.kind === "judged").length;
  return {
    score: score?.mean ?? null,
    low: interval?.low ?? null,
    high: interval?.high ?? null,
    passed: score?.mean === null ? null : (score?.passed ?? null),
    judged,
    unjudged: plan.sizes.measured * targets.length * repeats - judged - own.filter(isLeftOut).length,
    cases: plan.sizes.measured,
    ...refusalsJson(own),
    optimistic: outcome.optimistic ?? null,
    ...baselineJson(outcome),
    ...sharedJson(outcome),
    ...(kind === "trigger" ? triggerMeasurementJson(outcome) : taskMeasurementJson(outcome)),
    ...(kind === "task" && { per_case: perCaseJson(outcome) }),
    ...answersJson(outcome),
  };
}

function optimizationJson(outcome: RunOutcome, method: MethodName): OptimizeResult {
  const { state, plan, usage, applied } = outcome;
  const facts = factsOf(outcome);
  const { headline, detail } = resultOf(facts);
  const sentences = [headline, detail, describeRemoved(facts.findings)?.headline];
  const gain = gainJson(state.paired);
  return {
    verdict: state.verdict,
    sealed_gain: gain && { ...gain, ...(state.paired?.folds && { folds: state.paired.folds }) },
    ...pairedJson(state.paired),
    summary: state.phase === "done" ? sentences.filter(Boolean).join(" ") : null,
    method,
    preset: state.config.preset,
    objective: state.config.objective,
    train_size: plan.sizes.train,
    improved: state.best.hash !== state.original.hash,
    applied,
    unjudged: usage.trials.unjudged,
    ...refusalsJson(outcome.trials),
    improver_model: state.config.optimizer,
    ...sharedJson(outcome),
    ...cautionsJson(outcome),
    tokens_before: skillTokens(state.original.documents),
    tokens_after: skillTokens(state.best.documents),
    ...(facts.findings && sectionsJson(facts.findings)),
    seed_docs: documentsJson(
      { ...state.original.documents, files: state.best.filesBefore },
      state.config.harness,
    ),
    best_docs: documentsJson(state.best.documents, state.config.harness),
    ...(state.config.kind === "trigger" ? triggerOptimizationJson(outcome) : taskOptimizationJson(outcome)),
    ...answersJson(outcome),
  };
}

/** What `eval` and `optimize` print, and what the run page downloads. Its keys are a released contract. */
export function runResults(outcome: RunOutcome): RunResult {
  const { method } = outcome.state.config;
  return method === null ? measurementJson(outcome) : optimizationJson(outcome, method);
}
