import type { Case, Questions, Split } from "../cases/case";
import type { Model, Wait } from "../model";
import type { Ledger } from "../money/ledger";
import type { LossCause } from "../money/losses";
import type { Activity, Call, CallStart, Candidate, EpochRecord, Score, Trial } from "./records";
import type { RunState } from "./state";

/** What a run does with a case. A measuring run has `measured` cases, and leaves `sealed` ones alone. */
export type CaseUse = Split | "measured";

/** A run's cases, each list in the order in which it is tried. */
export type RunCases = Record<CaseUse, readonly Case[]> & {
  labels: readonly string[];
  questions: Questions;
};

/** Where a run keeps its calls and trials, so that a repeated step pays for none of them twice. */
export type Journal = {
  /** The budget used, without lost calls. It rises as soon as `begin` is called with a key that it has not counted. */
  spent(): number;
  /** The same in money: each call's cost, or what it reserved while that is not known. */
  spentUsd(): number;
  readonly ledger: Pick<Ledger, "settledUsd" | "lost" | "overrunUsd">;
  /** A call that has finished. Answers from earlier epochs may be left out where their trials are judged. */
  call(key: string): Call | undefined;
  trials(documentsHash: string): Promise<readonly Trial[]>;
  /** Counts a call and reserves its cost. `finish` or `abandon` ends it. */
  begin(call: CallStart): void;
  /** A request of the call is about to be sent. Resolves once a crash would count that request as lost. */
  send(call: CallStart): Promise<void>;
  /** That request gave no answer. With no cause the provider turned it away, and will not bill it. */
  unanswered(call: CallStart, cause: LossCause | null): void;
  finish(call: Call): void;
  /** The step stopped before the call had a result, so the call gives back its place and its reservation. */
  abandon(call: CallStart): void;
  saveTrial(trial: Trial): void;
};

export type Progress = { epoch: number; activity: Activity; done: number; total: number; waiting?: Wait };

/** How a training case did in an earlier run of the same skill. */
export type PastResult = {
  /** 1 is the run before this one. */
  runsAgo: number;
  contentKey: string;
  /** It failed when this is below 1. */
  score: number;
  answer: string;
  feedback: string;
};

export type Ports = {
  cases: RunCases;
  /** Has an entry for each target, the optimizer and the judge. */
  models: ReadonlyMap<string, Model>;
  journal: Journal;
  /** From the skill's last five runs. It must give the same at every step of a run. */
  past?: () => Promise<readonly PastResult[]>;
  /** Aborting drops the calls in flight, and the step ends as `interrupted`. */
  signal: AbortSignal;
  /** Aborting sends no further request. Those in flight may land, and the step ends as `interrupted`. */
  stop?: AbortSignal;
  /** Once true, no new call starts. Those in flight finish, and the step ends as `interrupted`. */
  shouldYield?: () => boolean;
  onProgress?: (progress: Progress) => void;
};

export type Advance = { state: RunState; record: EpochRecord | null; candidates: Candidate[] };

/** The call budget, or the spending limit. */
export type Limit = "budget" | "cost";

/** The state is as it was. Taking the step again replays what the journal holds, then goes on. */
export type Halt =
  | { kind: "interrupted" }
  /**
   * It may go on later. When under 80% of a measurement was judged, `score` has its counts and no mean. When lost
   * requests have taken what was left of a limit, `limit` names it.
   */
  | { kind: "paused"; reason: string; score?: Score; limit?: Limit }
  /** The provider refused the key, the model or the account. */
  | { kind: "failed"; reason: string };

export type StepResult = ({ kind: "advanced" } & Advance) | Halt;
