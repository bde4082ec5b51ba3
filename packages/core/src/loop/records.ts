import type { DocumentName, Documents } from "../documents";
import type { AppliedEdit, Edit, SkippedEdit } from "../edits/edit";
import type { ModelErrorKind, ModelReply, ModelRequest } from "../model";

export type TrialOutcome =
  { kind: "judged"; score: number; feedback: string } | { kind: "unjudged"; reason: string };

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
export type Activity = "train" | "validation" | "measure" | "propose";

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
  /** Kept for the optimizer alone. A target's prompt follows from its documents and its case. */
  prompt: Pick<ModelRequest, "system" | "messages"> | null;
};

export type CallResult =
  ({ kind: "answered" } & ModelReply) | { kind: "failed"; errorKind: ModelErrorKind; message: string };

export type Call = CallStart & { result: CallResult; durationMs: number };

export type Score = {
  /** The mean over judged cases, from 0 to 1. Null when too few trials were judged to say. */
  mean: number | null;
  /** Cases with at least one judged trial. */
  cases: number;
  /** These three count trials. */
  passed: number;
  judged: number;
  unjudged: number;
};

export type Interval = { low: number; high: number };

/** Two sets of documents, on the cases that were judged for both. */
export type Comparison = { before: number; after: number; cases: number; fixed: number; broken: number };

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

/**
 * - `baseline`: epoch 0, the original's score.
 * - `kept`, `rejected`: the gate decided.
 * - `idle`: nothing new could be applied.
 * - `failed`: the optimizer gave nothing usable.
 * - `no-failures`: every judged training case passed, so nothing was proposed.
 */
export type EpochOutcome = "baseline" | "kept" | "rejected" | "idle" | "failed" | "no-failures";

export type EpochRecord = {
  epoch: number;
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
  /** The candidate's score on validation, or the original's in the baseline. */
  validationAfter: Score | null;
  /** What the gate decided on. */
  comparison: Comparison | null;
  rationale: string;
  proposed: Edit[];
  applied: AppliedEdit[];
  skipped: SkippedEdit[];
  editedTargets: DocumentName[];
};
