// A run's result, in words and figures. The JSON, the HTML report and the run page all show this same data. Everything
// that this file imports must be able to run in a browser.

import type { Findings } from "../search/findings";
import type { FoldPosition } from "../search/folds/position";
import type { Attempt, EpochOutcome, EpochRecord } from "../search/records";
import type { Claim } from "../stats/finding";
import type { Comparison, Verdict } from "../stats/score";
import type { CaseUse } from "../trials/ports";
import type { Usage } from "../trials/usage";
import type { RunState } from "./config";
import { type Figure, figuresOf } from "./figures";
import { type HeadlineScores, headlineUse, verdictCaseName } from "./headline";
import { describeNoWorse } from "./no-worse";
import type { Plan } from "./plan";
import { describeResult, type Summary } from "./summary";

export * from "../search/folds/position";
export { samplesCases, sealsCases } from "../search/presets";
export { isClaimMet } from "../stats/score";
export { isFree, targetAbilities } from "../trials/target";
export * from "./describe-findings";
export * from "./headline";

export type Tone = "good" | "bad" | "warn" | "neutral" | "accent";

export type RunStatus = "queued" | "running" | "interrupted" | "paused" | "failed" | "cancelled" | "done";

/** The one word for a run: its verdict if it has one, and otherwise its status. */
export type Label = Exclude<RunStatus, "done"> | Verdict | "measured" | "unscored";

export const LABELS: Record<Label, { word: string; tone: Tone }> = {
  queued: { word: "Queued", tone: "accent" },
  running: { word: "Running", tone: "accent" },
  interrupted: { word: "Interrupted", tone: "warn" },
  paused: { word: "Paused", tone: "warn" },
  failed: { word: "Failed", tone: "bad" },
  cancelled: { word: "Cancelled", tone: "neutral" },
  measured: { word: "Measured", tone: "neutral" },
  unscored: { word: "No score", tone: "warn" },
  improved: { word: "Improved", tone: "good" },
  no_worse: { word: "No worse", tone: "good" },
  worse: { word: "Worse", tone: "bad" },
  inconclusive: { word: "Inconclusive", tone: "warn" },
  unchanged: { word: "Unchanged", tone: "neutral" },
  untested: { word: "Untested", tone: "neutral" },
};

/** An epoch's outcome as it is shown. One that kept nothing is `not-shown` when no race found a candidate to be worse. */
export type ShownOutcome = EpochOutcome | "not-shown";

export function shownOutcome({ outcome, attempts }: Pick<EpochRecord, "outcome" | "attempts">): ShownOutcome {
  const unproven = attempts.length > 0 && attempts.every(({ notShown }) => notShown);
  return outcome === "rejected" && unproven ? "not-shown" : outcome;
}

export const attemptOutcome = (attempt: Attempt): ShownOutcome =>
  shownOutcome({ outcome: attempt.kept ? "kept" : "rejected", attempts: [attempt] });

export const EPOCH_LABELS: Record<ShownOutcome, { word: string; tone: Tone }> = {
  baseline: { word: "Original", tone: "neutral" },
  kept: { word: "Kept", tone: "good" },
  rejected: { word: "Rejected", tone: "neutral" },
  "not-shown": { word: "Not shown to help", tone: "neutral" },
  idle: { word: "Idle", tone: "neutral" },
  failed: { word: "Failed", tone: "warn" },
  "no-failures": { word: "No failures", tone: "neutral" },
  unfinished: { word: "Out of budget", tone: "neutral" },
};

/** What one case of each use is called, as in "20 validation cases". */
export const CASE_NAMES: Record<CaseUse, string> = {
  sealed: "sealed case",
  measured: "case",
  train: "training case",
  validation: "validation case",
};

/** What one of the cases behind a run's headline scores is called. */
export function headlineCaseName(run: Parameters<typeof headlineUse>[0]): string {
  const use = headlineUse(run);
  return use === "sealed" ? verdictCaseName(run.config) : CASE_NAMES[use];
}

type Labelled = { status: RunStatus; verdict: Verdict | null; scores: HeadlineScores };

export function labelOf({ status, verdict, scores }: Labelled): Label {
  if (status !== "done") return status;
  return verdict ?? ((scores.original?.mean ?? null) === null ? "unscored" : "measured");
}

/** What is known of a run, wherever it is kept. */
export type RunFacts = Labelled &
  Pick<RunState, "config" | "paired" | "measurement" | "stop"> &
  FoldPosition & {
    haltReason: string | null;
    plan: Pick<Plan, "sizes">;
    epochs: readonly EpochRecord[];
    usage: Usage;
    findings: Findings | null;
    /**
     * The original against the best version: on the sealed cases, or else on the gate's cases if
     * both were scored there.
     */
    comparison: Comparison | null;
  };

/** What the words of a result depend on. It takes no pass over the run's calls or trials. */
export type SummaryFacts = Omit<RunFacts, "usage" | "comparison">;

export type RunResult = Summary & { label: Label; figures: Figure[] };

const UNFINISHED: Record<Exclude<RunStatus, "done">, string> = {
  queued: "The run is waiting for its turn.",
  running: "The run is still going.",
  interrupted: "The run was interrupted.",
  paused: "The run is paused.",
  failed: "The run failed.",
  cancelled: "The run was cancelled.",
};

/** What a finished run says, by the claim that it tested. */
const SUMMARIES: Record<Claim, (run: SummaryFacts) => Summary> = {
  better: (run) => describeResult(run, run.epochs),
  no_worse: describeNoWorse,
};

export function summaryOf(run: SummaryFacts): Summary {
  return run.status === "done"
    ? SUMMARIES[run.config.claim](run)
    : { headline: UNFINISHED[run.status], detail: run.haltReason ?? "" };
}

export function resultOf(run: RunFacts): RunResult {
  return { ...summaryOf(run), label: labelOf(run), figures: figuresOf(run, headlineCaseName(run)) };
}

export type { Figure };
