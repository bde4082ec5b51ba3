import { isDeepStrictEqual } from "node:util";

import {
  type Call,
  type CallStart,
  type Episode,
  type Halt,
  InputError,
  type LossCause,
  MemoryStore,
  type RunState,
  type StepResult,
  stateSchema,
  type Trial,
} from "@whetstone/core";

import {
  type Entry,
  type Header,
  type JournalWriter,
  type Kept,
  parseHeader,
  type Resumption,
  readJournal,
} from "./journal-file";
import { Spill } from "./spill";

/** Where a run stands, and what it was last told. */
type Standing = Pick<Resumption, "state" | "plan" | "flags" | "hashes">;

/** Keeps a run in memory, and writes all that happens to a journal, from which the run can be rebuilt. */
export class FolderStore extends MemoryStore {
  readonly header: Header;
  /** Why the run last stopped, unless it has gone on since. */
  halt: Halt | null = null;
  /** Set once the finished run has given its result, unless it has gone on since. */
  ended: { applied: boolean } | null = null;
  /** How many verdicts the run gave on its sealed cases before it was resumed under a higher limit. */
  earlierVerdicts = 0;
  /** Each version that the run has ended with, and so may have saved over the skill. */
  readonly bests: RunState["best"][] = [];
  /** Told of each call and trial as it is saved. */
  observer?: { onCall(call: Call): void; onTrial(trial: Trial): void };
  #standing: Standing;
  /** Null while the journal is being read, and for a run that keeps none. */
  #writer: JournalWriter | null = null;
  /** What each request in flight has reserved, by its call's key. */
  readonly #sent = new Map<string, number>();
  /** The optimizer's calls in steps that are being taken again. It may now be asked something else under their keys. */
  readonly #doubtful = new Set<string>();
  /** The large parts of each episode, by its key. */
  readonly #spilled = new Spill<Pick<Episode, "transcript" | "files" | "work">>();

  constructor(header: Header) {
    super();
    this.header = header;
    this.#standing = header;
  }

  /** Rebuilds a run from its journal. Nothing is written until `writeTo` is called. */
  static read(path: string): { store: FolderStore; kept: Kept } {
    let store: FolderStore | undefined;
    const kept = readJournal(path, (value) => {
      if (store) store.#replay(value as Entry);
      else store = new FolderStore(parseHeader(path, value));
    });
    if (!store)
      throw new InputError(`The journal ${path} is empty, so the run cannot be resumed. Start it again.`);
    store.#writeOffSent();
    return { store, kept };
  }

  get standing(): Standing {
    return this.#standing;
  }

  writeTo(writer: JournalWriter): void {
    this.#writer = writer;
  }

  override call(key: string, prompt?: CallStart["prompt"]): Call | undefined {
    const call = super.call(key);
    if (call?.result.kind === "answered" && call.role === "target" && !prompt) {
      const rest = this.#spilled.get(key);
      return rest ? { ...call, result: { ...call.result, ...rest } } : call;
    }
    if (!prompt || !this.#doubtful.has(key) || isDeepStrictEqual(call?.prompt, prompt)) return call;
    this.#record({ setAside: key });
    return undefined;
  }

  override async send({ key, reservedUsd }: CallStart): Promise<void> {
    this.#record({ sent: key, usd: reservedUsd });
  }

  override unanswered({ key }: Pick<CallStart, "key">, cause: LossCause | null): void {
    this.#record({ unanswered: key, cause });
  }

  override finish(call: Call): void {
    this.#record({ call });
    if (call.part !== "turn") this.observer?.onCall(call);
  }

  override saveEpisode(episode: Call): void {
    this.#record({ call: episode });
    this.observer?.onCall({ ...episode, costUsd: super.call(episode.key)?.costUsd ?? null });
  }

  /** Frees the file that holds the episodes. They cannot be read after this. */
  close(): void {
    this.#spilled.close();
  }

  override saveTrial(whole: Trial): void {
    const { answer: _answer, ...trial } = whole;
    this.#record({ trial });
    this.observer?.onTrial(whole);
  }

  override async commit(result: StepResult): Promise<void> {
    if (result.kind === "advanced") {
      const { kind: _kind, ...step } = result;
      this.#record({ step });
    } else this.#record({ halt: result });
    this.#writer?.sync();
  }

  resume(resumed: Resumption): void {
    this.#record({ resumed });
  }

  /** A run and its replay change the store in the same way, because both go through `#apply`. */
  #record(entry: Entry): void {
    this.#writer?.add(entry);
    this.#apply(entry);
  }

  #replay(entry: Entry): void {
    if ("step" in entry) entry.step.state = stateSchema.parse(entry.step.state);
    if ("resumed" in entry) entry.resumed.state = stateSchema.parse(entry.resumed.state);
    this.#apply(entry);
  }

  #apply(entry: Entry): void {
    if ("sent" in entry) this.#sent.set(entry.sent, entry.usd);
    else if ("call" in entry) {
      this.#sent.delete(entry.call.key);
      if (entry.call.part === "episode") super.saveEpisode(this.#slimmed(entry.call));
      else super.finish(this.#slimmed(entry.call));
    } else if ("trial" in entry) {
      const result = super.call(entry.trial.callKey)?.result;
      super.saveTrial({ ...entry.trial, answer: result?.kind === "answered" ? result.text : null });
    } else if ("unanswered" in entry) {
      const key = entry.unanswered;
      super.unanswered({ key, reservedUsd: this.#sent.get(key) ?? 0 }, entry.cause);
      this.#sent.delete(key);
    } else if ("step" in entry) {
      this.steps.push(entry.step);
      if (entry.step.state.phase === "done") this.bests.push(entry.step.state.best);
      this.#standing = { ...this.#standing, state: entry.step.state };
    } else if ("halt" in entry) this.halt = entry.halt;
    else if ("ended" in entry) this.ended = entry.ended;
    else if ("resumed" in entry) this.#goOn(entry.resumed);
    else {
      this.#doubtful.delete(entry.setAside);
      this.forget(entry.setAside);
    }
  }

  /** A call without its transcript and files, which `call` puts back. */
  #slimmed(call: Call): Call {
    if (call.result.kind !== "answered" || !(call.result.transcript ?? call.result.work)) return call;
    const { transcript, files, work, ...result } = call.result;
    return this.#spilled.put(call.key, { transcript, files, work }) ? { ...call, result } : call;
  }

  #goOn(resumed: Resumption): void {
    this.#writeOffSent();
    this.halt = null;
    this.ended = null;
    this.#standing = resumed;
    for (const key of resumed.calls) this.forget(key);
    for (const key of resumed.trials) this.forgetTrial(key);
    const undone = this.steps.splice(resumed.steps);
    if (undone.length === 0) return;
    this.earlierVerdicts += undone.filter(
      ({ state }) => state.paired !== null && state.measurement === null,
    ).length;
    for (const { key, role, epoch } of this.allCalls()) {
      if (role === "optimizer" && epoch > resumed.state.epoch) this.#doubtful.add(key);
    }
  }

  /** A request that was in flight when its process died may have been billed. */
  #writeOffSent(): void {
    for (const [key, reservedUsd] of this.#sent) super.unanswered({ key, reservedUsd }, "interrupted");
    this.#sent.clear();
  }
}
