import { Ledger } from "../trials/money/ledger";
import type { LossCause } from "../trials/money/losses";
import type { Call, CallStart, Trial } from "../trials/records";
import { type CallGroup, sumUsage, type Usage } from "../trials/usage";
import type { Advance } from "./config";
import type { StepResult } from "./step";
import type { RunStore } from "./store";

/** Keeps a run in this process's memory. */
export class MemoryStore implements RunStore {
  readonly ledger = new Ledger();
  /** The steps that have advanced, in order. */
  readonly steps: Advance[] = [];
  /** The calls in flight that the budget has not counted before. */
  readonly #open = new Map<string, CallStart>();
  readonly #calls = new Map<string, Call>();
  readonly #episodes = new Map<string, Call>();
  readonly #trials = new Map<string, Trial>();
  /** Answers that were paid for and must not be replayed, because their keys will be asked again. */
  readonly #setAside: Call[] = [];

  spentUsd(): number {
    return this.ledger.heldUsd;
  }

  spent(): number {
    return this.#open.size + this.#calls.size + this.#setAside.length;
  }

  call(key: string): Call | undefined {
    return this.#calls.get(key) ?? this.#episodes.get(key);
  }

  async trials(documentsHash: string): Promise<Trial[]> {
    return this.allTrials().filter((trial) => trial.documentsHash === documentsHash);
  }

  begin(call: CallStart): void {
    if (!this.#calls.has(call.key)) this.#open.set(call.key, call);
    this.ledger.begin(call);
  }

  /** This store does not survive a crash, so there is nothing to save before a request. */
  async send(_call: CallStart): Promise<void> {}

  unanswered(call: Pick<CallStart, "key" | "reservedUsd">, cause: LossCause | null): void {
    if (cause) this.ledger.lose(call, cause);
  }

  abandon(call: CallStart): void {
    this.#open.delete(call.key);
    this.ledger.abandon(call);
  }

  finish(call: Call): void {
    this.#open.delete(call.key);
    this.#calls.set(call.key, call);
    this.ledger.finish(call);
  }

  saveEpisode(episode: Call): void {
    this.#episodes.set(episode.key, episode);
  }

  saveTrial(trial: Trial): void {
    this.#trials.set(trial.callKey, trial);
  }

  async commit(result: StepResult): Promise<void> {
    if (result.kind === "advanced") this.steps.push(result);
  }

  /** Makes the run ask for this key again. An answer still counts as spent, and a failed call does not. */
  protected forget(key: string): void {
    const call = this.#calls.get(key);
    if (call?.result.kind === "answered") this.#setAside.push(call);
    this.#calls.delete(key);
    this.#episodes.delete(key);
  }

  protected forgetTrial(key: string): void {
    this.#trials.delete(key);
  }

  allCalls(): Call[] {
    return [...this.#setAside, ...this.#calls.values()];
  }

  allTrials(): Trial[] {
    return [...this.#trials.values()];
  }

  usage(): Usage {
    const groups = new Map<string, CallGroup>();
    const calls: (CallStart & Partial<Call>)[] = [...this.allCalls(), ...this.#open.values()];
    for (const { role, epoch, purpose, result, costUsd } of calls) {
      const name = `${role} ${epoch} ${purpose}`;
      const group = groups.get(name) ?? {
        role,
        epoch,
        purpose,
        calls: 0,
        input: 0,
        output: 0,
        cost: 0,
        counted: true,
        priced: true,
      };
      groups.set(name, group);
      group.calls += 1;
      if (result?.kind !== "answered") continue;
      group.input += result.inputTokens ?? 0;
      group.output += result.outputTokens ?? 0;
      group.cost += costUsd ?? 0;
      group.counted &&= result.inputTokens !== null && result.outputTokens !== null;
      group.priced &&= costUsd !== null;
    }
    const trials = { judged: 0, unjudged: 0 };
    for (const { outcome } of this.#trials.values()) trials[outcome.kind] += 1;
    return sumUsage([...groups.values()], { trials, lost: this.ledger.lost });
  }
}
