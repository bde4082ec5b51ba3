import type { Comparison } from "../../stats/score";
import { compareByModel, type Scored } from "../../stats/scores";
import { ROUNDING } from "./gate";

/** The first of several models whose score fell by more than `epsilon`. A run with one model never has any. */
export function fallenModel(
  before: readonly Scored[],
  after: readonly Scored[],
  epsilon: number,
): [model: string, scores: Comparison] | undefined {
  const byModel = [...compareByModel(before, after)];
  return byModel.find(([, on]) => byModel.length > 1 && on.before - on.after > epsilon + ROUNDING);
}
