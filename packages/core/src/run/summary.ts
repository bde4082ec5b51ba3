import { counted, percent, signedPoints } from "../numbers";
import { type FoldPosition, latestSearch } from "../search/folds/position";
import type { EpochRecord } from "../search/records";
import type { StopReason } from "../search/state";
import {
  describeCounts,
  describeRefusals,
  describeShortfall,
  FOLDS_MEASURE_THE_SEARCH,
} from "../stats/describe";
import type { Paired } from "../stats/score";
import type { RunState } from "./config";
import { verdictCaseName } from "./headline";

const STOPS: Record<StopReason, string> = {
  measured: "It only measured the skill.",
  "validation-perfect": "It stopped because every judged validation case passes.",
  "no-training-failures": "It stopped because no training case fails.",
  "max-epochs": "It stopped at its limit on epochs.",
  idle: "It stopped after two epochs in a row with nothing new to try.",
  "no-gain": "It stopped after ten epochs in a row that kept nothing.",
  "all-tried": "It stopped because it had tried every change that it can make.",
  budget: "It stopped because the call budget does not cover more.",
  cost: "It stopped because the spending limit does not cover more.",
};

export function describeStop(stop: StopReason, { folds }: Pick<RunState["config"], "folds">): string {
  return folds ? STOPS[stop].replace(/^It/, "The last search") : STOPS[stop];
}

const LIMIT_NAMES = { budget: "call budget", cost: "spending limit" };

export type Summary = { headline: string; detail: string };

type Ended = Pick<RunState, "config" | "verdict" | "paired" | "measurement" | "stop"> & FoldPosition;

/** A sentence for a result on `cases` cases, or nothing when no model drafted any. */
export function describeModelWritten(count: number, cases: number): string {
  if (!count) return "";
  return `${count.toLocaleString("en-US")} of the ${counted(cases, "case")} ${count === 1 ? "was" : "were"} model-written.`;
}

/** How often people who marked the judge's decisions found them right. */
export function describeAgreement({ right, marked }: { right: number; marked: number }): string {
  return `People agreed with ${right.toLocaleString("en-US")} of ${counted(marked, "marked decision")}.`;
}

/** Joins the sentences that are not empty. */
const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

const limitName = (stop: Ended["stop"]): string =>
  stop === "budget" || stop === "cost" ? LIMIT_NAMES[stop] : "";

function describeMeasurement(
  { score, interval, modelWritten }: NonNullable<Ended["measurement"]>,
  { stop, config }: Ended,
): Summary {
  const cutShort =
    limitName(stop) && score.unjudged > 0 && `The ${limitName(stop)} did not cover every case.`;
  const refusals = describeRefusals(score) && `${describeRefusals(score)}.`;
  if (score.mean === null || interval === null) {
    return {
      headline: sentences(cutShort, "There is no score."),
      detail: sentences(describeShortfall(score), refusals),
    };
  }
  const scored = score.queries
    ? `The ${config.routes ? "library's routing" : "description"} scores ${percent(score.mean)} on ${counted(score.cases, "query", "queries")}.`
    : `The skill scores ${percent(score.mean)} on ${counted(score.cases, "case")}.`;
  return {
    headline: sentences(cutShort, scored),
    detail: sentences(
      `${describeCounts(score)}.`,
      refusals,
      `The 95% interval runs from ${percent(interval.low)} to ${percent(interval.high)}.`,
      score.unjudged > 0 && "The score is incomplete: unjudged trials are left out.",
      describeModelWritten(modelWritten, score.cases),
    ),
  };
}

type Epochs = readonly Pick<EpochRecord, "search" | "outcome" | "note" | "attempts" | "screenings">[];

/** A run that tested nothing says nothing about the skill, and must not read as if it had. */
function describeNothingTested(stop: Ended["stop"], epochs: Epochs): Summary | null {
  if (epochs.some(({ attempts, screenings }) => attempts.length + screenings.length > 0)) return null;
  const failed = epochs.findLast(({ outcome }) => outcome === "failed");
  const headline = "The skill is unchanged, because no change was tested.";
  if (failed) {
    const next = "Read its replies among the calls, then try a stronger optimizer or a smaller prompt.";
    return { headline, detail: `${failed.note} ${next}` };
  }
  if (stop !== "budget" && stop !== "cost") return null;
  return { headline, detail: `The ${LIMIT_NAMES[stop]} does not cover one epoch. Raise it, and run again.` };
}

/** What a reader must know before the result, when a limit kept some of its cases from being tried. */
export function describeCutShort({ config, stop }: Ended, { planned, tried }: Paired): string {
  if (planned === undefined) return "";
  // The reason why a search stopped does not apply to its verdict, which has calls set aside. Only the spending limit
  // can cut a verdict short.
  const limit =
    config.method === null ? limitName(stop) : LIMIT_NAMES[config.maxCostUsd === null ? "budget" : "cost"];
  const cases = counted(planned, verdictCaseName(config));
  return `The ${limit} cut this short: only ${tried.toLocaleString("en-US")} of the ${cases} planned were tried.`;
}

/** The counts behind a verdict. */
export function describeEvidence({ config }: Ended, paired: Paired): string {
  const { cases, fixed, broken, questions, scores } = paired;
  const names =
    config.method === null
      ? { before: "the baseline", after: "the skill" }
      : { before: "the original", after: paired.folds ? "the searches' best versions" : "the best" };
  const sides = (["before", "after"] as const).map((side) => {
    const unjudged = scores[side].unjudged + (scores[side].leftOut ?? 0);
    const left = unjudged > 0 && `${counted(unjudged, "trial was", "trials were")} unjudged, and left out`;
    const counts = [describeRefusals(scores[side]), left].filter(Boolean).join("; ");
    return counts && `With ${names[side]}, ${counts}.`;
  });
  const where = counted(cases, verdictCaseName(config));
  return sentences(
    `Of ${where}, ${counted(fixed, "was", "were")} fixed and ${broken.toLocaleString("en-US")} broken.`,
    config.kind === "trigger" &&
      config.repeats * config.targets.length > 1 &&
      "The scores are the share of tries that were right, while fixed and broken count whole queries.",
    questions !== undefined &&
      `They ask ${counted(questions, "distinct question")}, and the interval counts each question once.`,
    ...sides,
    describeModelWritten(paired.modelWritten, cases),
    paired.folds !== undefined && FOLDS_MEASURE_THE_SEARCH,
  );
}

/** A resumed run does not repeat the searches of its folds, so only a new run gives them more. */
function describeShortSearches({ folds }: Ended): string {
  const limits = (folds?.bests ?? []).flatMap(({ limit }) => limit ?? []);
  if (limits.length === 0) return "";
  const names = [...new Set(limits)].map((limit) => LIMIT_NAMES[limit]).join(" and the ");
  return `The ${names} ended ${limits.length} of the three tested searches early, which may hide a gain. Resuming does not repeat them, so start a new run with a higher limit.`;
}

function describePaired(ended: Ended, paired: Paired): Summary {
  const { config, verdict } = ended;
  const { before, after, gain, missing = 0 } = paired;
  const points = `${Math.abs(gain.mean * 100).toFixed(1)} points`;
  const figures = `from ${percent(before)} to ${percent(after)}`;
  const against = { version: "Against the baseline, the", "no-skill": "With the skill, the", none: "The" };
  const subject = sentences(describeCutShort(ended, paired), against[config.baseline ?? "none"], "score");
  const range = `The 95% interval runs from ${signedPoints(gain.low)} to ${signedPoints(gain.high)} points`;
  const evidence = describeEvidence(ended, paired);
  if (verdict === "inconclusive" && gain.low > 0) {
    return {
      headline: `${subject} went ${figures}, but too many answers are missing to call that a gain.`,
      detail: `${range} on the cases judged for both. It is no longer above zero when the ${counted(missing, "case")} unjudged for the new version alone ${missing === 1 ? "counts" : "count"} as failed. ${evidence} Find out why those calls failed, and run again.`,
    };
  }
  if (verdict === "inconclusive") {
    const moved =
      percent(before) === percent(after)
        ? `stayed at ${percent(after)}`
        : `went ${figures}, which could be chance`;
    return {
      headline: `${subject} ${moved}.`,
      detail: sentences(
        `${range}, so it includes zero.`,
        evidence,
        "More cases would narrow it, as would more repeats if the answers vary.",
        describeShortSearches(ended),
      ),
    };
  }
  const [moved, side] = verdict === "improved" ? ["rose", "above"] : ["fell", "below"];
  return {
    headline: `${subject} ${moved} ${points}, ${figures}.`,
    detail: `${range}, wholly ${side} zero. ${evidence}`,
  };
}

/** What a finished run found. The validation gain is never the headline: edits were chosen by it, so it is optimistic. */
export function describeResult(ended: Ended, epochs: Epochs): Summary {
  const { config, verdict, paired, measurement, stop } = ended;
  if (paired) return describePaired(ended, paired);
  const abandoned = ended.folds?.abandoned;
  const untested =
    (abandoned &&
      `The ${LIMIT_NAMES[abandoned]} did not cover a search on each fold, so the run made only its last search. For a verdict, start a new run with a higher one.`) ??
    config.whyUntested ??
    `A verdict takes 6 distinct questions that were judged for both versions, and this run has fewer.${limitName(stop) && ` Raise the ${limitName(stop)} to try more.`}`;
  if (measurement) {
    const { headline, detail } = describeMeasurement(measurement, ended);
    if (measurement.compared && measurement.score.mean !== null) {
      const { before, after, cases } = measurement.compared;
      const scores = `The skill scores ${percent(after)} and the baseline ${percent(before)}`;
      return {
        headline: `${scores}, on ${counted(cases, "seen case")}, so this is optimistic.`,
        detail: `${detail} ${untested}`,
      };
    }
    const compared =
      verdict === "unchanged" ? " The baseline has the same text." : verdict ? ` ${untested}` : "";
    return { headline, detail: detail + compared };
  }
  const why = stop ? ` ${describeStop(stop, config)}` : "";
  if (verdict === "unchanged") {
    const detail = sentences(
      `${config.folds ? "The search on all the cases" : "The run"} kept no change to the original.${why}`,
      abandoned && untested,
    );
    return (
      describeNothingTested(stop, latestSearch(epochs, ended)) ?? {
        headline: "The skill is unchanged.",
        detail,
      }
    );
  }
  return {
    headline: "Edits were kept, but their gain is untested.",
    detail: `They were chosen on the cases that scored them, so the gain there is optimistic and may be chance. ${untested}${why}`,
  };
}

/** A sentence about the cases that an earlier run used to make the skill. */
export function describeSeen(
  { method, baseline, onSeenCases, variants }: Ended["config"],
  seen: number,
): string {
  const used = `An earlier run used ${seen.toLocaleString("en-US")} of the dataset's cases to make this skill`;
  if (onSeenCases) return `${used}, so the scores are optimistic, and there is no verdict.`;
  if (variants) return `${used}.`;
  return method === null && baseline === null
    ? `${used}, so its score is optimistic.`
    : `${used}, so the verdict leaves ${seen === 1 ? "it" : "them"} out.`;
}

/** How many runs have opened the cases behind a verdict: in all, and before this one. */
type Opened = { openings: { total: number; before: number }; inFolds: boolean };

export function describeOpenings({ openings: { total, before }, inFolds }: Opened): string {
  const these = inFolds
    ? "These cases have been opened for a verdict"
    : "These sealed cases have been opened";
  if (total <= 1) return `${these} only by this run.`;
  const risk =
    before > 0
      ? "The more often they are used, the more likely it is that a good verdict is luck."
      : "This run was the first.";
  return `${these} ${counted(total, "time")}. ${risk}`;
}
