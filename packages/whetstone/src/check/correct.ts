// One pull request makes many comparisons. Together they may raise a false alarm only as often as one would alone.

import {
  type Answer,
  type Chances,
  LEVEL,
  onTheseCases,
  significantAmong,
  type TwoSides,
} from "@whetstone/core";

import type { Measured } from "./measured";

type Comparison = NonNullable<Measured["comparison"]>;

export type Correction = {
  /** The answer of one of the tests that it was made from. */
  answerOf(chances: Chances): Answer;
  /** The level for what is only reported beside an answer: the cases that changed, and each model's own answer. */
  level: number;
};

/** Holm's correction over all the tests of a check. */
export function correctionFor(all: readonly Chances[]): Correction {
  // Where no try differs from another, no shuffle can be significant, so the test need not be counted.
  const tests = all.filter(({ worse, better }) => Math.min(worse, better) < 1);
  const significantOn = (side: keyof Chances): Set<Chances> => {
    const significant = significantAmong(
      tests.map((each) => each[side]),
      LEVEL,
    );
    return new Set(tests.filter((_, index) => significant[index]));
  };
  const [worse, better] = [significantOn("worse"), significantOn("better")];
  return {
    answerOf: (chances) =>
      worse.has(chances) ? "worse" : better.has(chances) ? "better" : "no_difference_found",
    level: LEVEL / Math.max(1, tests.length),
  };
}

type Corrected = Record<"broken" | "fixed" | "flaky", string[]> & {
  answer: Answer | null;
  answerOn(model: string): Answer | null;
};

export function corrected(
  { first, second, uncorrected }: Comparison,
  correction: Correction,
  complete: boolean,
): Corrected {
  const { level } = correction;
  const { broken, fixed } = onTheseCases({ first, second, complete, level });
  const found = correction.answerOf(uncorrected.chances);
  const answer = complete || found === "worse" ? found : null;
  const hasSeveral = new Set(first.after.map(({ model }) => model)).size > 1;
  return {
    answer,
    broken: broken.map(({ id }) => id),
    fixed: fixed.map(({ id }) => id),
    flaky: uncorrected.flaky,
    answerOn(model) {
      if (!hasSeveral) return answer;
      const only = ({ before, after }: TwoSides): TwoSides => ({
        before: before.filter((trial) => trial.model === model),
        after: after.filter((trial) => trial.model === model),
      });
      return onTheseCases({ first: only(first), second: second && only(second), complete, level }).answer;
    },
  };
}
