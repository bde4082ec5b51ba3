import { inHashOrder } from "../hash";
import { FEWEST_CASES_TO_FOLD, FOLDS, MOST_CASES_TO_FOLD } from "../limits";
import type { Case, Questions } from "./case";
import { type Group, groupByQuestion, inTurns } from "./groups";

type SetSize = {
  /** How many distinct questions the set asks, and how many of those are sealed. */
  questions: number;
  sealed: number;
  /** Whether the dataset's author gave it a test split, which a run keeps. */
  hasTestSplit: boolean;
};

export function suitsFolds({ questions, sealed, hasTestSplit }: SetSize): boolean {
  return !hasTestSplit && questions <= MOST_CASES_TO_FOLD && questions - sealed >= FEWEST_CASES_TO_FOLD;
}

/**
 * Deals the questions into folds in the order of their hashes. The seed plays no part, so nobody can try seeds until the
 * verdict is a good one. Queries that should trigger are dealt first, so that each fold gets its share of both kinds.
 */
export function dealFolds(cases: readonly Case[], questions: Questions): Case[][] {
  const wanted = ({ cases: [first] }: Group): number => Number(first?.shouldTrigger === true);
  const groups = inHashOrder(groupByQuestion(cases, questions), ({ key }) => key).sort(
    (a, b) => wanted(b) - wanted(a),
  );
  return Array.from({ length: FOLDS }, (_, fold) =>
    inTurns(
      inHashOrder(
        groups.filter((_group, place) => place % FOLDS === fold),
        ({ key }) => key,
      ),
    ),
  );
}
