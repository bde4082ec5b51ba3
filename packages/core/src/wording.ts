import type { EpochRecord, QueryScore, Score } from "./loop/records";
import type { RunState, StopReason } from "./loop/state";

/** `3 cases`, `1 case`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** Never rounds to 100% or 0% a score that is not. */
export function percent(score: number): string {
  const value = score > 0 && score < 1 ? Math.min(99.9, Math.max(0.1, score * 100)) : score * 100;
  return `${value.toFixed(1)}%`;
}

/** A difference of scores in points, with its sign: `+2.5`, `−5.0`. */
export function signedPoints(difference: number): string {
  const size = Math.abs(difference * 100).toFixed(1);
  if (size === "0.0") return size;
  return difference > 0 ? `+${size}` : `−${size}`;
}

/** `6 of 8 passed, 2 unjudged`. On a trigger set it counts queries, and otherwise trials, which it says if they outnumber the cases. */
export function describeCounts(score: Score): string {
  const { passed, unjudged } = score.queries ?? score;
  const judged = score.queries ? passed + score.queries.failed : score.judged;
  const unit = !score.queries && judged > score.cases ? " trials" : "";
  const counts = `${passed.toLocaleString("en-US")} of ${judged.toLocaleString("en-US")}${unit} passed`;
  return unjudged > 0 ? `${counts}, ${unjudged.toLocaleString("en-US")} unjudged` : counts;
}

/** `7/9`, or `7/9 (+1 unjudged)`. */
export function queryFraction({ passed, failed, unjudged }: QueryScore): string {
  return `${passed}/${passed + failed}${unjudged > 0 ? ` (+${unjudged} unjudged)` : ""}`;
}

/** Why a score has no mean. */
export function describeShortfall({ judged, unjudged, queries }: Score): string {
  const share = `${judged.toLocaleString("en-US")} of ${counted(judged + unjudged, "trial")}`;
  const ofEach = queries && queries.models.length > 1 ? " on each model" : "";
  if (judged === 0) return "No trial was judged, so there is no score.";
  return `Only ${share} were judged, and a score needs 80%${ofEach}.`;
}

const STOPS: Record<StopReason, string> = {
  measured: "It only measured the skill.",
  "validation-perfect": "It stopped because every judged validation case passes.",
  "no-training-failures": "It stopped because no training case fails.",
  "max-epochs": "It stopped at its last epoch.",
  idle: "It stopped after two epochs in a row with nothing new to try.",
  budget: "It stopped because the call budget does not cover more.",
};

export function describeStop(stop: StopReason): string {
  return STOPS[stop];
}

export type Summary = { headline: string; detail: string };

type Ended = Pick<RunState, "verdict" | "measurement" | "stop">;

function describeMeasurement(
  { score, interval }: NonNullable<Ended["measurement"]>,
  stop: Ended["stop"],
): Summary {
  const budget = stop === "budget" ? " The call budget did not cover every case." : "";
  if (score.mean === null || interval === null) {
    return { headline: "There is no score.", detail: `${describeShortfall(score)}${budget}` };
  }
  const range = `The 95% interval runs from ${percent(interval.low)} to ${percent(interval.high)}.`;
  const incomplete = score.unjudged > 0 ? " The score is incomplete: unjudged trials are left out." : "";
  return {
    headline: score.queries
      ? `The description scores ${percent(score.mean)} on ${counted(score.cases, "query", "queries")}.`
      : `The skill scores ${percent(score.mean)} on ${counted(score.cases, "case")}.`,
    detail: `${describeCounts(score)}. ${range}${incomplete}${budget}`,
  };
}

type Epochs = readonly Pick<EpochRecord, "outcome" | "note" | "attempts">[];

/** A run that tested nothing says nothing about the skill, and must not read as if it had. */
function describeNothingTested(stop: Ended["stop"], epochs: Epochs): Summary | null {
  if (epochs.some(({ attempts }) => attempts.length > 0)) return null;
  const failed = epochs.findLast(({ outcome }) => outcome === "failed");
  const headline = "The skill is unchanged, because no change was tested.";
  if (failed) {
    const next = "Read its replies among the calls, then try a stronger optimizer or a smaller prompt.";
    return { headline, detail: `${failed.note} ${next}` };
  }
  if (stop !== "budget") return null;
  return { headline, detail: "The call budget does not cover one epoch. Raise it, and run again." };
}

/** What an ended run found. The validation gain is never the headline: the gate chose on it, so it runs high. */
export function describeResult({ verdict, measurement, stop }: Ended, epochs: Epochs): Summary {
  if (measurement) return describeMeasurement(measurement, stop);
  const why = stop ? ` ${describeStop(stop)}` : "";
  if (verdict === "unchanged") {
    const detail = `The run kept no change to the original.${why}`;
    return describeNothingTested(stop, epochs) ?? { headline: "The skill is unchanged.", detail };
  }
  return {
    headline: "Edits were kept, but their gain is untested.",
    detail: `They were chosen on the cases that scored them, so the gain there runs high and may be chance.${why}`,
  };
}
