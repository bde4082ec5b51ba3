import type { Trial } from "../types";

/** The judged trial with the lowest score, or else an unjudged one. */
export function weakestOf(trials: readonly Trial[]): Trial | undefined {
  return trials.toSorted((a, b) => (a.score ?? 2) - (b.score ?? 2))[0];
}
