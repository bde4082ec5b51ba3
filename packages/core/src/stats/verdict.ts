import tQuantile from "@stdlib/stats-base-dists-t-quantile";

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
