import { Worker } from "node:worker_threads";

import { FairLimiter } from "@whetstone/models";

import type { OnProgress } from "../datasets/progress";
import { type Message, type Order, REFUSALS } from "./messages";

/** Time to look at a preview. A thread holds on to its last file until then. */
const REST_MS = 60_000;

/** The largest file takes about half a gigabyte to read. */
const threads = new FairLimiter(() => 2);
const never = new AbortController().signal;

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

function carryOut(order: Order, onProgress: OnProgress): Promise<unknown> {
  const thread = wake();
  return new Promise((resolve, reject) => {
    thread.on("message", (message: Message) => {
      if ("progress" in message) return onProgress(message.progress);
      rest(thread);
      if ("result" in message) resolve(message.result);
      else reject(Object.assign(new REFUSALS[message.refusal](message.text), { message: message.text }));
    });
    thread.on("error", reject);
    thread.on("exit", (code) => reject(new Error(`A job's thread ended with ${code}.`)));
    thread.postMessage(
      order,
      order.files.map(({ bytes }) => bytes),
    );
  });
}

/** Workspaces take turns. The order is made only once a thread is free, since it copies the files. */
export function inThread(
  workspaceId: string,
  order: () => Promise<Order>,
  onProgress: OnProgress,
): Promise<unknown> {
  return threads.run(async () => carryOut(await order(), onProgress), never, workspaceId);
}
