import { on } from "node:events";
import { Worker } from "node:worker_threads";

import { FairLimiter } from "@whetstone/models";
import { createPool } from "generic-pool";

import type { OnProgress } from "../datasets/progress";
import { type Message, type Order, type Outcome, REFUSALS } from "./messages";

/** Reading the largest file takes about half a gigabyte in each thread. */
const MOST_THREADS = 2;
/** A thread keeps its last file for this long, so that saving after a preview need not read it again. */
const IDLE_MS = 60_000;

const turns = new FairLimiter(() => MOST_THREADS);
const never = new AbortController().signal;

// Next bundles a thread's code only for this form of `new Worker`, which rules out piscina and tinypool.
const threads = createPool<Worker>(
  {
    // An error in an idle thread ends it, and `validate` then has it replaced.
    create: async () => new Worker(new URL("./thread.ts", import.meta.url)).on("error", () => {}),
    validate: async (thread) => thread.threadId !== -1,
    destroy: async (thread) => void (await thread.terminate()),
  },
  {
    max: MOST_THREADS,
    fifo: false,
    testOnBorrow: true,
    autostart: false,
    idleTimeoutMillis: IDLE_MS,
    evictionRunIntervalMillis: IDLE_MS / 10,
  },
);

async function carryOut(thread: Worker, order: Order, onProgress: OnProgress): Promise<Outcome> {
  const buffers = order.files.map(({ bytes }) => bytes);
  thread.postMessage(order, buffers);
  for await (const [message] of on(thread, "message", { close: ["exit"] }) as AsyncIterable<[Message]>) {
    if (!("progress" in message)) return message;
    onProgress(message.progress);
  }
  throw new Error("A job's thread ended before the job was done.");
}

/** Runs a job in a thread. Workspaces take turns. `makeOrder` copies the files, so it waits for a free thread. */
export async function inThread(
  workspaceId: string,
  makeOrder: () => Promise<Order>,
  onProgress: OnProgress,
): Promise<unknown> {
  const job = async (): Promise<Outcome> => {
    const order = await makeOrder();
    return threads.use((thread) => carryOut(thread, order, onProgress));
  };
  const outcome = await turns.run(job, never, workspaceId);
  if ("result" in outcome) return outcome.result;
  throw Object.assign(new REFUSALS[outcome.refusal](outcome.text), { message: outcome.text });
}
