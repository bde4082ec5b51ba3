import { KEYWORD_ROUTER } from "../model";
import type { RunConfig } from "./config";
import { BudgetError } from "./halt";
import type { Journal } from "./ports";
import type { RunState } from "./state";

/** The part of a budget that the search leaves for the verdict, at the most. */
export const VERDICT_SHARE = 1 / 5;
/** Sums of prices differ in their last bits with the order in which calls end. */
export const ROUNDING_USD = 1e-12;

/** Whether every call is a built-in one, which only a budget that someone set holds back. */
export function isFree({ budgetSetByUser, optimizer, judge, targets }: RunConfig): boolean {
  return !budgetSetByUser && optimizer === null && !judge && targets.every((name) => name === KEYWORD_ROUTER);
}

export type Limits = { calls: number; usd: number };

/** How much may have been spent by the end of a phase. */
export function limitsOf({ maxCalls, maxCostUsd, heldCalls }: RunConfig, phase: RunState["phase"]): Limits {
  const usd = maxCostUsd ?? Number.POSITIVE_INFINITY;
  if (phase === "verdict" || heldCalls === 0) return { calls: maxCalls, usd };
  return { calls: maxCalls - heldCalls, usd: usd * (1 - VERDICT_SHARE) };
}

type Wanted = {
  /** It is asked when the call's turn comes, since the calls before it can show that it must be more. */
  reserve(): number;
  /** False for a failed call that is tried again, which has been counted. */
  isNew: boolean;
};

/** Lets a step's calls start, in the order that they ask, while its limits cover them. It leaves lost requests to `LossGuard`. */
export class Budget {
  readonly limits: Limits;
  readonly #journal: Journal;
  readonly #inFlight = new Set<Promise<unknown>>();
  #queue: Promise<unknown> = Promise.resolve();
  #outOfMoney = false;

  constructor(journal: Journal, limits: Limits) {
    this.#journal = journal;
    this.limits = limits;
  }

  /** `start` must enter the call in the journal before it first waits. Throws a `BudgetError` in its place. */
  async run<Result>(wanted: Wanted, start: (reservedUsd: number) => Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(async () => {
      // A call usually costs far less than it reserved. Waiting for that gives any number of workers the same run.
      while (!this.#covers(wanted) && this.#inFlight.size > 0) await Promise.race(this.#inFlight);
      this.#outOfMoney ||= !this.#covers(wanted);
      if (this.#outOfMoney) throw new BudgetError("cost");
      if (wanted.isNew && this.#journal.spent() >= this.limits.calls) throw new BudgetError("budget");
      const call = start(wanted.reserve());
      const ended: Promise<unknown> = call.catch(() => undefined).finally(() => this.#inFlight.delete(ended));
      this.#inFlight.add(ended);
      return { call };
    });
    this.#queue = turn.catch(() => undefined);
    return (await turn).call;
  }

  #covers({ reserve }: Wanted): boolean {
    const reservedUsd = reserve();
    return reservedUsd === 0 || this.#journal.spentUsd() + reservedUsd <= this.limits.usd + ROUNDING_USD;
  }
}
