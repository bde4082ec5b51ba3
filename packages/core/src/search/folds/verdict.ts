import type { Case } from "../../cases/case";
import { FOLDS } from "../../limits";
import type { Comparison } from "../../stats/score";
import type { Trial } from "../../trials/records";
import { trialsOf, trialsPerCase, tryCases } from "../../trials/trials";
import type { SearchContext } from "../config";
import { compareSides, pairedOf } from "../paired";
import type { SearchState } from "../state";
import { heldOutTests } from "./cases";

/** The cases before the first that a limit kept from being tried in full. Later ones may be free, but are no fair sample. */
function triedInFull(cases: readonly Case[], trials: readonly Trial[], perCase: number): readonly Case[] {
  const short = cases.findIndex(({ id }) => trials.filter(({ caseId }) => caseId === id).length < perCase);
  return short === -1 ? cases : cases.slice(0, short);
}

/** Tries each search's best and the original on the cases that the search never saw, and pools the differences. */
export async function pooledVerdict(state: SearchState, context: SearchContext): Promise<SearchState> {
  const { original, config } = state;
  const tests = heldOutTests(state, context.ports.cases);
  const planned = tests.reduce((count, { cases }) => count + cases.length, 0);
  const reached: Case[] = [];
  const sides = { before: [] as Trial[], after: [] as Trial[] };
  const byFold: (Comparison | undefined)[] = [];

  for (const { subject, cases } of tests) {
    // A search that kept nothing has the original as its best, and its fold counts with no difference.
    const subjects = subject.hash === original.hash ? [original] : [original, subject];
    const part = { from: reached.length, of: planned };
    const { trials, ranOut } = await tryCases(context, { subjects, cases, purpose: "verdict", part });
    const whole = ranOut ? triedInFull(cases, trials, subjects.length * trialsPerCase(config)) : cases;
    const counted = trials.filter(({ caseId }) => whole.some(({ id }) => id === caseId));
    reached.push(...whole);
    const own = { before: trialsOf(counted, original), after: trialsOf(counted, subject) };
    sides.before.push(...own.before);
    sides.after.push(...own.after);
    byFold.push(compareSides(context, whole, own) ?? undefined);
    if (ranOut) break;
  }
  const { paired, verdict } = pairedOf(context, sides, { reached, planned });
  const folds = state.folds && {
    ...state.folds,
    bests: state.folds.bests.map((best, fold) => ({ ...best, tested: byFold[fold] })),
  };
  return { ...state, folds, verdict, paired: paired && { ...paired, folds: FOLDS } };
}
