import { FOLDS } from "../limits";
import { counted } from "../numbers";
import type { Unbudgeted } from "../search/config";
import { foldsOf, withoutFold } from "../search/folds/cases";
import { callsForFolds, withAllTested } from "../search/folds/folds";
import type { Workload } from "../search/procedure";
import { detectableGain } from "../stats/verdict";
import type { RunCases } from "../trials/ports";
import { procedureFor, type RunConfig } from "./config";

/** Either the run goes in folds, or `advice` names the budget with which it would. Null when no budget would do. */
type Choice = { fits: true } | { fits: false; advice: string } | null;

/** Whether each fold's search has cases to train on, and to validate on if the run validates at all. */
function leavesEnough(config: Unbudgeted<RunConfig>, cases: RunCases): boolean {
  return foldsOf(cases, config).every((fold) => {
    const { train, validation } = withoutFold(cases, fold);
    return train.length > 0 && (validation.length > 0 || config.holdout === 0);
  });
}

/** Decides on folds for a set of the right size. `cases` and `work` are those that the run would have in folds. */
export function chooseFolds(
  config: Unbudgeted<RunConfig>,
  cases: RunCases,
  work: Workload,
  askedCalls: number | undefined,
): Choice {
  if (!leavesEnough(config, cases)) return null;
  const calls = callsForFolds(config, work);
  const budget = askedCalls ?? procedureFor({ ...config, folds: FOLDS }).defaultBudget?.(config, work) ?? 0;
  if (budget >= calls) return { fits: true };
  const { sealed, questions } = withAllTested(config, work);
  const points = counted(Math.round((detectableGain(questions.sealed) ?? 1) * 100), "point");
  const advice = `With a budget of ${counted(calls, "call")}, three folds would give a verdict on all ${counted(sealed, "case")}, which can detect a gain of about ${points}.`;
  return { fits: false, advice };
}
