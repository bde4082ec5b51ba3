import PQueue from "p-queue";

import { Budget } from "./budget";
import type { TrialConfig } from "./config";
import { HaltError, type Limit } from "./halt";
import type { Spending } from "./journal";
import { LossGuard } from "./money/loss-guard";
import { type Losses, NO_LOSSES } from "./money/losses";

/** One run's place among several that have the same limits and workers. */
export type Share = {
  budget: Budget;
  guard: LossGuard;
  /** Does the work once a worker is free. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Starts no further trial of any run, since a provider has refused the key, the model or the account. */
  failAll(reason: string): void;
  /** Tells the others that a limit has cut this run short. */
  reached(limit: Limit): void;
  /** Call it when the run has ended, so that its journal can be freed. What it spent still counts. */
  leave(): void;
};

type Asked = Partial<Pick<TrialConfig, "maxCalls" | "maxCostUsd">> &
  Pick<TrialConfig, "workers" | "timeoutMs">;

/** What several journals have spent, as it stands now. */
function totalOf(journals: Iterable<Spending>): Spending {
  let [calls, usd, settledUsd] = [0, 0, 0];
  const lost = { ...NO_LOSSES };
  for (const journal of journals) {
    calls += journal.spent();
    usd += journal.spentUsd();
    settledUsd += journal.ledger.settledUsd;
    for (const cause of Object.keys(lost) as (keyof Losses)[]) lost[cause] += journal.ledger.lost[cause];
  }
  return { spent: () => calls, spentUsd: () => usd, ledger: { settledUsd, lost } };
}

/** One call budget, one spending limit and one pool of workers, for runs that go on side by side in this process. */
export class SharedLimits {
  /** Why a provider refused to go on, if one did. */
  failure: string | null = null;
  /** The limit that has cut a run short, if one has. */
  ranOut: Limit | null = null;
  readonly #going = new Set<Spending>();
  #ended = totalOf([]);
  readonly #budget: Budget;
  readonly #guard: LossGuard;
  readonly #pool: PQueue;

  constructor({ maxCalls, maxCostUsd = null, workers, timeoutMs }: Asked) {
    const now = (): Spending => totalOf([this.#ended, ...this.#going]);
    const all: Spending = {
      spent: () => now().spent(),
      spentUsd: () => now().spentUsd(),
      get ledger() {
        return now().ledger;
      },
    };
    const calls = maxCalls ?? Number.POSITIVE_INFINITY;
    this.#budget = new Budget(all, { calls, usd: maxCostUsd ?? Number.POSITIVE_INFINITY });
    this.#guard = new LossGuard(
      { budgetSetByUser: maxCalls !== undefined, maxCalls: calls, maxCostUsd, timeoutMs },
      all,
    );
    this.#pool = new PQueue({ concurrency: workers });
  }

  /** A run with a lower `rank` gets a free worker first, so a budget that ends early leaves few runs half done. */
  join(journal: Spending, rank: number): Share {
    this.#going.add(journal);
    return {
      budget: this.#budget,
      guard: this.#guard,
      inTurn: (work) =>
        this.#pool.add(
          () => {
            if (this.failure !== null) throw new HaltError({ kind: "failed", reason: this.failure });
            return work();
          },
          { priority: -rank },
        ),
      failAll: (reason) => {
        this.failure ??= reason;
      },
      reached: (limit) => {
        this.ranOut ??= limit;
      },
      leave: () => {
        if (this.#going.delete(journal)) this.#ended = totalOf([this.#ended, journal]);
      },
    };
  }
}
