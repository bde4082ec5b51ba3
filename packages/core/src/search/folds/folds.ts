import { FOLDS } from "../../limits";
import { VERDICT_SHARE } from "../../trials/budget";
import { trialsPerCase } from "../../trials/trials";
import { opensSealed } from "../auto/verdict";
import type { Unbudgeted } from "../config";
import { type Procedure, passCalls, type SplitSizes, type Workload } from "../procedure";
import { beginning, epochInFolds } from "./epoch";
import { LAST_SEARCH } from "./position";
import { pooledVerdict } from "./verdict";

/** The same work, with every case that the verdict tests counted as sealed. The rivals' queries are not among them. */
export function withAllTested({ rivalCases = [] }: Unbudgeted, work: Workload): Workload {
  const all = (sizes: SplitSizes, less: number): SplitSizes => ({
    ...sizes,
    sealed: sizes.train + sizes.validation + sizes.sealed - less,
  });
  return {
    ...{ ...work, ...all(work, rivalCases.length) },
    questions: all(work.questions, rivalCases.length),
    judged: all(work.judged, 0),
  };
}

/** The least budget for folds. The verdict's fifth of it tries every case twice, and the searches share the rest. */
export function callsForFolds(config: Unbudgeted, work: Workload): number {
  const { sealed } = passCalls(config, withAllTested(config, work));
  return Math.round((2 * sealed * trialsPerCase(config)) / VERDICT_SHARE);
}

/** The folds' searches have fewer cases and share trials, so all four usually take this many times the work of the last. */
const SEARCHES_WORTH = 2.5;

/** The limit on epochs holds for each search, so a plan counts it once for each. */
const ofAllSearches = <Config extends Unbudgeted>(config: Config): Config => ({
  ...config,
  epochs: config.epochs * LAST_SEARCH,
});

/**
 * Reaches a verdict on a set that is too small to seal a part of. It searches without each of three folds in turn, and
 * then on all the cases, which gives the best version. The verdict pools how each of the first three did on its fold.
 */
export function inFolds(inner: Procedure): Procedure {
  const { defaultBudget, allowVerdict, typical, epoch } = inner;
  if (!defaultBudget || !allowVerdict || !typical || !epoch)
    throw new Error(`This search cannot run in ${FOLDS} folds.`);
  return {
    ...inner,
    defaultBudget: (config, work) => defaultBudget(ofAllSearches(config), withAllTested(config, work)),
    allowVerdict: (config, work, maxCalls) => allowVerdict(config, withAllTested(config, work), maxCalls),
    plan: (config, work) => inner.plan(ofAllSearches(config), withAllTested(config, work)),
    typical(config, work, documents) {
      const last = typical(config, work, documents);
      return {
        ...last,
        trials: last.trials * SEARCHES_WORTH,
        optimizerCalls: last.optimizerCalls * SEARCHES_WORTH,
      };
    },

    async baseline(state, context) {
      const advance = await inner.baseline(state, context);
      const folds = { bests: [], began: beginning(0, context.ports.journal) };
      return { ...advance, state: { ...advance.state, folds } };
    },

    epoch: (state, context) => epochInFolds(epoch, state, context),

    async verdict(state, context) {
      if (!opensSealed(state)) return inner.verdict(state, context);
      return { state: await pooledVerdict(state, context), record: null, candidates: [] };
    },
  };
}
