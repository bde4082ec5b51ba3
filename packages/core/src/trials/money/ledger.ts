import type { Call, CallStart } from "../records";
import { type LossCause, type Losses, NO_LOSSES } from "./losses";

/** A journal's running totals of money: what is spent, what is reserved, and what is lost. */
export class Ledger {
  readonly #open = new Map<string, number>();
  readonly #overruns: Map<string, number>;
  #settledUsd: number;
  #lost: Losses;

  constructor(settledUsd = 0, lost = NO_LOSSES, overruns: Iterable<[string, number]> = []) {
    this.#overruns = new Map(overruns);
    this.#settledUsd = settledUsd;
    this.#lost = lost;
  }

  /** What the finished calls cost. An answer whose tokens were not counted keeps its reservation. */
  get settledUsd(): number {
    return this.#settledUsd;
  }

  get lost(): Losses {
    return this.#lost;
  }

  /** The cost of the finished calls, plus the reservations of those under way. Lost requests are left out. */
  get heldUsd(): number {
    return [...this.#open.values()].reduce((sum, held) => sum + held, this.#settledUsd);
  }

  /**
   * The cost of this model's most expensive call that exceeded its reservation, or 0. Some providers let reasoning run
   * past the limit on a reply.
   */
  overrunUsd(model: string): number {
    return this.#overruns.get(model) ?? 0;
  }

  begin({ key, reservedUsd }: CallStart): void {
    this.#open.set(key, reservedUsd);
  }

  lose({ reservedUsd }: Pick<CallStart, "reservedUsd">, cause: LossCause): void {
    this.#lost = { ...this.#lost, [cause]: this.#lost[cause] + 1, usd: this.#lost.usd + reservedUsd };
  }

  abandon({ key }: CallStart): void {
    this.#open.delete(key);
  }

  finish({ key, model, result, costUsd, reservedUsd }: Call): void {
    if (costUsd !== null && costUsd > Math.max(reservedUsd, this.overrunUsd(model)))
      this.#overruns.set(model, costUsd);
    this.#open.delete(key);
    if (result.kind === "answered") this.#settledUsd += costUsd ?? reservedUsd;
  }
}
