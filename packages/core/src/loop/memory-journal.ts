import { Ledger } from "../money/ledger";
import type { LossCause } from "../money/losses";
import type { Journal } from "./ports";
import type { Call, CallStart, Role, Trial } from "./records";
import { spendOf, stepOf, type Usage } from "./usage";

/** The journal of a run that lives and ends in one process. */
export class MemoryJournal implements Journal {
  readonly #begun = new Map<string, Role>();
  readonly #calls = new Map<string, Call>();
  readonly #trials = new Map<string, Trial>();
  readonly ledger = new Ledger();

  spentUsd(): number {
    return this.ledger.heldUsd;
  }

  spent(): number {
    return this.#begun.size;
  }

  call(key: string): Call | undefined {
    return this.#calls.get(key);
  }

  async trials(documentsHash: string): Promise<Trial[]> {
    return this.allTrials().filter((trial) => trial.documentsHash === documentsHash);
  }

  begin(call: CallStart): void {
    this.#begun.set(call.key, call.role);
    this.ledger.begin(call);
  }

  /** A crash ends this journal too, so there is nothing to save before a request. */
  async send(): Promise<void> {}

  unanswered(call: CallStart, cause: LossCause | null): void {
    if (cause) this.ledger.lose(call, cause);
  }

  abandon(call: CallStart): void {
    if (!this.#calls.has(call.key)) this.#begun.delete(call.key);
    this.ledger.abandon(call);
  }

  finish(call: Call): void {
    this.#calls.set(call.key, call);
    this.ledger.finish(call);
  }

  saveTrial(trial: Trial): void {
    this.#trials.set(trial.callKey, trial);
  }

  allCalls(): Call[] {
    return [...this.#calls.values()];
  }

  allTrials(): Trial[] {
    return [...this.#trials.values()];
  }

  usage(): Usage {
    const calls = { target: 0, optimizer: 0, judge: 0 };
    for (const role of this.#begun.values()) calls[role] += 1;
    const trials = { judged: 0, unjudged: 0 };
    for (const { outcome } of this.#trials.values()) trials[outcome.kind] += 1;
    const all = this.allCalls();
    const steps = [...new Set(all.map(stepOf))].map((step) => {
      const own = all.filter((call) => stepOf(call) === step);
      return [step, { ...spendOf(own), calls: own.length }] as const;
    });
    return { calls, trials, bySteps: Object.fromEntries(steps), lost: this.ledger.lost, ...spendOf(all) };
  }
}
