import { counted, dollars } from "../../numbers";
import { ROUNDING_USD } from "../budget";
import type { TrialConfig } from "../config";
import { HaltError, type Limit } from "../halt";
import type { Spending } from "../journal";
import type { CallStart } from "../records";
import { describeLosses } from "./losses";

export type GuardedLimits = Pick<TrialConfig, "budgetSetByUser" | "maxCalls" | "maxCostUsd" | "timeoutMs">;

const paused = (limit: Limit, reason: string): HaltError => new HaltError({ kind: "paused", limit, reason });

/**
 * Keeps all that a provider may bill, including lost requests, within the limits that a person set. A run makes its
 * decisions as if nothing had been lost, so that a fault cannot change its result or end it. When lost requests leave
 * no room for the next one, this pauses the run, and a person can raise the limit.
 */
export class LossGuard {
  readonly #config: GuardedLimits;
  readonly #journal: Spending;
  /** What each request in flight has reserved, by its call. Runs that share a guard may use the same keys. */
  readonly #inFlight = new Map<CallStart, number>();
  readonly #waiting: (() => void)[] = [];

  constructor(config: GuardedLimits, journal: Spending) {
    this.#config = config;
    this.#journal = journal;
  }

  /** Throws when interrupted calls have used up the rest of a call budget that a person set. */
  admitCall(): void {
    const { budgetSetByUser, maxCalls } = this.#config;
    const [made, { interrupted }] = [this.#journal.spent(), this.#journal.ledger.lost];
    if (!budgetSetByUser || made + interrupted < maxCalls) return;
    throw paused(
      "budget",
      `The budget of ${counted(maxCalls, "call")} has no room for another. The run has made ${counted(made, "call")}, and ${counted(interrupted, "more was", "more were")} interrupted and may have been billed. Raise the call budget to go on.`,
    );
  }

  /** Waits until the spending limit covers one more request of this call. Throws when it never will. */
  async admitRequest(call: CallStart): Promise<void> {
    const { reservedUsd } = call;
    if (reservedUsd === 0) return;
    // A request usually costs far less than it reserved, so those in flight may still make room.
    while (!this.#covers(reservedUsd)) {
      if (this.#inFlight.size === 0) throw paused("cost", this.#whyNoRoom(reservedUsd));
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    this.#inFlight.set(call, reservedUsd);
  }

  /** Call it once the journal knows how the request ended. */
  release(call: CallStart): void {
    if (this.#inFlight.delete(call)) for (const wake of this.#waiting.splice(0)) wake();
  }

  #covers(reservedUsd: number): boolean {
    const { settledUsd, lost } = this.#journal.ledger;
    if (lost.usd === 0 || this.#config.maxCostUsd === null) return true;
    const billable = [...this.#inFlight.values()].reduce((sum, usd) => sum + usd, settledUsd + lost.usd);
    return billable + reservedUsd <= this.#config.maxCostUsd + ROUNDING_USD;
  }

  #whyNoRoom(reservedUsd: number): string {
    const { maxCostUsd, timeoutMs } = this.#config;
    const { settledUsd, lost } = this.#journal.ledger;
    const timeOut = lost.timedOut > 0 ? `the time-out, which is ${timeoutMs / 1000} s, and ` : "";
    return [
      `Lost requests leave no room under the spending limit of ${dollars(maxCostUsd)} for the next one, which can cost up to ${dollars(reservedUsd)}.`,
      `The run has spent ${dollars(settledUsd)}. ${describeLosses(lost)}`,
      `Raise ${timeOut}the spending limit to go on.`,
    ].join(" ");
  }
}
