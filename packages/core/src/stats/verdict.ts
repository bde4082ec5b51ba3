import tQuantile from "@stdlib/stats-base-dists-t-quantile";

import { unseenLoss } from "./interval";

/** With fewer cases, the padded interval almost always includes zero. */
export const FEWEST_VERDICT_CASES = 6;

/** How far a sum of paired differences is from zero, in its own standard errors. */
export function zOf(differences: readonly number[]): number {
  const sum = differences.reduce((total, difference) => total + difference, 0);
  const squares = differences.reduce((total, difference) => total + difference ** 2, 0);
  return squares === 0 ? 0 : sum / Math.sqrt(squares);
}

const SHARE_BROKEN = 0.05;
/** The normal quantile of 0.8. */
const FOUR_IN_FIVE = 0.8416;

/**
 * The smallest true gain, in whole points, that a verdict on this many pass-or-fail cases finds about four
 * times in five, when the change also breaks one case in twenty. Null when there can be no verdict.
 */
export function detectableGain(cases: number): number | null {
  if (cases < FEWEST_VERDICT_CASES) return null;
  const padded = cases + 2;
  const t = tQuantile(0.975, padded - 1);
  for (let points = 1; points < 100; points += 1) {
    const gain = points / 100;
    const changed = Math.min(1, gain + 2 * SHARE_BROKEN);
    const centre = (gain * cases) / padded;
    const variance = (changed * cases + 2 - padded * centre ** 2) / (padded - 1);
    const spread = Math.sqrt((changed - gain ** 2) * cases) / padded;
    if (centre - t * Math.sqrt(variance / padded) >= FOUR_IN_FIVE * spread) return gain;
  }
  return 1;
}

/**
 * The smallest margin that a verdict on this many pass-or-fail cases shows about four times in five, when nothing is
 * truly lost, and chance breaks one case in twenty and fixes as many. It is rounded up to a tenth of a point.
 */
function showableMargin(cases: number): number {
  const [padded, changed] = [cases + 2, 2 * SHARE_BROKEN * cases];
  const byStudent = tQuantile(0.975, padded - 1) * Math.sqrt((changed + 2) / (padded - 1) / padded);
  const reach = Math.max(byStudent, unseenLoss(cases, changed / cases));
  return Math.min(1, Math.ceil(1000 * (reach + (FOUR_IN_FIVE * Math.sqrt(changed)) / padded)) / 1000);
}

/** About how many cases a verdict needs to show this margin. */
export function casesForMargin(margin: number): number {
  let cases = FEWEST_VERDICT_CASES;
  while (showableMargin(cases) > margin) cases = Math.ceil(cases * 1.01);
  return cases;
}

/** For the claim `no_worse`: the margin that was asked for, the one that the verdict can show, and the cases that the first needs. */
export type MarginReach = { asked: number; showable: number; casesNeeded: number };

export function marginReach(cases: number, asked: number): MarginReach {
  return { asked, showable: showableMargin(cases), casesNeeded: casesForMargin(asked) };
}
