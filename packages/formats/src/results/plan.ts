import type { Plan, RunConfig } from "@whetstone/core";

import type { RunSource } from "./outcome";

/** What `--dry-run` prints. Its keys are a released contract. */
export function planResults(source: RunSource, config: RunConfig, plan: Plan): Record<string, unknown> {
  const { train, validation, sealed, measured } = plan.sizes;
  const search = {
    preset: config.preset,
    objective: config.objective,
    improver_model: config.optimizer,
    max_iterations: config.epochs,
    max_edits: config.maxEdits,
    min_improvement: config.minImprovement,
    max_prompt_chars: config.maxPromptChars,
    holdout: config.holdout,
    train_size: train,
    val_size: validation,
  };
  return {
    dry_run: true,
    skill: source.skill,
    skill_path: source.skillPath,
    dataset_path: source.datasetPath,
    method: config.method,
    models: config.targets,
    ...(config.method === null ? {} : search),
    repeats: config.repeats,
    workers: config.workers,
    timeout: config.timeoutMs / 1000,
    seed: config.seed,
    max_calls: config.maxCalls,
    queries: train + validation + sealed + measured,
    sealed_size: sealed,
    left_out: plan.leftOut,
    estimated_eval_calls: plan.mostCalls.target,
    estimated_improver_calls: plan.mostCalls.optimizer,
    estimated_claude_calls: plan.mostCalls.total,
    warnings: plan.warnings,
  };
}
