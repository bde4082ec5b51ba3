import { Worker } from "node:worker_threads";

import { FairLimiter } from "@whetstone/models";

import type { Actor } from "../../access/roles";
import type { App } from "../../app";
import { type ImportInput, JOBS, type JobName, type Message, type Order, REFUSALS } from "./jobs";
import { type OnProgress, withProgress } from "./progress";

/** A smaller file is read in less time than a thread takes to start. */
const THREAD_FROM_BYTES = 200_000;

/** Time to look at a preview. A thread holds on to its last file until then. */
const REST_MS = 60_000;

/** The largest file takes about half a gigabyte to read. */
const threads = new FairLimiter(() => 2);
const never = new AbortController().signal;

type ResultOf<Job extends JobName> = Awaited<ReturnType<(typeof JOBS)[Job]>>;

/** Threads that have done a job, each with the timer that ends it. */
const resting = new Map<Worker, NodeJS.Timeout>();

function wake(): Worker {
  const [thread, timer] = [...resting].at(-1) ?? [];
  if (!thread) return new Worker(new URL("./thread.ts", import.meta.url));
  clearTimeout(timer);
  resting.delete(thread);
  return thread;
}

function rest(thread: Worker): void {
  const end = (): void => {
    resting.delete(thread);
    void thread.terminate();
  };
  thread
    .removeAllListeners("message")
    .removeAllListeners("exit")
    .removeAllListeners("error")
    .on("error", end);
  resting.set(thread, setTimeout(end, REST_MS));
}

function inThread(order: Order, onProgress: OnProgress): Promise<unknown> {
  const thread = wake();
  return new Promise((resolve, reject) => {
    thread.on("message", (message: Message) => {
      if ("progress" in message) return onProgress(message.progress);
      rest(thread);
      if ("result" in message) resolve(message.result);
      else reject(Object.assign(new REFUSALS[message.refusal](message.text), { message: message.text }));
    });
    thread.on("error", reject);
    thread.on("exit", (code) => reject(new Error(`An import's thread ended with ${code}.`)));
    thread.postMessage(order, [order.file.bytes]);
  });
}

/** Previews or saves a file. A large one gets a thread, since its seconds of work would hold up every page and run. */
export function runImport<Job extends JobName>(
  { db, settings, hasThreads }: App,
  actor: Actor,
  job: Job,
  { progressTag, file, ...input }: ImportInput & { progressTag?: string | undefined },
): Promise<ResultOf<Job>> {
  return withProgress(actor.workspaceId, progressTag, async (onProgress) => {
    if (!hasThreads || file.size < THREAD_FROM_BYTES)
      return JOBS[job](db, actor, { ...input, file }, onProgress);
    const order = { job, databaseUrl: settings.databaseUrl, actor, input };
    const start = async (): Promise<unknown> =>
      inThread({ ...order, file: { name: file.name, bytes: await file.arrayBuffer() } }, onProgress);
    return threads.run(start, never, actor.workspaceId);
  }) as Promise<ResultOf<Job>>;
}
