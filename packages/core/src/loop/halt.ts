import type { Halt, Limit } from "./ports";

/** Unwinds a step that cannot go on. `step` turns it into its result. */
export class HaltError extends Error {
  override name = "HaltError";
  readonly halt: Halt;

  constructor(halt: Halt) {
    super(`The step halted: ${halt.kind}.`);
    this.halt = halt;
  }
}

/** Unwinds a step whose next call the budget does not cover. The run then ends with its best. */
export class BudgetError extends Error {
  override name = "BudgetError";
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(`The run reached its ${limit} limit.`);
    this.limit = limit;
  }
}
