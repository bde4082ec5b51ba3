import type { Documents, Edit, EpochRecord } from "@whetstone/core";

import { exitReason, type RunOutcome } from "./outcome";

type Json = Record<string, unknown>;

const documentsJson = ({ description, skill, guidance }: Documents): Json => ({
  description,
  skill,
  guidance: guidance ?? "",
});

const editJson = ({ op, target, find, text, reason, cases }: Edit): Json => ({
  op,
  target,
  find,
  text,
  reason,
  cases,
});

function epochJson(record: EpochRecord): Json {
  return {
    epoch: record.epoch,
    train_score: record.train?.mean ?? null,
    // The pair that the gate decided on, so that `accepted` always follows from them.
    val_score_before: record.comparison?.before ?? record.validationBefore?.mean ?? null,
    val_score_after: record.comparison?.after ?? null,
    val_cases: record.comparison?.cases ?? null,
    proposed_edits: record.proposed.map(editJson),
    applied_edits: record.applied.map(editJson),
    skipped_edits: record.skipped.map(({ edit, cause, why }) => ({ ...editJson(edit), cause, why })),
    edited_targets: record.editedTargets,
    accepted: record.outcome === "kept",
    outcome: record.outcome,
    note: record.note,
    rationale: record.rationale,
  };
}

function sharedJson(outcome: RunOutcome): Json {
  const { source, state, plan, usage, halt, createdAt } = outcome;
  return {
    calls: usage.calls,
    max_calls: state.config.maxCalls,
    exit_reason: exitReason(outcome),
    error: halt?.reason ?? null,
    seed: state.config.seed,
    skill: source.skill,
    skill_path: source.skillPath,
    dataset_path: source.datasetPath,
    models: state.config.targets,
    repeats: state.config.repeats,
    sealed_size: plan.sizes.sealed,
    left_out: plan.leftOut,
    created_at: createdAt.toISOString(),
  };
}

function measurementJson(outcome: RunOutcome): Json {
  const { state, plan, usage } = outcome;
  const { score, interval } = state.measurement ?? {};
  return {
    score: score?.mean ?? null,
    low: interval?.low ?? null,
    high: interval?.high ?? null,
    passed: score?.mean === null ? null : (score?.passed ?? null),
    judged: usage.trials.judged,
    unjudged: plan.mostCalls.target - usage.trials.judged,
    cases: plan.sizes.measured,
    ...sharedJson(outcome),
  };
}

function optimizationJson(outcome: RunOutcome): Json {
  const { state, plan, usage, applied } = outcome;
  const epochs = outcome.epochs.filter((record) => record.outcome !== "baseline");
  const editsIn = (wanted: EpochRecord["outcome"]): number =>
    epochs.reduce((sum, record) => sum + (record.outcome === wanted ? record.applied.length : 0), 0);
  const changed = state.best.hash !== state.original.hash;
  return {
    verdict: state.verdict,
    sealed_gain: null,
    method: state.config.method,
    preset: state.config.preset,
    objective: state.config.objective,
    train_size: plan.sizes.train,
    val_size: plan.sizes.validation,
    seed_val_score: state.original.validation?.mean ?? null,
    best_val_score: state.best.validation?.mean ?? null,
    improved: changed,
    accepted_edit_count: editsIn("kept"),
    rejected_edit_count: editsIn("rejected"),
    applied,
    unjudged: usage.trials.unjudged,
    improver_model: state.config.optimizer,
    ...sharedJson(outcome),
    seed_docs: documentsJson(state.original.documents),
    best_docs: documentsJson(state.best.documents),
    epochs: epochs.map(epochJson),
  };
}

/** What `eval` and `optimize` print, and what the run page downloads. Its keys are a released contract. */
export function runResults(outcome: RunOutcome): Json {
  return outcome.state.config.method === null ? measurementJson(outcome) : optimizationJson(outcome);
}
