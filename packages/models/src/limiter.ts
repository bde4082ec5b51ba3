import { addAbortListener, setMaxListeners } from "node:events";

import PQueue from "p-queue";

/** A place that is held for a limited time. Once it has lapsed, another server may be using it. */
export type Place = { hasLapsed(): boolean };

export type Limiter = {
  /**
   * Runs `task` when a place is free, and gives it that place if it can lapse. Aborting ends the wait, but not the task.
   * One run's tasks share a `key`.
   */
  run<T>(task: (place?: Place) => Promise<T>, signal: AbortSignal, key?: unknown): Promise<T>;
};

/** The tasks of one key. `waiting` holds their ids in the queue, oldest first. */
type Line = { running: number; waiting: Set<string> };

/** The priority of a task that is not yet first in its line. */
const BEHIND = Number.MIN_SAFE_INTEGER;

/** Limits the tasks in flight. A free place goes to the key with the fewest in flight, so no run can starve another. */
export class FairLimiter implements Limiter {
  readonly #places: () => number;
  readonly #queue = new PQueue();
  readonly #lines = new Map<unknown, Line>();
  #added = 0;

  /** `places` is called before each start. Call `fill` after its value has risen. */
  constructor(places: () => number) {
    this.#places = places;
  }

  get running(): number {
    return this.#queue.pending;
  }

  /** How many tasks each key has, waiting or in flight. */
  demand(): number[] {
    return Array.from(this.#lines.values(), ({ running, waiting }) => running + waiting.size);
  }

  /** Without a `key`, tasks are grouped by their signal, which the calls of one run share. */
  async run<T>(task: () => Promise<T>, signal: AbortSignal, key: unknown = signal): Promise<T> {
    this.fill();
    signal.throwIfAborted();
    const id = String(this.#added++);
    const line = this.#lines.get(key) ?? { running: 0, waiting: new Set() };
    const priority = line.waiting.size === 0 ? -line.running : BEHIND;
    this.#lines.set(key, line);
    line.waiting.add(id);
    // Given `signal` itself, the queue would also abandon a task in flight, whose answer is already paid for.
    const wait = new AbortController();
    setMaxListeners(0, signal);
    const listener = addAbortListener(signal, () => {
      line.waiting.delete(id);
      this.#update(key, line);
      wait.abort(signal.reason);
    });
    const start = async (): Promise<T> => {
      listener[Symbol.dispose]();
      line.waiting.delete(id);
      line.running += 1;
      this.#update(key, line);
      try {
        return await task();
      } finally {
        line.running -= 1;
        this.#update(key, line);
        this.fill();
      }
    };
    return this.#queue.add(start, { id, priority, signal: wait.signal });
  }

  /** Starts waiting tasks while there are places. */
  fill(): void {
    const places = this.#places();
    this.#queue.pause();
    if (places < 1) return;
    this.#queue.concurrency = places;
    this.#queue.start();
  }

  /** Ranks the line's first task by how many the line has in flight, and forgets an empty line. */
  #update(key: unknown, { running, waiting: [first] }: Line): void {
    if (first !== undefined) this.#queue.setPriority(first, -running);
    else if (running === 0) this.#lines.delete(key);
  }
}
