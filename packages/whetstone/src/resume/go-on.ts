import type { RunCases, Tuning } from "@whetstone/core";
import { currentEpoch, goOn, judgeKey, limitReached, withLimits } from "@whetstone/core";

import type { Resumption } from "../folder/journal-file";
import type { FolderStore } from "../folder/store";

type Step = Pick<Resumption, "steps" | "state" | "plan" | "calls" | "trials">;

/** After a pause or a failure, the calls that went wrong in the unfinished step are made again. */
function toRetry(store: FolderStore): Pick<Step, "calls" | "trials"> {
  if (store.halt === null || store.halt.kind === "interrupted") return { calls: [], trials: [] };
  const epoch = currentEpoch(store.standing.state);
  const failed = store.allCalls().filter((call) => call.epoch === epoch && call.result.kind === "failed");
  const trials = store
    .allTrials()
    .flatMap((trial) => (trial.epoch === epoch && trial.outcome.kind === "unjudged" ? [trial.callKey] : []));
  // Where the judge replied and the trial is still unjudged, the reply may have been unreadable.
  const unread = trials
    .flatMap((key) => [judgeKey(key, 1), judgeKey(key, 2)])
    .filter((key) => store.call(key));
  return { calls: [...new Set([...failed.map(({ key }) => key), ...unread])], trials };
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
 * run has finished and no limit of it is being raised.
 */
export function stepToResume(store: FolderStore, cases: RunCases, tuning: Tuning): Step | null {
  const { state, plan } = store.standing;
  const { maxCalls, maxCostUsd, timeoutMs, workers = state.config.workers } = tuning;
  const limits = { maxCalls, maxCostUsd: maxCostUsd ?? undefined, timeoutMs };
  const stopped = { config: { ...state.config, workers }, cases, plan, state };
  if (state.phase !== "done") {
    const run = withLimits(stopped, limits);
    return { steps: store.steps.length, state: run.state, plan: run.plan, ...toRetry(store) };
  }

  const isSame =
    (maxCalls ?? state.config.maxCalls) === state.config.maxCalls &&
    (maxCostUsd ?? state.config.maxCostUsd) === state.config.maxCostUsd;
  if (limitReached(state) === null || isSame) return null;
  const steps = stepsBeforeLimit(store);
  const from = store.steps[steps - 1]?.state ?? store.header.state;
  const run = goOn(
    stopped,
    limits,
    { hasBaseline: steps > 0, calls: store.spent(), usd: store.spentUsd() },
    from,
  );
  return { steps, state: run.state, plan: run.plan, calls: [], trials: [] };
}
