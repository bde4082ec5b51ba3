import tQuantile from "@stdlib/stats-base-dists-t-quantile";

import { mean } from "./mean";
import type { Interval } from "./score";

/**
 * A 95% Student's t interval for values within `range`. Both ends of the range are added as values first,
 * so that a few equal scores do not claim to be certain.
 */
export function paddedInterval(values: readonly number[], range: Interval): Interval {
  const padded = [...values, range.low, range.high];
  const freedom = padded.length - 1;
  const centre = mean(padded);
  const variance = padded.reduce((sum, value) => sum + (value - centre) ** 2, 0) / freedom;
  const margin = tQuantile(0.975, freedom) * Math.sqrt(variance / padded.length);
  return { low: Math.max(range.low, centre - margin), high: Math.min(range.high, centre + margin) };
}

/** A little above the one-sided 95% quantile, since counts are whole numbers. False claims then stay under 5% at every size. */
const LOSS_Z = 1.75;

/**
 * How far the true mean of `count` differences may lie below the observed one, if a few cases that break outright were
 * missed by chance. Missing them lowers the observed variance too, so Student's interval is then too short.
 */
export function unseenLoss(count: number, variance: number): number {
  const weight = LOSS_Z ** 2 / count;
  return (weight + Math.sqrt(weight ** 2 + 4 * weight * variance)) / 2;
}
