// A process that runs the portable sandbox's commands, one at a time. The files of this folder are JavaScript that
// TypeScript checks, so that Node can start them from source as well as from the bundle.

import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";

import { execute } from "./execute.mjs";

// A command can keep the main thread busy for ever, so another thread watches the memory and our parent.
const WATCHDOG = `
  const { workerData: { parent, mostBytes } } = require("node:worker_threads");
  setInterval(() => {
    const isFull = process.memoryUsage.rss() > mostBytes;
    if (isFull) require("node:fs").writeSync(2, "out of memory");
    if (isFull || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 50);
`;

// Left to itself, V8 lets garbage grow to several times what is in use.
setFlagsFromString("--heap-growing-percent=30");

const [parent, mostBytes] = process.argv.slice(2).map(Number);
new Worker(WATCHDOG, { eval: true, workerData: { parent, mostBytes } }).once("online", () =>
  process.send?.("ready"),
);

process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.on("message", async (/** @type {import("../messages").Order} */ order) =>
  process.send?.(await execute(order)),
);
