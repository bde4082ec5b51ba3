import { cpuUsage } from "node:process";
import { createContext, Script } from "node:vm";

const CALL = new Script("work()");

/** @type {import("node:vm").Context | undefined} */
let context;

/**
 * Runs synchronous work, and stops it after `ms` on the clock. Returns null if it had to be stopped.
 * @template Result
 * @param {number} ms
 * @param {() => Result} work
 * @returns {{ result: Result } | null}
 */
export function withinTime(ms, work) {
  context ??= createContext();
  context.work = work;
  try {
    return { result: CALL.runInContext(context, { timeout: Math.ceil(ms) }) };
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  }
}

/**
 * Like `withinTime`, but it gives up only once the process has had `ms` of processor time during one try. So work
 * that was kept waiting, by a busy machine or a laptop's sleep, is tried again with more time on the clock.
 * @template Result
 * @param {number} ms
 * @param {() => Result} work
 * @returns {{ result: Result } | null}
 */
export function withinProcessorTime(ms, work) {
  for (let clockMs = ms * 1.1; ; ) {
    const before = cpuUsage();
    const done = withinTime(clockMs, work);
    const { user, system } = cpuUsage(before);
    const usedMs = (user + system) / 1000;
    if (done || usedMs >= ms) return done;
    clockMs *= Math.min(4, (1.2 * ms) / usedMs);
  }
}
