import { type Documents, hashDocuments } from "../documents";
import type { Edit, SkippedEdit } from "../edits/edit";
import type { RunConfig } from "./config";
import type { Candidate, Interval, Score } from "./records";

export const STATE_VERSION = 1;

export type Verdict = "improved" | "worse" | "inconclusive" | "unchanged" | "untested";

export type StopReason =
  "measured" | "validation-perfect" | "no-training-failures" | "max-epochs" | "idle" | "budget";

export type Standing = {
  /** The candidate's number. 0 is the original. */
  candidate: number;
  hash: string;
  documents: Documents;
  train: Score | null;
  validation: Score | null;
};

/** Plain JSON that holds no case, so any process can take the next step. */
export type RunState = {
  version: typeof STATE_VERSION;
  config: RunConfig;
  /** What the next step does. */
  phase: "baseline" | "epoch" | "verdict" | "done";
  /** The last epoch recorded. The baseline is 0. */
  epoch: number;
  original: Standing;
  best: Standing;
  candidates: number;
  /** The hashes of the documents that have been gated, and the keys of the rejected batches. */
  banned: string[];
  /** The optimizer's own edits that the gate rejected, by batch, to tell it. */
  rejected: Edit[][];
  /** Each description that has been tried, the original first. */
  descriptions: { hash: string; description: string }[];
  /** The highest mean that the gate has seen. */
  peak: number;
  /** The share of training cases that passed in the epoch before. */
  passRate: number | null;
  /** The latest edits that could not be applied, to tell the optimizer. */
  skipped: SkippedEdit[];
  idleEpochs: number;
  /** The budget used when the last step ended. */
  callsSpent: number;
  stop: StopReason | null;
  /** Null until the end, and for a run that only measures. */
  verdict: Verdict | null;
  /** The result of a run that only measures. The interval is null when the mean is. */
  measurement: { score: Score; interval: Interval | null } | null;
};

export function start(config: RunConfig, documents: Documents): RunState {
  const original = { candidate: 0, hash: hashDocuments(documents), documents, train: null, validation: null };
  return {
    version: STATE_VERSION,
    config,
    phase: "baseline",
    epoch: 0,
    original,
    best: original,
    candidates: 0,
    banned: [original.hash],
    rejected: [],
    descriptions: [{ hash: original.hash, description: documents.description }],
    peak: 0,
    passRate: null,
    skipped: [],
    idleEpochs: 0,
    callsSpent: 0,
    stop: null,
    verdict: null,
    measurement: null,
  };
}

/** The epoch that the next step's calls belong to. */
export function currentEpoch({ phase, epoch }: Pick<RunState, "phase" | "epoch">): number {
  return phase === "epoch" ? epoch + 1 : epoch;
}

export function originalCandidate({ original: { hash, documents } }: RunState): Candidate {
  return { number: 0, hash, parent: null, documents, edits: [], kept: true, reason: "The original." };
}
