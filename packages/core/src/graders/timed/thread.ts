import { once } from "node:events";
import { Worker } from "node:worker_threads";

import PQueue from "p-queue";

import type { Order, Report } from "./messages";

const MOST_HEAP_MB = 1024;

let thread: Worker | undefined;
const orders = new PQueue({ concurrency: 1 });

// Next bundles a thread's code only for this form of `new Worker`, which rules out piscina and tinypool.
function start(): Worker {
  const started = new Worker(new URL("./check-thread.mjs", import.meta.url), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  return started.on("error", () => stop(started));
}

function stop(stopped: Worker): void {
  if (thread === stopped) thread = undefined;
  void stopped.terminate();
}

async function send(order: Order, signal: AbortSignal | undefined): Promise<Report> {
  signal?.throwIfAborted();
  thread ??= start();
  const used = thread;
  try {
    used.postMessage(order);
  } catch {
    used.unref();
    return { kind: "unusable", why: "the answer's JSON is nested too deeply" };
  }
  // The thread keeps the process alive only while it has an order.
  used.ref();
  try {
    const [report] = await once(used, "message", { signal });
    return report;
  } catch (error) {
    stop(used);
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return { kind: "unusable", why: "it needs too much memory" };
  } finally {
    used.unref();
  }
}

/** Gives an order to the process's one check thread, once the orders before it are done. Aborting stops it at once. */
export function inCheckThread(order: Order, signal: AbortSignal | undefined): Promise<Report> {
  return orders.add(() => send(order, signal));
}
