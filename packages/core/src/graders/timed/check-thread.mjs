// The thread that runs patterns and JSON Schemas, one order at a time. It and the files that it imports are
// JavaScript, checked by TypeScript, because Node 20 cannot start a thread from TypeScript source.

import { parentPort } from "node:worker_threads";

import { re2 } from "./engines.cjs";
import { compileCounter, compilePattern } from "./pattern.mjs";
import { schemaCompiler } from "./schema.mjs";
import { withinProcessorTime } from "./time-limit.mjs";

/** @import { Order, Report } from "./messages" */
/** @typedef {(value: unknown) => string | null} Validator */

const MOST_KEPT = 64;

/**
 * The rules that were compiled last. They are all dropped together when there are too many.
 * @type {Map<string, Validator>}
 */
const kept = new Map();

/**
 * The pattern that is being compiled or matched, so that a time-out inside a schema can name it.
 * @type {string | null}
 */
let running = null;

/** @type {<Result>(pattern: string, work: () => Result) => Result} */
function whileRunning(pattern, work) {
  running = pattern;
  const result = work();
  running = null;
  return result;
}

/** @type {(pattern: string) => import("./pattern.mjs").Pattern} */
function watchedPattern(pattern) {
  const compiled = whileRunning(pattern, () => compilePattern(pattern));
  return { test: (text) => whileRunning(pattern, () => compiled.test(text)) };
}

/** @type {(order: Order) => () => Validator} */
function compilerOf({ kind, source, count }) {
  if (kind === "schema") return schemaCompiler(source, watchedPattern);
  return () => {
    if (count !== undefined) {
      const countIn = compileCounter(source);
      return (value) => (countIn(String(value)) === count ? null : "it matches another number of times");
    }
    const pattern = watchedPattern(source);
    return (value) => (pattern.test(String(value)) ? null : "it does not match");
  };
}

/** @type {(order: Order) => Report} */
function carryOut(order) {
  const key = `${order.kind} ${order.count} ${order.source}`;
  let known = kept.get(key);
  // A rule that is stopped halfway may be left broken, so it returns to the cache only after it has finished.
  kept.delete(key);
  const compile = compilerOf(order);
  const done = withinProcessorTime(order.limitMs, () => {
    running = null;
    const earlier = known;
    known = undefined;
    const validate = earlier ?? compile();
    return { validate, faults: order.values.map(validate) };
  });
  if (!done) return { kind: "too-slow", pattern: running };
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, done.result.validate);
  return { kind: "done", faults: done.result.faults };
}

/** @type {(error: unknown) => Report} */
const unusable = (error) => ({ kind: "unusable", why: /** @type {Error} */ (error).message });

// Loading must not count towards the first check's time, or be stopped by its limit.
re2();

parentPort?.on("messageerror", (error) => parentPort?.postMessage(unusable(error)));
parentPort?.on("message", (/** @type {Order} */ order) => {
  try {
    parentPort?.postMessage(carryOut(order));
  } catch (error) {
    parentPort?.postMessage(unusable(error));
  }
});
