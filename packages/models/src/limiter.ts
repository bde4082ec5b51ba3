import PQueue from "p-queue";

export type Limiter = {
  /** Runs `task` when a place is free. Aborting gives up the wait. */
  run<T>(task: () => Promise<T>, signal: AbortSignal): Promise<T>;
};

/** Bounds the requests in flight. The models of one connection share one. */
export function createLimiter(concurrency: number): Limiter {
  const queue = new PQueue({ concurrency });
  return { run: (task, signal) => queue.add(task, { signal }) };
}
