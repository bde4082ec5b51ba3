import type { DocumentName, SkipCause } from "@whetstone/core";

import type { CandidateKeys } from "./optimize";
import type { TokenCounts } from "./run";

/** What `optimize` adds on a task set. */
export type TaskOptimizeKeys = {
  /** How many cases are for validation. */
  val_size: number;
  /** The original's score on validation. `auto` seldom measures it. */
  seed_val_score: number | null;
  /** The best's score on validation, which runs high because the best was chosen by it. `auto` seldom measures it. */
  best_val_score: number | null;
  /** How many edits were kept. In folds, this count and the next are of the last search. */
  accepted_edit_count: number;
  /** How many edits were rejected, either when screened alone or as part of a candidate. */
  rejected_edit_count: number;
  /** Each epoch, in order. */
  epochs: EpochEntry[];
};

/** One round of trying cases, proposing changes and deciding on them. */
export type EpochEntry = {
  /** Its number, from 1. */
  epoch: number;
  /** Only in a run in folds: its search. Searches 1 to 3 each leave out a fold, and 4 gives the best version. */
  search?: number;
  /**
   * How it ended. `kept` and `rejected` are decisions on its candidates. `idle` means that nothing new could be
   * applied, `failed` that the optimizer gave nothing usable, `no-failures` that every judged training case passed,
   * and `unfinished` that the budget ran out before a decision.
   */
  outcome: "kept" | "rejected" | "idle" | "failed" | "no-failures" | "unfinished";
  /** Whether a change was kept. */
  accepted: boolean;
  /** Why it ended so, as a sentence. */
  note: string;
  /** The optimizer's own account of what it proposed. */
  rationale: string;
  /** The score on the training cases that the epoch tried before it proposed changes. */
  train_score: number | null;
  /** The validation score without the change. When `auto` keeps several mutations, it is that of the last race. */
  val_score_before: number | null;
  /** The validation score with the change, on the same cases. */
  val_score_after: number | null;
  /** The gain on validation. When `auto` keeps several mutations, it is the sum of their gains. */
  val_gain: number | null;
  /** How many cases the two scores were compared on. */
  val_cases: number | null;
  /** How many edits were proposed. */
  proposed_edits: number;
  /** How many of them were applied to make a candidate. */
  applied_edits: number;
  /** The edits that were not applied. */
  skipped_edits: SkippedEditEntry[];
  /** The texts that were edited. */
  edited_targets: DocumentName[];
  /** The candidates, in the order in which they were decided on. */
  candidates: CandidateEntry[];
  /** How many calls the epoch made. */
  calls: number;
  /** The tokens that they used, or null when that is not known. */
  tokens: TokenCounts | null;
  /** What they cost in US dollars, or null when that is not known. */
  cost_usd: number | null;
  /** The version of the grading rules that scored this epoch. */
  grading_rules: number;
};

/** A candidate on a task set. */
export type CandidateEntry = CandidateKeys & {
  /** Its parent's score on the cases that decided between them. It is null if it was rejected before any call. */
  val_score_before: number | null;
  /** Its own score on the same cases. */
  val_score_after: number | null;
  /** The edits that made it from its parent. */
  edits: EditEntry[];
};

/** One change to a text. */
export type EditEntry = {
  /** What it does. */
  op: "add" | "delete" | "replace";
  /** The text that it changes. */
  target: DocumentName;
  /** The path of the file that it changes, when that is another file of the skill. `target` is then `skill`. */
  file?: string;
  /** The passage to delete or replace, or to add after. An `add` with an empty one adds at the end. */
  find: string;
  /** The new passage. */
  text: string;
  /** Why it was proposed. */
  reason: string;
  /** The ids of the training cases that it should fix. */
  cases: string[];
};

/** An edit that was proposed and not applied. */
type SkippedEditEntry = EditEntry & {
  /** Why it was skipped, as a fixed name. */
  cause: SkipCause;
  /** Why it was skipped, as a sentence. */
  why: string;
};
