import type { TrialConfig } from "./config";
import { BudgetError } from "./halt";
import type { Spending } from "./journal";

/** The share of a budget that is usually set aside for the verdict. */
export const VERDICT_SHARE = 1 / 5;
/** Sums of prices differ in their last bits with the order in which calls end. */
export const ROUNDING_USD = 1e-12;

export type Limits = {
  calls: number;
  usd: number;
  /** No call starts once this much is spent. Unlike `usd`, it need not cover what the call reserves, which is far more than it costs. */
  shareUsd?: number;
};

/** What a run's next step does. */
export type Phase = "baseline" | "epoch" | "verdict" | "done";

/** How much may have been spent by the end of a phase. */
export function limitsOf(
  { maxCalls, maxCostUsd, heldCalls, heldShare = VERDICT_SHARE }: TrialConfig,
  phase: Phase,
): Limits {
  const usd = maxCostUsd ?? Number.POSITIVE_INFINITY;
  if (phase === "verdict" || heldCalls === 0) return { calls: maxCalls, usd };
  return { calls: maxCalls - heldCalls, usd: usd * (1 - heldShare) };
}

type Wanted = {
  /**
   * The dollars to set aside. It is computed when the call's turn comes, since earlier calls can
   * show that more is needed.
   */
  reserve(): number;
  /** False when a failed call is tried again, since that call has already been counted. */
  isNew: boolean;
};

/**
 * Starts a step's calls in the order in which they are requested, as long as the limits cover them. `LossGuard`
 * accounts for lost requests.
 */
export class Budget {
  readonly limits: Limits;
  readonly #journal: Spending;
  readonly #inFlight = new Set<Promise<unknown>>();
  #queue: Promise<unknown> = Promise.resolve();
  #outOfMoney = false;

  constructor(journal: Spending, limits: Limits) {
    this.#journal = journal;
    this.limits = limits;
  }

  /** What the limits still leave. */
  left(): Limits {
    return {
      calls: this.limits.calls - this.#journal.spent(),
      usd: Math.min(this.limits.usd, this.limits.shareUsd ?? this.limits.usd) - this.#journal.spentUsd(),
    };
  }

  /**
   * `start` must enter the call in the journal before its first `await`. Throws a `BudgetError` if
   * the call does not fit.
   */
  async run<Result>(wanted: Wanted, start: (reservedUsd: number) => Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(async () => {
      // A call usually costs far less than it reserved. Waiting for calls to end makes the run the same for
      // any number of workers.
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
    if (reservedUsd === 0) return true;
    const { usd, shareUsd = usd } = this.limits;
    const spentUsd = this.#journal.spentUsd();
    return spentUsd + reservedUsd <= usd + ROUNDING_USD && spentUsd <= shareUsd + ROUNDING_USD;
  }
}
