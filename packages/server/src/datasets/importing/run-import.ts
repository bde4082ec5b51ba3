import { Worker } from "node:worker_threads";

import { FairLimiter } from "@whetstone/models";

import type { Actor } from "../../access/roles";
import type { App } from "../../app";
import { type ImportInput, JOBS, type JobName, type Message, type Order, REFUSALS } from "./jobs";
import { type OnProgress, withProgress } from "./progress";

/** A smaller file is read in less time than a thread takes to start. */
const THREAD_FROM_BYTES = 200_000;

/** With the default, reading spends a fifth of its time collecting garbage. */
const ROOM = { maxYoungGenerationSizeMb: 192 };

/** The largest file takes about half a gigabyte to read. */
const threads = new FairLimiter(() => 2);
const never = new AbortController().signal;

type ResultOf<Job extends JobName> = Awaited<ReturnType<(typeof JOBS)[Job]>>;

function inThread(order: Order, onProgress: OnProgress): Promise<unknown> {
  const thread = new Worker(new URL("./thread.ts", import.meta.url), { resourceLimits: ROOM });
  return new Promise((resolve, reject) => {
    thread.on("message", (message: Message) => {
      if ("progress" in message) onProgress(message.progress);
      else if ("result" in message) resolve(message.result);
      else reject(Object.assign(new REFUSALS[message.refusal](message.text), { message: message.text }));
    });
    thread.on("error", reject);
    thread.on("exit", (code) => reject(new Error(`An import's thread ended with ${code}.`)));
    thread.postMessage(order, [order.file.bytes]);
  }).finally(() => thread.terminate());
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
