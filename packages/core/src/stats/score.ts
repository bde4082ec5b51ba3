import type { CheckResult, Grade, JudgeDecision } from "../cases/check";
import type { WorkSummary } from "../cases/work";

export type JudgedOutcome = Grade & {
  kind: "judged";
  /** The other skill that a probe loaded, when it did not load ours. */
  rival?: string;
  judgements?: JudgeDecision[];
  /** How each check went. It is left out when the score says it all: a case of text with one check. */
  checks?: CheckResult[];
  work?: WorkSummary;
  /** The model refused, a content filter stopped it, or it replied with nothing. The score is 0. */
  refused?: true;
  /** The reply was cut off at the token limit. */
  cutOff?: true;
};

export type UnjudgedOutcome = {
  kind: "unjudged";
  reason: string;
  /** The case cannot be tried here. That is no outage, so it does not count against the share that must be judged. */
  leftOut?: true;
};

export type TrialOutcome = JudgedOutcome | UnjudgedOutcome;

/** One model on a trigger set. The counts are of queries, and a share of no queries is null. */
export type ModelScore = {
  model: string;
  accuracy: number | null;
  precision: number | null;
  recall: number | null;
  /** Should trigger, and did. */
  hits: number;
  misses: number;
  falseTriggers: number;
  /** Should not trigger, and did not. */
  rejections: number;
  unjudged: number;
};

export type QueryScore = {
  /** A query passes when it passes on every model, and fails when it fails on any. */
  passed: number;
  failed: number;
  unjudged: number;
  /** The weakest model's accuracy. */
  min: number | null;
  models: ModelScore[];
};

export type Score = {
  /**
   * From 0 to 1: the mean over judged cases, or on a trigger set the mean of the models' accuracies. Null
   * when too few trials were judged to say.
   */
  mean: number | null;
  /** Cases with at least one judged trial. */
  cases: number;
  /** `passed` and the next two fields count trials. */
  passed: number;
  judged: number;
  unjudged: number;
  /** How many of the judged trials were refused, and how many were cut off. A count of 0 is left out. */
  refused?: number;
  cutOff?: number;
  /** How many of the judged trials ended at the limit on turns or time. */
  limited?: number;
  /** The trials whose case cannot be tried here. They are not among `unjudged`. */
  leftOut?: number;
  /** Only on a trigger set. */
  queries?: QueryScore;
};

export type Interval = { low: number; high: number };

/** Two versions, compared on the cases that were judged for both. */
export type Comparison = { before: number; after: number; cases: number; fixed: number; broken: number };

/** The figures behind a verdict. */
export type Paired = Comparison & {
  gain: Interval & { mean: number };
  scores: Record<"before" | "after", Score>;
  /** The cases that were tried. `cases` of them were judged for both. */
  tried: number;
  /** How many cases were to be tried. It is left out unless a limit kept some from being tried. */
  planned?: number;
  /** How many distinct questions `cases` ask. It is left out when none is a copy of another. */
  questions?: number;
  /** How many cases are unjudged only for the new version. A count of 0 is left out. */
  missing?: number;
  /** The figures pool this many folds, each tried with the best of the search that left it out. */
  folds?: number;
  /** How many of `cases` a model drafted. */
  modelWritten: number;
};

export const VERDICTS = ["improved", "no_worse", "worse", "inconclusive", "unchanged", "untested"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Whether a verdict says that what its run claimed is true. */
export const isClaimMet = (verdict: Verdict | null): boolean =>
  verdict === "improved" || verdict === "no_worse";
