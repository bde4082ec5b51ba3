import type { Check, Grade } from "./check";

/** Without this slack, weights of 0.1 and 0.7 out of 1 would fall just short of a threshold of 0.8. */
const ROUNDING = 1e-9;

export const weightOf = ({ weight = 1 }: Check): number => weight;

/** A check of weight 0 cannot change a score, so it is not run. */
export const counts = (check: Check): boolean => weightOf(check) > 0;

/** The mean of the scores, each weighted by the check at the same index. */
export function weightedMean(checks: readonly Check[], grades: readonly Grade[]): number {
  const weights = checks.map(weightOf);
  const earned = weights.reduce((sum, weight, at) => sum + weight * (grades[at]?.score ?? 0), 0);
  return earned / weights.reduce((sum, weight) => sum + weight, 0);
}

/** A case with a threshold passes or fails whole. As in promptfoo, a threshold of 0 is the same as none. */
export function atThreshold(graded: Grade, threshold: number | undefined): Grade {
  if (!threshold) return graded;
  if (graded.score >= threshold - ROUNDING) return { ...graded, score: 1, feedback: "" };
  const reached = Math.floor((graded.score + ROUNDING) * 1000) / 1000;
  const shortfall = `The checks scored ${reached}, and the case needs ${threshold}.`;
  return { ...graded, score: 0, feedback: `${graded.feedback} ${shortfall}`.trim() };
}
