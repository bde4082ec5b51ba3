import { type Case, heldOutTests, type Trial } from "@whetstone/core";

import type { RunOutcome } from "./outcome";

export type Side = "original" | "best";

/**
 * The cases of a run's verdict, and one side's trials of them. In folds, the best's side has each fold as the search that
 * left it out answered it, and never the final text's trials of cases that it learned from.
 */
export function heldOutTrials(
  { state, cases, trials }: RunOutcome,
  side: Side,
): { cases: Case[]; trials: Trial[] } {
  if (state.phase !== "done") return { cases: [], trials: [] };
  const tests = state.config.folds
    ? heldOutTests(state, cases)
    : [{ subject: state.best, cases: cases.sealed.slice(0, state.config.verdictCases) }];
  const hashes = new Map(
    tests.flatMap(({ subject, cases: own }) =>
      own.map(({ id }) => [id, (side === "best" ? subject : state.original).hash] as const),
    ),
  );
  return {
    cases: tests.flatMap((test) => test.cases),
    trials: trials.filter(({ caseId, documentsHash }) => hashes.get(caseId) === documentsHash),
  };
}
