import type { Case } from "../cases/case";
import type { StepContext } from "../loop/call";
import type { BudgetError } from "../loop/halt";
import type { Activity, Comparison, Paired, Trial } from "../loop/records";
import { pause, type Subject, trialsOf, trialsPerCase, tryCases } from "../loop/trials";
import { compare, differences } from "../stats/scores";
import { gainOf } from "../stats/verdict";

export type Sides = Record<"before" | "after", readonly Trial[]>;

/**
 * The means are of trials, so a query scores the share of its tries that were right. What was fixed and
 * broken goes by whether a case passes, as everywhere else.
 */
export function compareSides(
  { evaluator }: StepContext,
  cases: readonly Case[],
  sides: Sides,
): Comparison | null {
  const ofTrials = compare(sides.before, sides.after);
  const ofCases = compare(evaluator.settle(cases, sides.before), evaluator.settle(cases, sides.after));
  return ofTrials && { ...ofTrials, fixed: ofCases?.fixed ?? 0, broken: ofCases?.broken ?? 0 };
}

/** Tries two sets of documents on as many of the cases, in their order, as the budget covers. */
export async function measurePair(
  context: StepContext,
  subjects: Record<keyof Sides, Subject>,
  { cases, purpose }: { cases: readonly Case[]; purpose: Activity },
): Promise<{ paired: Paired | null; sides: Sides; ranOut: BudgetError | null }> {
  const { config, evaluator } = context;
  const tried = await tryCases(context, { subjects: [subjects.before, subjects.after], cases, purpose });
  const { ranOut } = tried;
  const perCase = 2 * trialsPerCase(config);
  const reached = ranOut ? cases.slice(0, Math.floor(tried.trials.length / perCase)) : cases;
  const ids = new Set(reached.map(({ id }) => id));
  const trials = tried.trials.filter(({ caseId }) => ids.has(caseId));
  const sides = { before: trialsOf(trials, subjects.before), after: trialsOf(trials, subjects.after) };
  if (reached.length === 0) return { paired: null, sides, ranOut };

  const scores = {
    before: evaluator.score(reached, sides.before),
    after: evaluator.score(reached, sides.after),
  };
  for (const score of Object.values(scores)) if (score.mean === null) throw pause(trials, score);
  const comparison = compareSides(context, reached, sides);
  const gain = gainOf(differences(sides.before, sides.after));
  const drafted = new Set(reached.flatMap(({ id, writtenBy }) => (writtenBy ? [id] : [])));
  const modelWritten = differences(
    sides.before.filter(({ caseId }) => drafted.has(caseId)),
    sides.after,
  ).length;
  return {
    paired: comparison && gain && { ...comparison, gain, scores, tried: reached.length, modelWritten },
    sides,
    ranOut,
  };
}
