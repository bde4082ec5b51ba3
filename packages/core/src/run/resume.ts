import { InputError } from "../errors";
import { counted, dollars } from "../numbers";
import { epochsTaken } from "../search/folds/position";
import { sealsCases } from "../search/presets";
import { limitsOf } from "../trials/budget";
import { leastReservation } from "../trials/money/reply-limit";
import type { RunConfig, RunState } from "./config";
import { limitReached } from "./limit-reached";
import { leastCallsOf, type PlannedRun, withCallBudget, workloadOf } from "./plan";

/** What a person may change when they resume a run. A value that is left out stays as it is. */
export type NewLimits = { maxCalls?: number; maxCostUsd?: number; timeoutMs?: number };

/** A run's state, with the plan and the cases that go with it. */
export type StoppedRun = PlannedRun & { state: RunState };

function checkRaised({ maxCalls, maxCostUsd }: RunConfig, limits: NewLimits): void {
  if (limits.maxCalls !== undefined && limits.maxCalls < maxCalls) {
    throw new InputError(`The call budget can only be raised. Give at least ${counted(maxCalls, "call")}.`);
  }
  if (limits.maxCostUsd === undefined) return;
  if (maxCostUsd === null) throw new InputError("This run has no spending limit to raise. Leave it out.");
  if (limits.maxCostUsd < maxCostUsd) {
    throw new InputError(`The spending limit can only be raised. Give at least ${dollars(maxCostUsd)}.`);
  }
}

/** Applies new limits. A verdict that has begun keeps its cases, so that a new budget cannot change what it tests. */
export function withLimits(
  run: StoppedRun,
  limits: NewLimits,
  keepsVerdict = run.state.phase === "verdict",
): StoppedRun {
  checkRaised(run.config, limits);
  const { state } = run;
  const { maxCalls = run.config.maxCalls, maxCostUsd = run.config.maxCostUsd } = limits;
  const changed = {
    ...run,
    config: { ...run.config, maxCostUsd, timeoutMs: limits.timeoutMs ?? run.config.timeoutMs },
  };
  const planned =
    maxCalls === run.config.maxCalls ? changed : withCallBudget(changed, maxCalls, keepsVerdict);
  return { ...planned, state: { ...state, config: planned.config } };
}

/** What a finished run's journal holds. */
type Used = {
  /** Whether its baseline ended. */
  hasBaseline: boolean;
  /** The calls made, except those of an epoch that a limit cut short and that will now be taken again. */
  calls: number;
  usd: number;
};

/** Refuses limits under which the search would stop again at once, and open the sealed cases again for nothing. */
function checkRoomToSearch(run: StoppedRun, used: Used): void {
  const { config } = run;
  const leastCalls = used.calls + leastCallsOf(config, workloadOf(config, run.cases));
  if (leastCalls > config.maxCalls) {
    throw new InputError(
      `A budget of ${counted(config.maxCalls, "call")} does not cover another epoch and the verdict. That takes at least ${counted(leastCalls, "call")}.`,
    );
  }
  const leastUsd = used.usd + leastReservation(config);
  const searchUsd = limitsOf(config, "epoch").usd;
  if (config.maxCostUsd !== null && leastUsd > searchUsd) {
    throw new InputError(
      `A spending limit of ${dollars(config.maxCostUsd)} does not cover another epoch and the verdict. That takes more than ${dollars((leastUsd * config.maxCostUsd) / searchUsd)}.`,
    );
  }
}

/** The state at the step that a limit cut short, without the results that came after it. */
function rewound(state: RunState, { hasBaseline, calls }: Used): RunState {
  const { config, stop } = state;
  const open = {
    ...state,
    verdict: null,
    paired: null,
    measurement: null,
    onTheseCases: undefined,
    worths: undefined,
    callsSpent: calls,
  };
  if (stop !== "cost" && stop !== "budget") return { ...open, phase: "verdict" };
  if (config.method === null || !hasBaseline) return { ...open, phase: "baseline", stop: null };
  if (epochsTaken(state) >= config.epochs) return { ...open, phase: "verdict", stop: "max-epochs" };
  return { ...open, phase: "epoch", stop: null };
}

/**
 * Prepares a run that ended at a limit to continue under a higher one. Throws an `InputError` when it
 * cannot. A store that keeps every step's state passes the state to go back to as `from`. Otherwise the run
 * continues after its last epoch.
 */
export function goOn(
  ended: StoppedRun,
  limits: NewLimits,
  used: Used,
  from = rewound(ended.state, used),
): StoppedRun {
  const reached = limitReached(ended.state);
  const { maxCalls, maxCostUsd } = ended.config;
  if (reached === "budget" && (limits.maxCalls ?? 0) <= maxCalls) {
    throw new InputError(`The run reached its budget of ${counted(maxCalls, "call")}. Give a higher one.`);
  }
  if (reached === "cost" && (limits.maxCostUsd ?? 0) <= (maxCostUsd ?? 0)) {
    throw new InputError(`The run reached its spending limit of ${dollars(maxCostUsd)}. Give a higher one.`);
  }
  const run = withLimits({ ...ended, state: from }, limits);
  if (sealsCases(run.config) && run.state.phase !== "verdict") checkRoomToSearch(run, used);
  return run;
}
