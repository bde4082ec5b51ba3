import { type Documents, hashDocuments } from "../documents";
import type { Edit, SkippedEdit } from "../edits/edit";
import { GRADING_RULES } from "../rules";
import type { RunConfig } from "./config";
import type { Candidate, Interval, Paired, Score } from "./records";

export const STATE_VERSION = 2;

export type Verdict = "improved" | "worse" | "inconclusive" | "unchanged" | "untested";

export type StopReason =
  | "measured"
  | "validation-perfect"
  | "no-training-failures"
  | "max-epochs"
  | "idle"
  | "no-gain"
  | "budget"
  | "cost";

export type Standing = {
  /** The candidate's number. 0 is the original. */
  candidate: number;
  hash: string;
  documents: Documents;
  train: Score | null;
  validation: Score | null;
};

/** Where `auto` has got to. */
export type Search = {
  /** The position in train where sampling goes on, and that in validation where a race starts. */
  cursor: number;
  window: number;
  /** Training cases that failed, each with the hash of the documents that failed it. */
  pool: { caseId: string; hash: string }[];
  /** Epochs in a row that kept nothing. */
  dryEpochs: number;
};

/** How a run moved from earlier grading rules to the ones that it has. */
export type Upgrade = {
  /** The version of the earlier rules, and the last epoch that they scored. */
  rules: number;
  epoch: number;
  /** False until the stored answers have been graded again. */
  regraded: boolean;
};

/** Plain JSON that holds no case, so any process can take the next step. */
export type RunState = {
  version: number;
  /** The version of the grading rules that every score in this state comes from. */
  rules: number;
  /** Only in a run that began under earlier rules. */
  upgrade?: Upgrade;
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
  search: Search;
  /** The budget used when the last step ended. */
  callsSpent: number;
  stop: StopReason | null;
  /** Null until the end, and for a run that measures one skill alone. */
  verdict: Verdict | null;
  /** The original against the best, on the cases that the verdict is of. */
  paired: Paired | null;
  /** The result of a run that only measures. The interval is null when the mean is. */
  measurement: { score: Score; interval: Interval | null; modelWritten: number } | null;
};

/** What a target is given in a run's `no-skill` baseline. */
export const NO_SKILL: Documents = { description: "", skill: "", guidance: null };

function standingOf(candidate: number, documents: Documents): Standing {
  return { candidate, hash: hashDocuments(documents), documents, train: null, validation: null };
}

/** A measuring run's `baseline` takes the original's place, and the documents that it measures are the best. */
export function start(config: RunConfig, documents: Documents, baseline = documents): RunState {
  const original = standingOf(0, baseline);
  const best = hashDocuments(documents) === original.hash ? original : standingOf(1, documents);
  return {
    version: STATE_VERSION,
    rules: GRADING_RULES,
    config,
    phase: "baseline",
    epoch: 0,
    original,
    best,
    candidates: best.candidate,
    banned: [original.hash],
    rejected: [],
    descriptions: [{ hash: original.hash, description: documents.description }],
    peak: 0,
    passRate: null,
    skipped: [],
    idleEpochs: 0,
    search: { cursor: 0, window: 0, pool: [], dryEpochs: 0 },
    callsSpent: 0,
    stop: null,
    verdict: null,
    paired: null,
    measurement: null,
  };
}

/** The epoch that the next step's calls belong to. */
export function currentEpoch({ phase, epoch }: Pick<RunState, "phase" | "epoch">): number {
  return phase === "epoch" ? epoch + 1 : epoch;
}

/** The candidates of a run that has not taken a step. */
export function startingCandidates({ original, best }: RunState): Candidate[] {
  return (best.hash === original.hash ? [original] : [original, best]).map(
    ({ candidate, hash, documents }) => ({
      ...{ number: candidate, hash, documents, edits: [], kept: true },
      parent: candidate === 0 ? null : 0,
      reason: candidate === 0 ? "The original." : "The version that is measured.",
    }),
  );
}
