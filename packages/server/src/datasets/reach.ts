import { detectableGain, suitsFolds } from "@whetstone/core";

export type Reach = {
  /** Whether a verdict on this set comes from folds, when the run's budget covers them. */
  inFolds: boolean;
  /** The smallest gain that such a verdict could detect, or else one on all the sealed cases. Null for no verdict. */
  detectableGain: number | null;
};

type Counts = Record<"runnableCount" | "questionCount", number>;

/** What a verdict on a set can show, for a page that has no run to plan. `sealed` counts distinct questions. */
export function reachOf(
  { runnableCount, questionCount }: Counts,
  sealed: number,
  hasTestSplit: boolean,
): Reach {
  const questions = Math.min(runnableCount, questionCount);
  const inFolds = suitsFolds({ questions, sealed, hasTestSplit });
  return { inFolds, detectableGain: detectableGain(inFolds ? questions : sealed) };
}
