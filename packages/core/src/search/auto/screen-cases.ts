import type { Failure } from "../../trials/evaluators/failure";
import type { SearchContext } from "../config";
import { sortOut } from "../recall";
import type { Standing } from "../state";
import type { Purse } from "./purse";
import { KEPT_FOR_SCREEN, rotation, SCREEN_CASES } from "./rules";

type Source = { best: Standing; pool: readonly Failure[]; purse: Purse };

export type ScreenCases = {
  /** Each has the score of the best version, unless an outage or the budget prevented that. */
  failures: Failure[];
  /** Whether they are failures that the edits cite. */
  cited: boolean;
  /** How the best version did on every case that was considered. */
  onBest: ReturnType<typeof sortOut>;
};

/**
 * Chooses the failures for a screen: those with these ids, or else others from the pool, which differ each epoch.
 * A failure may date from an earlier version, and any edit would seem to fix one that the best version passes already.
 * So each is first tried on the best version, which costs nothing where that version has answered it.
 */
export async function casesToScreen(
  context: SearchContext,
  ids: readonly string[],
  { best, pool, purse }: Source,
): Promise<ScreenCases> {
  const onBest: ScreenCases["onBest"] = { passed: [], failed: [] };

  async function firstThatFail(inTurn: readonly Failure[]): Promise<Failure[]> {
    const failures: Failure[] = [];
    for (let next = 0; next < inTurn.length && failures.length < SCREEN_CASES; ) {
      const some = inTurn.slice(next, next + SCREEN_CASES - failures.length);
      next += some.length;
      const stale = some.filter(({ hash }) => hash !== best.hash).length;
      // The last calls are for the screen and the race, which can still reject the edit.
      if (stale > 0 && !purse.covers(stale + KEPT_FOR_SCREEN)) return [...failures, ...some];
      const cases = some.map(({ testCase }) => testCase);
      const trials = await purse.tryCases({ subjects: [best], cases, purpose: "train" });
      const { passed, failed } = sortOut(context, cases, trials);
      onBest.passed.push(...passed);
      onBest.failed.push(...failed);
      const unjudged = some.filter(({ testCase }) => ![...passed, ...failed].includes(testCase.id));
      failures.push(...context.evaluator.failures(cases, trials), ...unjudged);
    }
    return failures;
  }

  const cited = await firstThatFail(pool.filter(({ testCase }) => ids.includes(testCase.id)));
  if (cited.length > 0) return { failures: cited, cited: true, onBest };
  const others = rotation(pool, (context.epoch - 1) * SCREEN_CASES, pool.length);
  return { failures: await firstThatFail(others), cited: false, onBest };
}
