import { methodOf, type OptionName, type Plan, type PlannedCost, type RunConfig } from "@whetstone/core";
import { pricesDate } from "@whetstone/core/wording";

import { improverJson, probeJson } from "./json";
import type { RunSource } from "./outcome";
import type { PlanResult, SearchPlanKeys } from "./types";

/** The options that only this run's method has. */
function ownOptionsJson(config: RunConfig): Partial<SearchPlanKeys> {
  const names = config.method === null ? [] : (Object.keys(methodOf(config.method).options) as OptionName[]);
  return Object.fromEntries(names.map((name) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), config[name]]));
}

/** What `--dry-run` prints. Its keys are a released contract. */
export function planResults(source: RunSource, config: RunConfig, plan: Plan, cost: PlannedCost): PlanResult {
  const { train, validation, sealed, measured } = plan.sizes;
  const search: SearchPlanKeys = {
    preset: config.preset,
    objective: config.objective,
    improver_model: config.optimizer,
    improver_effort: improverJson(config).effort,
    iterations: config.epochs,
    max_iterations: config.epochs,
    max_edits: config.maxEdits,
    min_improvement: config.minImprovement,
    max_prompt_chars: config.maxPromptChars,
    holdout: config.holdout,
    train_size: train,
    val_size: validation,
    ...ownOptionsJson(config),
    ...(config.kind === "trigger" && {
      test_size: validation,
      select_epsilon: config.selectEpsilon,
      max_desc_chars: config.maxDescChars,
    }),
  };
  return {
    dry_run: true,
    skill: source.skill,
    skill_path: source.skillPath,
    dataset_path: source.datasetPath,
    kind: config.kind,
    harness: config.harness,
    harness_reason: config.whyHarness,
    sandbox: config.sandbox === "auto" ? null : config.sandbox,
    method: config.method,
    models: config.targets,
    judge_model: config.judge,
    ...(config.method === null ? {} : search),
    ...(config.kind === "trigger" && probeJson(config)),
    repeats: config.repeats,
    temperature: config.temperature,
    workers: config.workers,
    timeout: config.timeoutMs / 1000,
    seed: config.seed,
    max_calls: config.maxCalls,
    max_cost: config.maxCostUsd,
    most_cost_usd: cost.mostUsd,
    typical_cost_usd: cost.typicalUsd ?? null,
    prices_date: pricesDate(config.prices),
    typical_calls: cost.typicalCalls ?? null,
    typical_seconds: cost.time ? Math.ceil(cost.time.typicalMs / 1000) : null,
    most_seconds: cost.time ? Math.ceil(cost.time.mostMs / 1000) : null,
    time_basis: cost.time?.basis ?? null,
    verdict_cases: plan.verdict?.cases ?? 0,
    folds: plan.verdict?.folds ?? null,
    verdict_questions: plan.verdict?.questions ?? plan.verdict?.cases ?? 0,
    detectable_gain: plan.verdict?.detectableGain ?? null,
    ...(config.claim === "no_worse" && { showable_margin: plan.verdict?.margin?.showable ?? null }),
    queries: train + validation + sealed + measured,
    distinct_questions: plan.questions
      ? Object.values(plan.questions).reduce((sum, count) => sum + count)
      : null,
    sealed_size: sealed,
    left_out: plan.leftOut,
    estimated_eval_calls: plan.mostCalls.target,
    estimated_improver_calls: plan.mostCalls.optimizer,
    estimated_judge_calls: plan.mostCalls.judge,
    estimated_claude_calls: plan.mostCalls.total,
    warnings: plan.warnings,
  };
}
