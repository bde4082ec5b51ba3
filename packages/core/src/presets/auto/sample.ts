import { needsJudge } from "../../graders/judge";
import type { StepContext } from "../../loop/call";
import { BudgetError } from "../../loop/halt";
import { pause } from "../../loop/pause";
import type { Score, Trial } from "../../loop/records";
import type { RunState, Search } from "../../loop/state";
import { judgedTrials, mostCallsPerCase, tryCases } from "../../loop/trials";
import type { Failure, TrainingCase } from "../../proposers/proposer";
import { caseScores } from "../../stats/scores";
import { trainingCases } from "../reflect";
import { fitToDecide, GROUP_CASES, isOutage, POOL_FAILURES, rotation } from "./rules";

/** The trials that the rest of an epoch needs to be worth its sample: a screen, and three groups of a race. */
const CASES_KEPT_BACK = 64;

export type Sample = Pick<Search, "cursor" | "pool"> & {
  /** Worst first. One from an earlier epoch has the answer of the documents that were then the best. */
  failures: Failure[];
  /** These two are of the cases tried in this epoch, and null when the pool was full already. */
  score: Score | null;
  passRate: number | null;
};

async function failuresIn(context: StepContext, pool: Search["pool"]): Promise<Failure[]> {
  const hashes = new Map(pool.map(({ caseId, hash }) => [caseId, hash]));
  const trials: Trial[] = [];
  for (const hash of new Set(hashes.values())) {
    const judged = [...(await judgedTrials(context, hash)).values()];
    trials.push(...judged.filter(({ caseId }) => hashes.get(caseId) === hash));
  }
  // The journal gives trials in no set order, and the first of equally bad answers is the one shown.
  trials.sort((a, b) => (a.callKey < b.callKey ? -1 : 1));
  return context.evaluator.failures(
    trainingCases(context).filter(({ id }) => hashes.has(id)),
    trials,
  );
}

/** Tries training cases in rotation, only until the pool of failures is full. */
export async function sample(
  { search, best, callsSpent, config }: RunState,
  context: StepContext,
): Promise<Sample> {
  const { evaluator, epoch, budget } = context;
  const train = trainingCases(context);
  const room = budget.limits.calls - callsSpent - (CASES_KEPT_BACK + GROUP_CASES) * mostCallsPerCase(config);
  const tried: TrainingCase[] = [];
  const trials: Trial[] = [];
  let { pool } = search;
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
    for (const trial of made.trials) if (trial.epoch === epoch) calls += twice.has(trial.caseId) ? 2 : 1;

    const judged = caseScores(made.trials);
    const failing = evaluator
      .failures(group, made.trials)
      .map(({ testCase }) => ({ caseId: testCase.id, hash: best.hash }));
    pool = [...pool.filter(({ caseId }) => !judged.has(caseId)), ...failing];
    failed += failing.length;
    const endsEmpty = tried.length === train.length && pool.length === 0;
    const mayStop = endsEmpty || (judged.size < group.length && isOutage(trials));
    if (mayStop && !fitToDecide(context, trials, tried.length)) throw pause(context, tried, trials);
  }

  const score = tried.length > 0 ? evaluator.score(tried, trials) : null;
  return {
    cursor: (search.cursor + tried.length) % train.length,
    pool,
    failures: await failuresIn(context, pool),
    score,
    passRate: score?.cases ? 1 - failed / score.cases : null,
  };
}
