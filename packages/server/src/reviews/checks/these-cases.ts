import type { Answer } from "@whetstone/core";
import { isEarlier } from "@whetstone/core/rules";

import type { Evidence } from "./evidence";

export type TheseCasesCheck = {
  state: "passed" | "unknown" | "warning";
  runNumber: number;
  answer: Answer | null;
  broken: number;
  fixed: number;
};

/**
 * What the runs found on their own cases, or undefined when none has compared the two texts. A run that found the text
 * worse, or a case broken, comes before any later one, so that measuring again cannot hide it.
 */
export function theseCasesCheck({ runs }: Evidence): TheseCasesCheck | undefined {
  const tested = runs.flatMap(({ runNumber, rules, onTheseCases }) =>
    onTheseCases ? { runNumber, rules, ...onTheseCases } : [],
  );
  const warning = tested.find(({ answer }) => answer === "worse") ?? tested.find(({ broken }) => broken > 0);
  const today = tested.filter(({ rules }) => !isEarlier(rules));
  const shown = warning ?? today.find(({ answer }) => answer !== null) ?? today[0];
  if (!shown) return undefined;
  const { runNumber, answer, broken, fixed } = shown;
  return {
    state: warning ? "warning" : answer === null ? "unknown" : "passed",
    runNumber,
    answer,
    broken,
    fixed,
  };
}
