import { type GridRow, gridOf, secondRoundHash } from "@whetstone/core";

import { groupTrials, measurer } from "./measured";
import type { RunOutcome } from "./outcome";
import type { TheseCasesKeys } from "./types";

/** The cases of a comparison by version. It is empty for any other run. */
export function gridIn(outcome: RunOutcome): GridRow[] {
  const { original, best, onTheseCases: result, config } = outcome.state;
  if (!result) return [];
  const inOrder = outcome.trials.toSorted(
    (a, b) => config.targets.indexOf(a.model) - config.targets.indexOf(b.model) || a.repeat - b.repeat,
  );
  const byHash = groupTrials(inOrder, "documentsHash");
  const sides = (before: string, after: string): Parameters<typeof gridOf>[1]["first"] => ({
    before: byHash.get(before) ?? [],
    after: byHash.get(after) ?? [],
  });
  return gridOf(measurer(outcome).cases("measured"), {
    first: sides(original.hash, best.hash),
    second: sides(secondRoundHash(original.hash), secondRoundHash(best.hash)),
    result,
    againstNoSkill: config.baseline === "no-skill",
  });
}

export function theseCasesJson(outcome: RunOutcome): TheseCasesKeys {
  const { onTheseCases: result, verdict } = outcome.state;
  if (!result) {
    // Two versions that are the same cannot differ.
    return { on_these_cases: verdict === "unchanged" ? "no_difference_found" : null, these_cases: null };
  }
  const { answer, chances, rounds, tested, broken, fixed, flaky } = result;
  const showNothing = gridIn(outcome).flatMap(({ id, checks }) =>
    checks.flatMap(({ name, showsNothing }) => (showsNothing ? { id, name } : [])),
  );
  return {
    on_these_cases: answer,
    these_cases: {
      rounds,
      tested,
      p_worse: chances.worse,
      p_better: chances.better,
      broken,
      fixed,
      flaky,
      passing_without_skill: showNothing,
    },
  };
}
