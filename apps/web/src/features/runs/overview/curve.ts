import type { EpochRecord, Score } from "@whetstone/core";

/** Scores are in points, from 0 to 100. */
export type CurvePoint = {
  epoch: number;
  outcome: EpochRecord["outcome"];
  best: number | null;
  /** Null when the epoch measured no candidate. */
  tried: number | null;
  score: Score | null;
};

type Measured = Pick<EpochRecord, "epoch" | "outcome" | "validationBefore" | "validationAfter">;

function inPoints(score: Score | null): number | null {
  return score && score.mean !== null ? score.mean * 100 : null;
}

/** A run that holds nothing out decides on its training cases, so their scores stand in for validation's. */
export function atGate(epochs: readonly EpochRecord[], scoredOn: string): readonly EpochRecord[] {
  if (scoredOn !== "train") return epochs;
  return epochs.map((epoch) => ({
    ...epoch,
    validationBefore: epoch.train,
    validationAfter: epoch.outcome === "baseline" ? epoch.train : (epoch.attempts[0]?.train ?? null),
  }));
}

export function curveOf(epochs: readonly Measured[]): CurvePoint[] {
  return epochs.map(({ epoch, outcome, validationBefore, validationAfter }) => ({
    epoch,
    outcome,
    best: inPoints(outcome === "baseline" || outcome === "kept" ? validationAfter : validationBefore),
    tried: inPoints(validationAfter),
    score: validationAfter,
  }));
}

/** Round ticks that span at least 20 points, so that noise is not drawn as a cliff. */
export function scoreTicks(points: readonly CurvePoint[]): number[] {
  const scores = points.flatMap(({ best, tried }) => [best, tried]).filter((score) => score !== null);
  const [least, most] = scores.length > 0 ? [Math.min(...scores), Math.max(...scores)] : [0, 100];
  const step = most - least > 40 ? 20 : 10;
  const low = Math.min(Math.floor(least / step) * step, 80);
  const high = Math.min(Math.max(Math.ceil(most / step) * step, low + 20), 100);
  return Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
}

export function epochTicks(lastEpoch: number): number[] {
  const step = [1, 2, 5].find((size) => lastEpoch <= size * 10) ?? 10;
  return Array.from({ length: Math.floor(lastEpoch / step) + 1 }, (_, index) => index * step);
}
