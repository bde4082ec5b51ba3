import { secondRoundHash } from "../search/second-round";
import { isLeftOut } from "../stats/scores";
import { TURN_MARK } from "../trials/call-target";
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
  /** The keys of each unfinished episode's turns, by the episode's key. */
  readonly #turns = new Map<string, string[]>();
  /** The turns of a finished episode are never replayed, so only their totals are kept. */
  readonly #folded = new Map<string, CallGroup>();
  #foldedCalls = 0;
  readonly #trials = new Map<string, Trial>();
  /** Answers that were paid for and must not be replayed, because their keys will be asked again. */
  readonly #setAside: Call[] = [];

  spentUsd(): number {
    return this.ledger.heldUsd;
  }

  spent(): number {
    return this.#open.size + this.#calls.size + this.#setAside.length + this.#foldedCalls;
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
    if (call.part !== "turn") return;
    const [episode = ""] = call.key.split(TURN_MARK);
    this.#turns.set(episode, [...(this.#turns.get(episode) ?? []), call.key]);
  }

  /** An episode with an answer takes the place of its turns, and has their cost. */
  saveEpisode(episode: Call): void {
    this.#episodes.set(episode.key, episode);
    if (episode.result.kind !== "answered") return;
    let costUsd: number | null = 0;
    for (const key of this.#turns.get(episode.key) ?? []) {
      const turn = this.#calls.get(key);
      if (!turn) continue;
      addToGroups(this.#folded, turn);
      this.#foldedCalls += 1;
      this.#calls.delete(key);
      if (turn.result.kind === "answered")
        costUsd = costUsd === null || turn.costUsd === null ? null : costUsd + turn.costUsd;
    }
    this.#turns.delete(episode.key);
    this.#episodes.set(episode.key, { ...episode, costUsd });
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

  /** A finished episode is here in place of its turns. */
  allCalls(): Call[] {
    return [...this.#setAside, ...this.#calls.values(), ...this.#episodes.values()];
  }

  allTrials(): Trial[] {
    return [...this.#trials.values()];
  }

  usage(): Usage {
    const groups = structuredClone(this.#folded);
    const calls = [...this.#setAside, ...this.#calls.values(), ...this.#open.values()];
    for (const call of calls) addToGroups(groups, call);
    const trials = { judged: 0, unjudged: 0 };
    for (const trial of this.#trials.values())
      if (!isLeftOut(trial) && !trial.documentsHash.endsWith(secondRoundHash("")))
        trials[trial.outcome.kind] += 1;
    return sumUsage([...groups.values()], { trials, lost: this.ledger.lost });
  }
}

function addToGroups(groups: Map<string, CallGroup>, call: CallStart & Partial<Call>): void {
  const { role, epoch, purpose, result, costUsd } = call;
  const name = `${role} ${epoch} ${purpose}`;
  const none = { calls: 0, input: 0, output: 0, cost: 0, counted: true, priced: true };
  const group = groups.get(name) ?? { role, epoch, purpose, ...none };
  groups.set(name, group);
  group.calls += 1;
  if (result?.kind !== "answered") return;
  group.input += result.inputTokens ?? 0;
  group.output += result.outputTokens ?? 0;
  group.cost += costUsd ?? 0;
  group.counted &&= result.inputTokens !== null && result.outputTokens !== null;
  group.priced &&= costUsd !== null;
}
