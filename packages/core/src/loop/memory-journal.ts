import type { Journal } from "./ports";
import type { Call, CallStart, Role, Trial } from "./records";

/** What a run has used. */
export type Usage = {
  /** The calls begun, by role. The retry of a failed request is not another call. */
  calls: Record<Role, number>;
  trials: { judged: number; unjudged: number };
};

/** The journal of a run that lives and ends in one process. */
export class MemoryJournal implements Journal {
  readonly #begun = new Map<string, Role>();
  readonly #calls = new Map<string, Call>();
  readonly #trials = new Map<string, Trial>();

  spent(): number {
    return this.#begun.size;
  }

  call(key: string): Call | undefined {
    return this.#calls.get(key);
  }

  async trials(documentsHash: string): Promise<Trial[]> {
    return this.allTrials().filter((trial) => trial.documentsHash === documentsHash);
  }

  async begin({ key, role }: CallStart): Promise<void> {
    this.#begun.set(key, role);
  }

  finish(call: Call): void {
    this.#calls.set(call.key, call);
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
    return { calls, trials };
  }
}
