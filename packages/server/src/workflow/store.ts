import { setImmediate } from "node:timers/promises";
import {
  type Call,
  type CallStart,
  judgeKey,
  Ledger,
  type LossCause,
  type Losses,
  type RunStore,
  type StepResult,
  type Trial,
} from "@whetstone/core";

import { commitStep } from "./commit";
import { inBatches, type OpenCall, readCalls, readTrials, type Spent, writeBatch } from "./journal-rows";
import type { Lease } from "./lease";
import type { Storage } from "./storage";

const MOST_UNSAVED = 2000;

const trialKeyOf = (key: string): string => key.split(":", 1).join();

type Opening = {
  epoch: number;
  callsMade: number;
  /** How many of those calls the budget does not count. */
  forgiven: number;
  spent: Spent;
  lost: Losses;
};

/** Keeps one step of a run in Postgres. Whatever arrives while a batch is being written goes into the next batch. */
export class PostgresStore implements RunStore {
  readonly ledger: Ledger;
  readonly #storage: Storage;
  readonly #lease: Lease;
  readonly #finished = new Map<string, Call>();
  /** The finished turns of each episode that has no answer yet, by the episode's key and then their own. */
  readonly #turns = new Map<string, Map<string, Call>>();
  readonly #forgiven: number;
  readonly #unsavedCalls = new Map<string, Call | OpenCall>();
  readonly #unsavedTrials = new Map<string, Trial>();
  #callsMade: number;
  #writing: Promise<void> = Promise.resolve();
  #nextBatch: Promise<void> | null = null;

  private constructor(storage: Storage, lease: Lease, opening: Opening, calls: readonly Call[]) {
    this.#storage = storage;
    this.#lease = lease;
    for (const call of calls) this.#keep(call);
    this.#callsMade = opening.callsMade;
    this.#forgiven = opening.forgiven;
    this.ledger = new Ledger(opening.spent.usd, opening.lost, opening.spent.overruns);
  }

  static async open(storage: Storage, lease: Lease, opening: Opening): Promise<PostgresStore> {
    const calls = await storage((db) => readCalls(db, lease, opening.epoch));
    return new PostgresStore(storage, lease, opening, calls);
  }

  spent(): number {
    return this.#callsMade - this.#forgiven;
  }

  spentUsd(): number {
    return this.ledger.heldUsd;
  }

  call(key: string): Call | undefined {
    return this.#finished.get(key) ?? this.#turns.get(trialKeyOf(key))?.get(key);
  }

  async trials(documentsHash: string): Promise<Trial[]> {
    await this.flush();
    return this.#storage((db) => readTrials(db, this.#lease, documentsHash));
  }

  begin(call: CallStart): void {
    if (!this.call(call.key)) this.#callsMade += 1;
    this.ledger.begin(call);
  }

  send(call: CallStart): Promise<void> {
    this.#unsavedCalls.set(call.key, { ...call, inFlight: true });
    return this.flush();
  }

  unanswered(call: CallStart, cause: LossCause | null): void {
    if (cause) this.ledger.lose(call, cause);
    this.#unsavedCalls.set(call.key, { ...call, inFlight: false });
    void this.flush();
  }

  /** If the call has a row, that row is deleted when the lease is released. */
  abandon(call: CallStart): void {
    if (!this.call(call.key)) this.#callsMade -= 1;
    this.ledger.abandon(call);
  }

  finish(call: Call): void {
    this.#keep(call);
    this.ledger.finish(call);
    this.#unsavedCalls.set(call.key, call);
    void this.flush();
  }

  saveEpisode(episode: Call): void {
    this.#keep(episode);
    if (episode.result.kind === "answered") this.#turns.delete(episode.key);
    this.#unsavedCalls.set(episode.key, episode);
    void this.flush();
  }

  saveTrial(trial: Trial): void {
    const { callKey, outcome } = trial;
    // A judged trial is never made again, so its transcript is let go, and so are the judge's prompts that quote it.
    if (outcome.kind === "judged" && outcome.work) {
      for (const key of [callKey, judgeKey(callKey, 1), judgeKey(callKey, 2)]) this.#finished.delete(key);
    }
    this.#unsavedTrials.set(trial.callKey, trial);
    void this.flush();
  }

  /** Gives the lease back in the same transaction, and says whether the run has another step to take. */
  commit(result: StepResult): Promise<"more" | "done"> {
    return this.#storage((db) => commitStep(db, this.#lease, result));
  }

  /**
   * Waits only when writes to the database are far behind. It is for targets that send no request, and so never wait
   * for a write otherwise.
   */
  async keepUp(): Promise<void> {
    if (this.#unsavedCalls.size > MOST_UNSAVED) await this.flush();
  }

  /** Resolves once everything recorded so far is saved. The rows of a failed batch are kept for the next one. */
  flush(): Promise<void> {
    if (!this.#nextBatch) {
      // Waiting a turn lets a worker's answer, its trial and its next reservation share one statement.
      this.#nextBatch = this.#writing.then(() => setImmediate()).then(() => this.#write());
      this.#writing = this.#nextBatch.catch(() => undefined);
    }
    return this.#nextBatch;
  }

  #keep(call: Call): void {
    if (call.part !== "turn") return void this.#finished.set(call.key, call);
    const episodeKey = trialKeyOf(call.key);
    this.#turns.set(episodeKey, (this.#turns.get(episodeKey) ?? new Map()).set(call.key, call));
  }

  async #write(): Promise<void> {
    this.#nextBatch = null;
    const calls = [...this.#unsavedCalls.values()];
    const trials = [...this.#unsavedTrials.values()];
    const totals = { callsMade: this.#callsMade, lost: this.ledger.lost };
    for (const batch of inBatches(calls, trials)) {
      await this.#storage((db) => writeBatch(db, this.#lease, batch, totals));
    }
    for (const call of calls) {
      if (this.#unsavedCalls.get(call.key) === call) this.#unsavedCalls.delete(call.key);
    }
    for (const { callKey } of trials) this.#unsavedTrials.delete(callKey);
  }
}
