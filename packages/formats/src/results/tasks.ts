import type { Attempt, Edit, EpochRecord } from "@whetstone/core";
import { epochGain } from "@whetstone/core/curve";
import { latestSearch } from "@whetstone/core/result";

import { attemptJson, spendJson } from "./json";
import type { RunOutcome } from "./outcome";
import { taskScoresByModel } from "./scores";
import type { CandidateEntry, EditEntry, EpochEntry, TaskModelFigures, TaskOptimizeKeys } from "./types";

const editJson = ({ op, target, file, find, text, reason, cases }: Edit): EditEntry => ({
  op,
  target,
  ...(file !== undefined && { file }),
  find,
  text,
  reason,
  cases,
});

function candidateJson(attempt: Attempt): CandidateEntry {
  return {
    ...attemptJson(attempt),
    val_score_before: attempt.comparison?.before ?? null,
    val_score_after: attempt.comparison?.after ?? null,
    edits: attempt.edits.map(editJson),
  };
}

/** Epoch 0 only scores the original, and is not listed. */
type ListedEpoch = EpochRecord & Pick<EpochEntry, "outcome">;

function epochJson(record: ListedEpoch, { state, usage: { bySteps } }: RunOutcome): EpochEntry {
  const { calls, ...spend } = bySteps[record.epoch] ?? {
    calls: 0,
    tokens: { input: 0, output: 0 },
    costUsd: 0,
  };
  return {
    epoch: record.epoch,
    ...(record.search !== undefined && { search: record.search }),
    grading_rules: record.earlierRules ?? state.rules,
    train_score: record.train?.mean ?? null,
    // The pair that the gate decided on, so that `accepted` always follows from them.
    val_score_before: record.comparison?.before ?? record.validationBefore?.mean ?? null,
    val_score_after: record.comparison?.after ?? null,
    val_gain: epochGain(record, state.config)?.gain ?? null,
    val_cases: record.comparison?.cases ?? null,
    proposed_edits: record.proposed.length,
    applied_edits: record.applied.length,
    edited_targets: record.editedTargets,
    accepted: record.outcome === "kept",
    outcome: record.outcome,
    note: record.note,
    rationale: record.rationale,
    calls,
    ...spendJson(spend),
    candidates: record.attempts.map(candidateJson),
    skipped_edits: record.skipped.map(({ edit, cause, why }) => ({ ...editJson(edit), cause, why })),
  };
}

/** The keys have the names that DevCouncil's result file uses. */
export function taskOptimizationJson(outcome: RunOutcome): TaskOptimizeKeys {
  const { state, plan, epochs } = outcome;
  const latest = latestSearch(epochs, state);
  const screenedOut = latest
    .flatMap(({ skipped }) => skipped)
    .filter(({ cause }) => cause === "screened-out" || cause === "broke-cases").length;
  const attempts = latest.flatMap((record) => record.attempts);
  const editCount = (wanted: boolean): number =>
    attempts.reduce((sum, { kept, edits }) => sum + (kept === wanted ? edits.length : 0), 0);
  return {
    val_size: plan.sizes.validation,
    seed_val_score: state.original.validation?.mean ?? null,
    best_val_score: state.best.validation?.mean ?? null,
    accepted_edit_count: editCount(true),
    rejected_edit_count: editCount(false) + screenedOut,
    epochs: epochs
      .filter((record): record is ListedEpoch => record.outcome !== "baseline")
      .map((record) => epochJson(record, outcome)),
  };
}

export function taskMeasurementJson(outcome: RunOutcome): { per_model: Record<string, TaskModelFigures> } {
  const models = taskScoresByModel(outcome).map(
    ({ model, score: { mean, judged, unjudged } }) => [model, { score: mean, judged, unjudged }] as const,
  );
  return { per_model: Object.fromEntries(models) };
}
