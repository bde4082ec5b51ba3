import type { Halt } from "./ports";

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
  /** The call budget, or the spending limit. */
  readonly limit: "budget" | "cost";

  constructor(limit: "budget" | "cost") {
    super(`The run reached its ${limit} limit.`);
    this.limit = limit;
  }
}
