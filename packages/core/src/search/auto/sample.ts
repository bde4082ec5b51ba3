import { needsJudge } from "../../graders/judge/expectations";
import type { Score } from "../../stats/score";
import { caseScores } from "../../stats/scores";
import { anyTakesTurns } from "../../trials/episode-size";
import type { Failure, TrainingCase } from "../../trials/evaluators/failure";
import { BudgetError } from "../../trials/halt";
import { pause } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import { mostCallsPerCase, tryCases } from "../../trials/trials";
import type { SearchContext } from "../config";
import { rememberPasses } from "../memory";
import { recallFailures, sortOut, trainingCases } from "../recall";
import type { Search, SearchState } from "../state";
import { fitToDecide, GROUP_CASES, isOutage, POOL_FAILURES, rotation } from "./rules";

/** Sampling leaves enough budget to try this many cases, which covers a screen and three groups of a race. */
const CASES_KEPT_BACK = 64;

export type Sample = {
  search: Search;
  /** The worst come first. A failure from an earlier epoch has the answer of the version that was the best then. */
  failures: Failure[];
  /** This field and the next describe the cases tried in this epoch. They are null when the pool was already full. */
  score: Score | null;
  passRate: number | null;
  /** The sampling stopped early, to leave calls for the rest of the epoch. */
  economised: boolean;
};

/** Tries training cases in rotation, only until the pool of failures is full. */
export async function sample(
  { search, best, callsSpent, config }: SearchState,
  context: SearchContext,
): Promise<Sample> {
  const { evaluator, epoch, budget } = context;
  const train = trainingCases(context);
  const room = budget.limits.calls - callsSpent - (CASES_KEPT_BACK + GROUP_CASES) * mostCallsPerCase(config);
  const tried: TrainingCase[] = [];
  const trials: Trial[] = [];
  let { pool } = search;
  let memory = search;
  let failed = 0;
  // Counted from the trials, since on a replay the journal's own count includes the rest of the epoch.
  let calls = 0;

  while (pool.length < POOL_FAILURES && tried.length < train.length && (pool.length === 0 || calls <= room)) {
    const group = rotation(
      train,
      search.cursor + tried.length,
      Math.min(GROUP_CASES, train.length - tried.length),
    );
    const part = { from: tried.length, of: train.length };
    const made = await tryCases(context, { subjects: [best], cases: group, purpose: "train", part });
    if (made.ranOut) throw new BudgetError(made.ranOut.limit);
    tried.push(...group);
    trials.push(...made.trials);
    const twice = new Set(group.filter(needsJudge).map(({ id }) => id));
    for (const { outcome, caseId } of made.trials.filter((trial) => trial.epoch === epoch)) {
      const turns = (outcome.kind === "judged" && anyTakesTurns(config) && outcome.work?.turns) || 1;
      calls += turns + config.graders.length + Number(twice.has(caseId));
    }

    const judged = caseScores(made.trials);
    const result = sortOut(context, group, made.trials);
    const failing = result.failed.map((caseId) => ({ caseId, hash: best.hash }));
    memory = rememberPasses(memory, best.hash, result);
    pool = [...pool.filter(({ caseId }) => !judged.has(caseId)), ...failing];
    failed += failing.length;
    const endsEmpty = tried.length === train.length && pool.length === 0;
    const mayStop = endsEmpty || (judged.size < group.length && isOutage(trials));
    if (mayStop && !fitToDecide(context, trials, tried.length)) throw pause(context, tried, trials);
  }

  const score = tried.length > 0 ? evaluator.score(tried, trials) : null;
  return {
    search: { ...memory, cursor: (search.cursor + tried.length) % train.length, pool },
    failures: await recallFailures(context, pool),
    score,
    economised: pool.length < POOL_FAILURES && tried.length < train.length,
    passRate: score?.cases ? 1 - failed / score.cases : null,
  };
}
