import type { StoredEpisode } from "../graders/episode";
import type { ModelErrorKind, ModelRequest } from "../model";
import type { TrialOutcome } from "../stats/score";

/** One case, tried once, on one set of documents and one model. */
export type Trial = {
  documentsHash: string;
  caseId: string;
  model: string;
  /** Which repeat of the case this is, counting from 0. */
  repeat: number;
  epoch: number;
  callKey: string;
  answer: string | null;
  outcome: TrialOutcome;
};

/** A user's own graders count as the judge. */
export type Role = "target" | "optimizer" | "judge";

/** What a run is busy with. It is also the purpose of each call. */
export type Activity =
  "control" | "train" | "screen" | "validation" | "verdict" | "measure" | "confirm" | "propose" | "shorten";

export type CallStart = {
  /** Unique in a run, and the same when a step is replayed. */
  key: string;
  role: Role;
  /**
   * An agent's model calls are each a `turn`, whose key is its trial's key, `:turn:` and a hash of the request. The
   * `episode` is saved under the trial's key when it ends. It is not a call: it counts against no budget, its `costUsd`
   * is 0, and its tokens repeat those of its turns, so sums must leave it out.
   */
  part?: "turn" | "episode";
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
  ({ kind: "answered" } & StoredEpisode) | { kind: "failed"; errorKind: ModelErrorKind; message: string };

export type Call = CallStart & {
  result: CallResult;
  /** Null when it failed, or its price or its tokens are not known. */
  costUsd: number | null;
  durationMs: number;
};
