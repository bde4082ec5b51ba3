import { GRADING_RULES } from "../graders/rules";
import { type Documents, hashDocuments } from "../skill/documents";
import type { Edit, SkippedEdit } from "../skill/edits/edit";
import type { Comparison, Interval, Paired, Score, Verdict } from "../stats/score";
import type { OnTheseCases } from "../stats/these-cases";
import type { Phase } from "../trials/budget";
import type { Limit } from "../trials/halt";
import type { SearchConfig } from "./config";
import type { Memory, Sighting } from "./memory";
import type { Candidate } from "./records";
import type { EditWorth } from "./variants";

/** Raise it when a stored state needs a migration to be read. */
export const STATE_VERSION = 5;

export const STOP_REASONS = [
  "measured",
  "validation-perfect",
  "no-training-failures",
  "max-epochs",
  "idle",
  "no-gain",
  "all-tried",
  "budget",
  "cost",
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** One version of the skill, with its latest scores. */
export type Standing = {
  /** The candidate's number. 0 is the original. */
  candidate: number;
  hash: string;
  documents: Documents;
  /** The original's text of each other file that this version has changed. A file that it added has no entry. */
  filesBefore?: Record<string, string>;
  train: Score | null;
  validation: Score | null;
};

/** The progress of an `auto` search. */
export type Search = Memory & {
  /** `cursor` is the next training case to sample. `window` is the validation case at which the next race starts. */
  cursor: number;
  window: number;
  /** How many races have been run. */
  races?: number | undefined;
  /** Training cases that failed. One is `cited` when an edit that was just kept should fix it, and was not seen to. */
  pool: (Sighting & { cited?: true | undefined })[];
  /** Epochs in a row that kept nothing. */
  dryEpochs: number;
};

/** How far a run in folds has come. The rest of its state is that of the current search alone. */
export type FoldProgress = {
  /**
   * The best version of each fold's search that has ended, and the limit whose share ended it, if one did. The verdict
   * adds how it did on that fold.
   */
  bests: (Pick<Standing, "candidate" | "hash" | "documents"> & { limit?: Limit; tested?: Comparison })[];
  /** The last epoch before the current search, and what had been spent by then. */
  began: { epoch: number; calls: number; usd: number };
  /** The limit that left a fold too little to search with. The run then makes only its last search, and has no verdict. */
  abandoned?: Limit;
};

/** How a run moved from earlier grading rules to the ones that it has. */
export type Upgrade = {
  /** The version of the earlier rules, and the last epoch that they scored. */
  rules: number;
  epoch: number;
  /** False until the stored answers have been graded again. */
  regraded: boolean;
};

/** Where a run stands between two steps. It is plain JSON with no case in it, so any process can take the next step. */
export type SearchState<Config = SearchConfig> = {
  version: number;
  /** The version of the grading rules that every score in this state comes from. */
  rules: number;
  /** Only in a run that began under earlier rules. */
  upgrade?: Upgrade;
  config: Config;
  phase: Phase;
  /** The last epoch recorded. The baseline is 0. */
  epoch: number;
  original: Standing;
  best: Standing;
  candidates: number;
  /**
   * What must not be tried again: the hashes of versions that the gate has decided on, and the
   * keys of rejected batches.
   */
  banned: string[];
  /** The batches of edits that were rejected. The optimizer is shown them, so that it tries something else. */
  rejected: Edit[][];
  /** Each description that has been tried, the original first. */
  descriptions: { hash: string; description: string }[];
  /** The highest mean that the gate has seen. */
  peak: number;
  /** The share of training cases that passed in the epoch before. */
  passRate: number | null;
  /** The latest edits that could not be applied. The optimizer is shown these too. */
  skipped: SkippedEdit[];
  idleEpochs: number;
  search: Search;
  /** What the method alone needs to remember, as JSON. Only the method reads it, and it checks the shape as it does. */
  own?: object;
  /** Only in a run in folds, from its baseline on. */
  folds?: FoldProgress;
  /** The budget used when the last step ended. */
  callsSpent: number;
  /** Under `auto`, the calls that have gone to the optimizer. It is left out before the first. */
  optimizerCalls?: number;
  stop: StopReason | null;
  /** Null until the end, and for a run that measures one skill alone. */
  verdict: Verdict | null;
  /** The original against the best version, on the cases that the verdict tested. */
  paired: Paired | null;
  /** Only in a finished run that measured two versions. */
  onTheseCases?: OnTheseCases;
  /** Only in a finished run that has variants. */
  worths?: EditWorth[] | undefined;
  /** The result of a run that only measures. The interval is null when the mean is. */
  measurement: {
    score: Score;
    interval: Interval | null;
    modelWritten: number;
    /** Only in a comparison on seen cases, whose figures are optimistic and so are no verdict's. */
    compared?: Comparison;
  } | null;
};

function standingOf(candidate: number, documents: Documents): Standing {
  return { candidate, hash: hashDocuments(documents), documents, train: null, validation: null };
}

/** The state before the first step. In a run that only measures, `baseline` is stored as the original and `documents` as the best. */
export function start<Config>(
  config: Config,
  documents: Documents,
  baseline = documents,
): SearchState<Config> {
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

/** The candidates of a run that has not taken a step. */
export function startingCandidates({ original, best }: SearchState): Candidate[] {
  return (best.hash === original.hash ? [original] : [original, best]).map(
    ({ candidate, hash, documents }) => ({
      ...{ number: candidate, hash, documents, edits: [], kept: true },
      parent: candidate === 0 ? null : 0,
      reason: candidate === 0 ? "The original." : "The version that is measured.",
    }),
  );
}
