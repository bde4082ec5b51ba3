import type { Case } from "../cases/case";
import { CLAIMS } from "../stats/finding";
import type { Comparison, Paired, Verdict } from "../stats/score";
import { compare, differences } from "../stats/scores";
import type { BudgetError } from "../trials/halt";
import { pause } from "../trials/pause";
import type { Activity, Trial } from "../trials/records";
import type { Subject } from "../trials/slots";
import { trialsOf, trialsPerCase, tryCases } from "../trials/trials";
import type { SearchContext } from "./config";

export type Sides = Record<"before" | "after", readonly Trial[]>;

/**
 * Compares two versions on the same cases. The scores are means of trials, so a trigger query scores the share of its
 * tries that were right. The counts of fixed and broken cases go by whether a whole case passes.
 */
export function compareSides(
  { evaluator }: SearchContext,
  cases: readonly Case[],
  sides: Sides,
): Comparison | null {
  const ofTrials = compare(sides.before, sides.after);
  const ofCases = compare(evaluator.settle(cases, sides.before), evaluator.settle(cases, sides.after));
  return ofTrials && { ...ofTrials, fixed: ofCases?.fixed ?? 0, broken: ofCases?.broken ?? 0 };
}

type MeasuredPair = {
  /** Null, with the verdict `untested`, when too few questions were judged for both. */
  paired: Paired | null;
  verdict: Verdict;
  sides: Sides;
  ranOut: BudgetError | null;
};

/** The verdict and its figures, from both sides' trials of the cases that were `reached`. */
export function pairedOf(
  context: SearchContext,
  sides: Sides,
  { reached, planned }: { reached: readonly Case[]; planned: number },
): Pick<MeasuredPair, "paired" | "verdict"> {
  const { config, evaluator, ports } = context;
  const untested = { paired: null, verdict: "untested" as const };
  if (reached.length === 0) return untested;

  const scores = {
    before: evaluator.score(reached, sides.before),
    after: evaluator.score(reached, sides.after),
  };
  for (const side of ["before", "after"] as const) {
    if (scores[side].mean === null) throw pause(context, reached, sides[side]);
  }
  const comparison = compareSides(context, reached, sides);
  const finding = CLAIMS[config.claim](differences(sides.before, sides.after, ports.cases.questions), config);
  if (!comparison || !finding) return untested;

  const { verdict, gain, questions, missing } = finding;
  const drafted = new Set(reached.flatMap(({ id, writtenBy }) => (writtenBy ? [id] : [])));
  const ofDrafted = sides.before.filter(({ caseId }) => drafted.has(caseId));
  const paired = {
    ...{ ...comparison, gain, scores, tried: reached.length },
    ...(reached.length < planned && { planned }),
    ...(questions < comparison.cases && { questions }),
    ...(missing > 0 && { missing }),
    modelWritten: compare(ofDrafted, sides.after)?.cases ?? 0,
  };
  return { paired, verdict };
}

/** Tries two sets of documents on as many of the cases, in their order, as the budget covers. */
export async function measurePair(
  context: SearchContext,
  subjects: Record<keyof Sides, Subject>,
  { cases, purpose }: { cases: readonly Case[]; purpose: Activity },
): Promise<MeasuredPair> {
  const tried = await tryCases(context, { subjects: [subjects.before, subjects.after], cases, purpose });
  const { ranOut } = tried;
  const perCase = 2 * trialsPerCase(context.config);
  const reached = ranOut ? cases.slice(0, Math.floor(tried.trials.length / perCase)) : cases;
  const ids = new Set(reached.map(({ id }) => id));
  const trials = tried.trials.filter(({ caseId }) => ids.has(caseId));
  const sides = { before: trialsOf(trials, subjects.before), after: trialsOf(trials, subjects.after) };
  return { ...pairedOf(context, sides, { reached, planned: cases.length }), sides, ranOut };
}
