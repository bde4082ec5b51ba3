import {
  currentEpoch,
  goOn,
  judgeKey,
  limitReached,
  type ModelErrorKind,
  type RunCases,
  type StoppedRun,
  type Tuning,
  withLimits,
} from "@whetstone/core";

import type { Resumption } from "../folder/journal-file";
import type { FolderStore } from "../folder/store";

type Step = Pick<Resumption, "steps" | "state" | "plan" | "calls" | "trials">;

/** The keys of an epoch's calls that failed, in any way or in this one. */
function failedCalls(store: FolderStore, during: number, kind?: ModelErrorKind): string[] {
  return store
    .allCalls()
    .flatMap(({ key, epoch, result }) =>
      epoch === during && result.kind === "failed" && (kind ?? result.errorKind) === result.errorKind
        ? [key]
        : [],
    );
}

/** After a pause or a failure, the calls that went wrong in the unfinished step are made again. */
function toRetry(store: FolderStore): Pick<Step, "calls" | "trials"> {
  if (store.halt === null || store.halt.kind === "interrupted") return { calls: [], trials: [] };
  const epoch = currentEpoch(store.standing.state);
  const trials = store
    .allTrials()
    .flatMap((trial) => (trial.epoch === epoch && trial.outcome.kind === "unjudged" ? [trial.callKey] : []));
  // Where the judge replied and the trial is still unjudged, the reply may have been unreadable.
  const unread = trials
    .flatMap((key) => [judgeKey(key, 1), judgeKey(key, 2)])
    .filter((key) => store.call(key));
  return { calls: [...new Set([...failedCalls(store, epoch), ...unread])], trials };
}

/** How many of the run's steps went exactly as they would have under any higher limit. */
function stepsBeforeLimit({ steps }: FolderStore): number {
  const first = steps.findIndex(
    ({ state, economised }) => economised || state.stop === "budget" || state.stop === "cost",
  );
  // Otherwise it was the last step, the verdict, that the limit cut short.
  return first === -1 ? steps.length - 1 : first;
}

/**
 * Where a run goes on from. One that ended at a limit goes back to the first step that the limit affected, and takes
 * it again from the journal, so that it ends as a run that had the higher limit from its start would. Null when the
 * run has finished, and going on could not change its result.
 */
export function stepToResume(store: FolderStore, cases: RunCases, tuning: Tuning): Step | null {
  const { state, plan } = store.standing;
  const { maxCalls, maxCostUsd, timeoutMs, workers = state.config.workers } = tuning;
  const limits = { maxCalls, maxCostUsd: maxCostUsd ?? undefined, timeoutMs };
  const stopped = { config: { ...state.config, workers }, cases, plan, state };
  if (state.phase !== "done") {
    const retry = toRetry(store);
    // The default budget only means "enough for the plan", so it grows by the answers that are asked for again.
    const again = state.config.budgetSetByUser
      ? 0
      : retry.calls.filter((key) => store.call(key)?.result.kind === "answered").length;
    const run = withLimits(
      { ...stopped, config: { ...stopped.config, maxCalls: state.config.maxCalls + again } },
      limits,
    );
    return { steps: store.steps.length, state: run.state, plan: run.plan, ...retry };
  }

  const { config } = state;
  const isRaised =
    (maxCalls ?? config.maxCalls) !== config.maxCalls ||
    (maxCostUsd ?? config.maxCostUsd) !== config.maxCostUsd;
  const steps = stepsBeforeLimit(store);
  const from = store.steps[steps - 1]?.state ?? store.header.state;
  const toStep = (run: StoppedRun): Step => ({
    steps,
    state: run.state,
    plan: run.plan,
    calls: [],
    trials: [],
  });
  if (isRaised && limitReached(state) !== null) {
    return toStep(
      goOn(stopped, limits, { hasBaseline: steps > 0, calls: store.spent(), usd: store.spentUsd() }, from),
    );
  }
  if (config.method !== null && (maxCalls ?? config.maxCalls) !== config.maxCalls) {
    // A budget that did not end the run may still have made it sample less, or left sealed cases out of its verdict.
    const run = withLimits({ ...stopped, state: from }, limits, false);
    const changesVerdict =
      run.config.verdictCases > config.verdictCases && state.best.hash !== state.original.hash;
    return from.phase !== "verdict" || changesVerdict ? toStep(run) : null;
  }

  // A measurement that an outage or a missing program left incomplete can be completed. A search has made its decisions without those trials.
  const calls =
    store.ended && config.method === null
      ? [...failedCalls(store, 0, "transient"), ...failedCalls(store, 0, "left-out")]
      : [];
  if (calls.length === 0) return null;
  return { ...toStep(withLimits({ ...stopped, state: store.header.state }, limits)), steps: 0, calls };
}
