import type { DocumentName, Documents } from "../skill/documents";
import type { AppliedEdit, Edit, SkippedEdit } from "../skill/edits/edit";
import type { Comparison, Score } from "../stats/score";

/** The result of trying one edit alone on some failing cases. `hash` identifies the version with that edit applied. */
export type Screening = {
  edit: Edit;
  /** All the edits of that version, in order, when this one was tried together with others. */
  together?: Edit[];
  hash: string;
  tried: number;
  improved: number;
  passed: boolean;
};

export type Candidate = {
  /** The candidate's number. 0 is the original. */
  number: number;
  hash: string;
  parent: number | null;
  documents: Documents;
  edits: AppliedEdit[];
  kept: boolean;
  /** Why the gate kept or rejected it. */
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

/** One candidate, and the gate's decision on it. It has no scores when it was rejected before any call. */
export type Attempt = Pick<Candidate, "number" | "hash" | "edits" | "kept" | "reason"> & {
  parent: number;
  parentHash: string;
  origin: Origin | null;
  train: Score | null;
  validation: Score | null;
  /** Its scores cover only the cases of its race, and not a whole split. */
  partial?: boolean;
  /** It was dropped on thin evidence, so the optimizer is told that it may come back. */
  notShown?: true;
  /** The candidate against its parent, on the cases that the gate decided on. */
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
  /** In a run in folds, the search that this epoch belongs to. Searches 1 to 3 each leave out a fold, and 4 has every case. */
  search?: number;
  /** The version of the grading rules that scored this epoch, when its run has since gone on under newer ones. */
  earlierRules?: number;
  outcome: EpochOutcome;
  /** A sentence that explains the outcome. */
  note: string;
  /** The hash of the best version when the epoch began. */
  parentHash: string;
  train: Score | null;
  /** How many training cases failed, and how many of those fitted in the optimizer's prompt. */
  failures: { count: number; shown: number } | null;
  /** The best version's validation score when the epoch began. */
  validationBefore: Score | null;
  /**
   * The candidate's validation score, or the original's in the baseline. With several candidates, it is that of the
   * last one kept, or else of the best one rejected.
   */
  validationAfter: Score | null;
  /** That candidate against the version that was the best when the epoch began. */
  comparison: Comparison | null;
  screenings: Screening[];
  /** The batches that were tried on training cases before the race, by hash, each as its edits' places in `proposed`. */
  versions?: Record<string, number[]>;
  /** The candidates, in the order in which the gate decided on them. */
  attempts: Attempt[];
  errors: OptimizerError[];
  rationale: string;
  proposed: Edit[];
  applied: AppliedEdit[];
  skipped: SkippedEdit[];
  editedTargets: DocumentName[];
};
