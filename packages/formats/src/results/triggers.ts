import { type Attempt, charCount, type EpochRecord } from "@whetstone/core";
import { queryFraction } from "@whetstone/core/wording";

import { attemptJson, improverJson, probeJson } from "./json";
import { type Measured, type Measurer, measurer } from "./measured";
import type { RunOutcome } from "./outcome";
import type {
  DescriptionEntry,
  EvalResult,
  FailedEpochEntry,
  QueryEntry,
  TriggerEvalKeys,
  TriggerModelFigures,
  TriggerOptimizeKeys,
} from "./types";

const ERROR_KINDS = {
  call_failed: "call_failed",
  unusable_reply: "invalid_output",
} as const;

function resultsJson({ queries }: Measured): QueryEntry[] {
  return queries.map(({ index, id, query, shouldTrigger, triggers, runs, errors, pass, models, rivals }) => ({
    index,
    id,
    query,
    should_trigger: shouldTrigger,
    trigger_rate: runs === 0 ? null : triggers / runs,
    triggers,
    runs,
    errors,
    pass,
    models: Object.fromEntries(models.map((on) => [on.model, { triggers: on.triggers, runs: on.runs }])),
    rivals: Object.fromEntries(rivals.map(({ name, count }) => [name, count])),
  }));
}

function modelsJson({ score }: Measured): Record<string, TriggerModelFigures> | null {
  if (!score?.queries) return null;
  return Object.fromEntries(
    score.queries.models.map(({ model, hits, falseTriggers, rejections, misses, ...rest }) => [
      model,
      { ...rest, tp: hits, fp: falseTriggers, tn: rejections, fn: misses },
    ]),
  );
}

function countsJson({ score }: Measured): TriggerEvalKeys["summary"] {
  if (!score?.queries) return { passed: null, failed: null, total: null, unjudged: null };
  const { passed, failed, unjudged } = score.queries;
  return { passed, failed, total: passed + failed, unjudged };
}

const fraction = ({ score }: Measured): string | null =>
  score?.queries ? queryFraction(score.queries) : null;

type Prefixed<Prefix extends string, Fields> = {
  [Key in keyof Fields & string as `${Prefix}_${Key}`]: Fields[Key];
};

function prefixed<Prefix extends string, Fields extends object>(
  prefix: Prefix,
  fields: Fields,
): Prefixed<Prefix, Fields> {
  const entries = Object.entries(fields).map(([key, value]) => [`${prefix}_${key}`, value]);
  return Object.fromEntries(entries);
}

/** A description's scores on one split, without the prefix that names the split. */
type SplitScores = {
  [Key in keyof DescriptionEntry as Key extends `test_${infer Name}` ? Name : never]: DescriptionEntry[Key];
};

function splitJson(measured: Measured, exists: boolean): SplitScores {
  return {
    mean: measured.score?.mean ?? null,
    min: measured.score?.queries?.min ?? null,
    ...countsJson(measured),
    score: fraction(measured),
    per_model: modelsJson(measured),
    results: exists ? resultsJson(measured) : null,
  };
}

type Entry = {
  iteration: number;
  search?: number;
  hash: string;
  description: string;
  rationale: string;
  attempt?: Attempt;
};

/** Every description that the run has tried, the one that it started from first. */
function entriesOf({ state: { original }, epochs, candidates }: RunOutcome): Entry[] {
  const descriptions = new Map(candidates.map(({ number, documents }) => [number, documents.description]));
  const tried = epochs.flatMap(({ epoch, search, attempts, rationale }) =>
    attempts.map((attempt) => ({
      iteration: epoch,
      search,
      hash: attempt.hash,
      description: descriptions.get(attempt.number) ?? "",
      rationale: attempt.origin?.title ?? rationale,
      attempt,
    })),
  );
  const { hash, documents } = original;
  return [{ iteration: 0, hash, description: documents.description, rationale: "" }, ...tried];
}

function entryJson(entry: Entry, { state, plan }: RunOutcome, { on }: Measurer): DescriptionEntry {
  const { iteration, search, hash, description, rationale, attempt } = entry;
  return {
    stage: iteration === 0 ? "baseline" : `iter${iteration}`,
    iteration,
    ...(search !== undefined && { search }),
    description,
    rationale,
    chars: charCount(description),
    is_best: (attempt?.number ?? 0) === state.best.candidate,
    ...(attempt ? attemptJson(attempt) : { hash }),
    full_mean: on(hash, "train", "validation").score?.mean ?? null,
    ...prefixed("train", splitJson(on(hash, "train"), true)),
    ...prefixed("test", splitJson(on(hash, "validation"), plan.sizes.validation > 0)),
  };
}

function failureJson({ epoch, errors }: EpochRecord): FailedEpochEntry {
  return {
    iteration: epoch,
    attempt_count: errors.length,
    errors: errors.map(({ attempt, kind, message }) => ({ attempt, kind: ERROR_KINDS[kind], message })),
  };
}

/** The keys have the names that skill-creator's loop uses, where "test" is the validation split. */
export function triggerOptimizationJson(outcome: RunOutcome): TriggerOptimizeKeys {
  const { source, state, plan, epochs } = outcome;
  const { config, original, best } = state;
  const measure = measurer(outcome);
  const entries = entriesOf(outcome);
  const train = measure.on(best.hash, "train");
  const test = measure.on(best.hash, "validation");
  return {
    original_description: source.description ?? original.documents.description,
    baseline_description: original.documents.description,
    best_description: best.documents.description,
    final_description: (entries.at(-1) ?? original.documents).description,
    baseline_chars: charCount(original.documents.description),
    best_chars: charCount(best.documents.description),
    best_score: fraction(test) ?? fraction(train),
    best_train_score: fraction(train),
    best_test_score: fraction(test),
    best_test_mean: test.score?.mean ?? null,
    best_test_min: test.score?.queries?.min ?? null,
    improver: improverJson(config),
    holdout: config.holdout,
    select_epsilon: config.selectEpsilon,
    ...probeJson(config),
    test_size: plan.sizes.validation,
    iterations_run: epochs.filter(({ outcome }) => outcome !== "baseline" && outcome !== "no-failures")
      .length,
    improver_failed_iterations: epochs.filter(({ outcome }) => outcome === "failed").map(failureJson),
    estimated_claude_calls: plan.mostCalls.total,
    history: entries.map((entry) => entryJson(entry, outcome, measure)),
  };
}

export function triggerMeasurementJson(outcome: RunOutcome): TriggerEvalKeys & Pick<EvalResult, "per_model"> {
  const { config, best } = outcome.state;
  const measured = measurer(outcome).on(best.hash, "measured");
  return {
    skill_name: outcome.source.skill,
    description: best.documents.description,
    ...probeJson(config),
    min: measured.score?.queries?.min ?? null,
    summary: countsJson(measured),
    per_model: modelsJson(measured),
    results: resultsJson(measured),
  };
}
