import { GRADING_RULES } from "../graders/rules";
import { epochsTaken } from "../search/folds/position";
import { STATE_VERSION } from "../search/state";
import { contextOf } from "../trials/context";
import { runControls } from "../trials/control";
import { BudgetError, type Halt, haltOf } from "../trials/halt";
import { leastReservation } from "../trials/money/reply-limit";
import type { Ports } from "../trials/ports";
import { type Advance, procedureFor, type RunState } from "./config";
import type { RunStore } from "./store";

async function work(state: RunState, ports: Ports): Promise<Advance> {
  const run = state.phase === "done" ? undefined : procedureFor(state.config)[state.phase];
  if (!run) throw new Error(`This run has no step to take in its ${state.phase} phase.`);
  try {
    const context = contextOf(state, ports);
    const hopeless =
      state.config.method !== null && leastReservation(state.config) > context.budget.limits.usd;
    if (state.phase === "baseline" && hopeless) throw new BudgetError("cost");
    if (state.phase === "baseline" && !state.config.routes) await runControls(context, state.original);
    const advance = await run(state, context);
    return { ...advance, state: { ...advance.state, config: state.config } };
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    return { state: { ...state, stop: error.limit }, record: null, candidates: [] };
  }
}

function moveOn({ state, record }: Advance): RunState {
  if (state.phase === "verdict") return { ...state, phase: "done" };
  const epoch = record?.epoch ?? state.epoch;
  const stop = state.stop ?? (epochsTaken({ ...state, epoch }) >= state.config.epochs ? "max-epochs" : null);
  return { ...state, epoch, stop, phase: stop === null ? "epoch" : "verdict" };
}

/** Takes one step of a run: the baseline, one epoch or the verdict. It never changes `state`. */
export async function step(state: RunState, ports: Ports): Promise<StepResult> {
  if (state.version !== STATE_VERSION || state.rules !== GRADING_RULES) {
    const reason = "This run was saved by a newer Whetstone. Upgrade, then resume it.";
    return { kind: "failed", reason };
  }
  try {
    const advance = await work(state, ports);
    return { kind: "advanced", ...advance, state: { ...moveOn(advance), callsSpent: ports.journal.spent() } };
  } catch (error) {
    return haltOf(error);
  }
}

/** Takes steps until the run is done or halts. `halt` is null when it is done. */
export async function runToEnd(
  from: RunState,
  ports: Ports & { journal: RunStore },
  onAdvance?: (advance: Advance) => void | Promise<void>,
): Promise<{ state: RunState; halt: Halt | null }> {
  let state = from;
  while (state.phase !== "done") {
    const result = await step(state, ports);
    await ports.journal.commit(result);
    if (result.kind !== "advanced") return { state, halt: result };
    state = result.state;
    await onAdvance?.(result);
  }
  return { state, halt: null };
}

export type StepResult = ({ kind: "advanced" } & Advance) | Halt;
