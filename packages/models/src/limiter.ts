import { setMaxListeners } from "node:events";

export type Limiter = {
  /** Runs `task` when a place is free. Aborting gives up the wait. The tasks of one run have the same `key`. */
  run<T>(task: () => Promise<T>, signal: AbortSignal, key?: unknown): Promise<T>;
};

type Line = { running: number; waiting: Set<() => void> };

/**
 * Bounds the tasks in flight. Tasks wait in lines, and a free place goes to the line with the fewest in flight,
 * so a line with many tasks cannot keep out one with few.
 */
export class FairLimiter implements Limiter {
  readonly #places: () => number;
  /** The line that was served last comes last. */
  readonly #lines = new Map<unknown, Line>();
  #running = 0;

  /** `places` is asked before each start. After it has risen, call `fill`. */
  constructor(places: () => number) {
    this.#places = places;
  }

  get running(): number {
    return this.#running;
  }

  /** How many tasks each line has, waiting or in flight. */
  demand(): number[] {
    return Array.from(this.#lines.values(), ({ running, waiting }) => running + waiting.size);
  }

  /** Without a `key`, the tasks that share a signal share a line, as the calls of one run do. */
  async run<T>(task: () => Promise<T>, signal: AbortSignal, key: unknown = signal): Promise<T> {
    signal.throwIfAborted();
    const line = this.#lines.get(key) ?? { running: 0, waiting: new Set() };
    this.#lines.set(key, line);
    try {
      await this.#turn(line, signal);
      try {
        return await task();
      } finally {
        line.running -= 1;
        this.#running -= 1;
        this.fill();
      }
    } finally {
      const empty = line.running + line.waiting.size === 0;
      if (empty && this.#lines.get(key) === line) this.#lines.delete(key);
    }
  }

  /** Starts waiting tasks while there are places. */
  fill(): void {
    while (this.#running < this.#places()) {
      let next: [unknown, Line] | undefined;
      for (const entry of this.#lines) {
        if (entry[1].waiting.size > 0 && entry[1].running < (next?.[1].running ?? Infinity)) next = entry;
      }
      if (!next) return;
      const [key, line] = next;
      this.#lines.delete(key);
      this.#lines.set(key, line);
      const [start] = line.waiting;
      start?.();
    }
  }

  #turn(line: Line, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        line.waiting.delete(start);
        reject(signal.reason);
      };
      const start = (): void => {
        signal.removeEventListener("abort", giveUp);
        line.waiting.delete(start);
        line.running += 1;
        this.#running += 1;
        resolve();
      };
      line.waiting.add(start);
      this.fill();
      if (!line.waiting.has(start)) return;
      setMaxListeners(0, signal);
      signal.addEventListener("abort", giveUp, { once: true });
    });
  }
}
