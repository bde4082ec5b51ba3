import type { Failure } from "../../trials/evaluators/failure";
import type { SearchContext } from "../config";
import { sortOut } from "../recall";
import type { Standing } from "../state";
import type { Purse } from "./purse";
import { KEPT_FOR_SCREEN, rotation, SCREEN_CASES } from "./rules";

type Source = { best: Standing; pool: readonly Failure[]; purse: Purse };

export type ScreenCases = {
  failures: Failure[];
  /** Whether they are failures that the edits cite. */
  cited: boolean;
  /** How the best version did on the cases that it was tried on while these were chosen. */
  onBest: ReturnType<typeof sortOut>;
};

/**
 * Failures for an edit that cites none, from another part of the pool each epoch. Such an edit need improve only one,
 * and any edit would seem to fix an old failure that the best version passes already. So the best version is tried
 * on them first, which costs nothing where it has answered before.
 */
async function uncitedCases(context: SearchContext, { best, pool, purse }: Source): Promise<ScreenCases> {
  const waiting = rotation(pool, (context.epoch - 1) * SCREEN_CASES, pool.length);
  const failures: Failure[] = [];
  const onBest: ScreenCases["onBest"] = { passed: [], failed: [] };
  while (waiting.length > 0 && failures.length < SCREEN_CASES) {
    const some = waiting.splice(0, SCREEN_CASES - failures.length);
    const stale = some.filter(({ hash }) => hash !== best.hash).length;
    // The last calls are for the screen and the race, which can still reject the edit.
    if (stale > 0 && !purse.covers(stale + KEPT_FOR_SCREEN)) {
      failures.push(...some);
      break;
    }
    const cases = some.map(({ testCase }) => testCase);
    const trials = await purse.tryCases({ subjects: [best], cases, purpose: "train" });
    const { passed, failed } = sortOut(context, cases, trials);
    onBest.passed.push(...passed);
    onBest.failed.push(...failed);
    const unjudged = some.filter(({ testCase }) => ![...passed, ...failed].includes(testCase.id));
    failures.push(...context.evaluator.failures(cases, trials), ...unjudged);
  }
  return { failures, cited: false, onBest };
}

/** The failures on which to screen edits that cite the cases with these ids. */
export async function casesToScreen(
  context: SearchContext,
  ids: readonly string[],
  source: Source,
): Promise<ScreenCases> {
  const cited = source.pool.filter(({ testCase }) => ids.includes(testCase.id));
  if (cited.length === 0) return uncitedCases(context, source);
  return { failures: cited.slice(0, SCREEN_CASES), cited: true, onBest: { passed: [], failed: [] } };
}
