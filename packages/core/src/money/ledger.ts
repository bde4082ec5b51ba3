import type { Call, CallStart } from "../loop/records";

/** What a call counts for against a spending limit: its cost, or its reservation until that is known. */
function heldBy(call: Call | CallStart): number {
  if (!("result" in call)) return call.reservedUsd;
  return call.result.kind === "failed" ? 0 : (call.costUsd ?? call.reservedUsd);
}

/** A journal's running total of money. */
export class Ledger {
  readonly #open = new Map<string, number>();
  #settledUsd: number;

  constructor(settledUsd = 0) {
    this.#settledUsd = settledUsd;
  }

  begin(call: CallStart): void {
    this.#open.set(call.key, heldBy(call));
  }

  finish(call: Call): void {
    this.#open.delete(call.key);
    this.#settledUsd += heldBy(call);
  }

  totalUsd(): number {
    return [...this.#open.values()].reduce((sum, held) => sum + held, this.#settledUsd);
  }
}
