import { InterruptedError } from "../errors";
import type { Score } from "../stats/score";

/** Unwinds a step that cannot go on. `step` turns it into its result. */
export class HaltError extends Error {
  override name = "HaltError";
  readonly halt: Halt;

  constructor(halt: Halt) {
    super(`The step halted: ${halt.kind}.`);
    this.halt = halt;
  }
}

/** Ends a step whose next call the budget does not cover. The run then finishes with the best version so far. */
export class BudgetError extends Error {
  override name = "BudgetError";
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(`The run reached its ${limit} limit.`);
    this.limit = limit;
  }
}

/** The call budget, or the spending limit. */
export type Limit = "budget" | "cost";

/** Why a step ended early. The state is unchanged, so taking the step again replays the journal and continues. */
export type Halt =
  | { kind: "interrupted" }
  /**
   * The run can be resumed later. When under 80% of a measurement was judged, `score` has its counts and no mean. When
   * lost requests have used up a limit, `limit` names it.
   */
  | { kind: "paused"; reason: string; score?: Score; limit?: Limit }
  /** The provider refused the key, the model or the account. */
  | { kind: "failed"; reason: string };

/** The halt that an error stands for. Any other error is a fault, and is thrown again. */
export function haltOf(error: unknown): Halt {
  if (error instanceof InterruptedError) return { kind: "interrupted" };
  if (error instanceof HaltError) return error.halt;
  throw error;
}
