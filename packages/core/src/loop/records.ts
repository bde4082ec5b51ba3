import type { DocumentName, Documents } from "../documents";
import type { AppliedEdit, Edit, SkippedEdit } from "../edits/edit";
import type { Grade, JudgeDecision } from "../graders/check";
import type { ModelErrorKind, ModelReply, ModelRequest } from "../model";

export type JudgedOutcome = Grade & {
  kind: "judged";
  /** The other skill that a probe loaded, when it did not load ours. */
  rival?: string;
  judgements?: JudgeDecision[];
  /** The model refused, a content filter stopped it, or it replied with nothing. The score is 0. */
  refused?: true;
  /** The reply was cut off at the token limit. */
  cutOff?: true;
};

export type TrialOutcome = JudgedOutcome | { kind: "unjudged"; reason: string };

/** One case, tried once, on one set of documents and one model. */
export type Trial = {
  documentsHash: string;
  caseId: string;
  model: string;
  /** From 0. */
  repeat: number;
  epoch: number;
  callKey: string;
  answer: string | null;
  outcome: TrialOutcome;
};

export type Role = "target" | "optimizer" | "judge";

/** What a run is busy with. It is also the purpose of each call. */
export type Activity =
  "control" | "train" | "screen" | "validation" | "verdict" | "measure" | "propose" | "shorten";

export type CallStart = {
  /** Unique in a run, and the same when a step is replayed. */
  key: string;
  role: Role;
  purpose: Activity;
  /** 0 is the baseline. */
  epoch: number;
  model: string;
  caseId: string | null;
  documentsHash: string;
  /** Null for a target's trial, whose prompt follows from its documents and its case. */
  prompt: Pick<ModelRequest, "system" | "messages"> | null;
  /** The most that it can cost. 0 in a run with no spending limit. */
  reservedUsd: number;
};

export type CallResult =
  ({ kind: "answered" } & ModelReply) | { kind: "failed"; errorKind: ModelErrorKind; message: string };

export type Call = CallStart & {
  result: CallResult;
  /** Null when it failed, or its price or its tokens are not known. */
  costUsd: number | null;
  durationMs: number;
};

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
  /** These three count trials. */
  passed: number;
  judged: number;
  unjudged: number;
  /** How many of the judged trials were refused, and how many were cut off. A count of 0 is left out. */
  refused?: number;
  cutOff?: number;
  /** Only on a trigger set. */
  queries?: QueryScore;
};

export type Interval = { low: number; high: number };

/** Two sets of documents, on the cases that were judged for both. */
export type Comparison = { before: number; after: number; cases: number; fixed: number; broken: number };

/** What a verdict is made of. */
export type Paired = Comparison & {
  gain: Interval & { mean: number };
  scores: Record<"before" | "after", Score>;
  /** The cases that were tried. `cases` of them were judged for both. */
  tried: number;
  /** How many cases were to be tried. It is left out unless a limit kept some from being tried. */
  planned?: number;
  /** How many distinct questions `cases` ask. It is left out when none is a copy of another. */
  questions?: number;
  /** How many cases are unjudged for the new version alone. A count of 0 is left out. */
  missing?: number;
  /** How many of `cases` a model drafted. */
  modelWritten: number;
};

/** An edit, tried alone on some failing cases. `hash` is that of the documents with it. */
export type Screening = { edit: Edit; hash: string; tried: number; improved: number; passed: boolean };

export type Candidate = {
  /** 0 is the original. */
  number: number;
  hash: string;
  parent: number | null;
  documents: Documents;
  edits: AppliedEdit[];
  kept: boolean;
  /** The gate's reason. */
  reason: string;
};

export type Surface = "routing" | "body" | "description";

/** The mutation that made a candidate. */
export type Origin = {
  /** Its fixed name, such as `keyword-rows`. */
  mutation: string;
  /** What it does, in a few words. */
  title: string;
  kind: "fixed" | "targeted" | "reflective";
  surface: Surface;
  /** What prompted it, as a sentence. */
  weakness: string;
};

/** A candidate's turn at the gate. It has no scores when it was rejected before any call. */
export type Attempt = Pick<Candidate, "number" | "hash" | "edits" | "kept" | "reason"> & {
  parent: number;
  parentHash: string;
  origin: Origin | null;
  train: Score | null;
  validation: Score | null;
  /** Its scores are of the cases that it raced, and not of a whole split. */
  partial?: boolean;
  /** Against its parent, on the cases that the gate decided on. */
  comparison: Comparison | null;
};

/** An optimizer call that gave nothing usable. Attempts count from 1. */
export type OptimizerError = { attempt: number; kind: "call_failed" | "unusable_reply"; message: string };

/**
 * - `baseline`: epoch 0, the original's score.
 * - `kept`, `rejected`: the gate decided.
 * - `idle`: nothing new could be applied.
 * - `failed`: the optimizer gave nothing usable.
 * - `no-failures`: every judged training case passed, so nothing was proposed.
 * - `unfinished`: the budget ran out before the gate.
 */
export type EpochOutcome =
  "baseline" | "kept" | "rejected" | "idle" | "failed" | "no-failures" | "unfinished";

export type EpochRecord = {
  epoch: number;
  /** The version of the grading rules that scored this epoch, when its run has since gone on under newer ones. */
  earlierRules?: number;
  outcome: EpochOutcome;
  /** Why it ended so, as a sentence. */
  note: string;
  /** The hash of the best documents when the epoch began. */
  parentHash: string;
  train: Score | null;
  /** How many training cases failed, and how many of those fitted in the optimizer's prompt. */
  failures: { count: number; shown: number } | null;
  /** The best's score on validation when the epoch began. */
  validationBefore: Score | null;
  /**
   * The candidate's score on validation, or the original's in the baseline. Of several candidates it is
   * the last one kept, or else the best of those rejected.
   */
  validationAfter: Score | null;
  /** That candidate against the best when the epoch began. */
  comparison: Comparison | null;
  screenings: Screening[];
  /** In the order that they were gated. */
  attempts: Attempt[];
  errors: OptimizerError[];
  rationale: string;
  proposed: Edit[];
  applied: AppliedEdit[];
  skipped: SkippedEdit[];
  editedTargets: DocumentName[];
};
