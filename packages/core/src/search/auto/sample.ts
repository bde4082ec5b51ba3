import type { Score } from "../../stats/score";
import { caseScores } from "../../stats/scores";
import type { Failure, TrainingCase } from "../../trials/evaluators/failure";
import { pause } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import type { SearchContext } from "../config";
import { rememberPasses } from "../memory";
import { recallFailures, sortOut, trainingCases } from "../recall";
import type { Search } from "../state";
import type { EpochSoFar } from "./epoch-so-far";
import { fitToDecide, GROUP_CASES, isOutage, rotation } from "./rules";

/** Sampling leaves enough budget to try this many cases, which covers a screen and three groups of a race. */
const CASES_KEPT_BACK = 64;

export type Sample = {
  search: Search;
  /** The worst come first. A failure from an earlier epoch has the answer of the version that was the best then. */
  failures: Failure[];
  /** This field and the next describe the cases tried in this epoch. They are null when the pool was already full. */
  score: Score | null;
  passRate: number | null;
};

/** Tries training cases in rotation, only until the pool of failures is full. */
export async function sample(
  { state: { search, best }, purse }: EpochSoFar,
  context: SearchContext,
  poolFailures: number,
): Promise<Sample> {
  const { evaluator } = context;
  const train = trainingCases(context);
  const tried: TrainingCase[] = [];
  const trials: Trial[] = [];
  let { pool } = search;
  let memory = search;
  let failed = 0;

  while (pool.length < poolFailures && tried.length < train.length) {
    if (pool.length > 0 && !purse.covers(CASES_KEPT_BACK + GROUP_CASES)) break;
    const group = rotation(
      train,
      search.cursor + tried.length,
      Math.min(GROUP_CASES, train.length - tried.length),
    );
    const part = { from: tried.length, of: train.length };
    const made = await purse.tryCases({ subjects: [best], cases: group, purpose: "train", part });
    tried.push(...group);
    trials.push(...made);

    const judged = caseScores(made);
    const result = sortOut(context, group, made);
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
    passRate: score?.cases ? 1 - failed / score.cases : null,
  };
}
