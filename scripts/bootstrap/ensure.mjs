import { existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { fingerprint } from "./fingerprint.mjs";
import { pnpm } from "./pnpm.mjs";
import { ROOT } from "./root.mjs";

/** @import { Step } from "./steps.mjs" */

const STAMPS = path.join(ROOT, ".turbo", "stamps");
const LOCK = path.join(STAMPS, "lock");
const HEARTBEAT_MS = 1_000;
const ABANDONED_MS = 10_000;

/**
 * Runs those of `steps` that are out of date, printing only to stderr. Exits if one fails.
 * @param {readonly Step[]} steps
 * @param {{ force?: boolean }} [options]
 * @returns {Promise<void>}
 */
export async function ensure(steps, { force = false } = {}) {
  if (!force && steps.every(isCurrent)) return;
  checkNodeVersion();
  const unlock = await lock();
  for (const step of steps) {
    if (!force && isCurrent(step)) continue;
    console.error(`${step.title}…`);
    // Taken first, so that an edit made during the step is not mistaken for built.
    const stamp = fingerprint(ROOT, step.inputs);
    rmSync(path.join(STAMPS, step.name), { force: true });
    if (!(await pnpm(step.command))) fail(`${step.title} failed. The cause is above.`);
    writeFileSync(path.join(STAMPS, step.name), stamp);
  }
  unlock();
}

/**
 * @param {Step} step
 * @returns {boolean}
 */
function isCurrent({ name, inputs, output }) {
  const stamp = path.join(STAMPS, name);
  if (!existsSync(stamp) || !existsSync(path.join(ROOT, output))) return false;
  return readFileSync(stamp, "utf8") === fingerprint(ROOT, inputs);
}

/**
 * Commands that are started together take turns, or each would delete what the other is building.
 * @returns {Promise<() => void>} Unlocks.
 */
async function lock() {
  for (let waits = 0; !tryLock(); waits++) {
    if (waits === 0) console.error("Waiting for another command to finish building…");
    const touchedMs = statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - touchedMs) > ABANDONED_MS) rmSync(LOCK, { force: true });
    else await sleep(HEARTBEAT_MS / 4);
  }
  const heartbeat = setInterval(() => utimesSync(LOCK, new Date(), new Date()), HEARTBEAT_MS);
  const unlock = () => {
    clearInterval(heartbeat);
    process.off("exit", unlock);
    rmSync(LOCK, { force: true });
  };
  process.on("exit", unlock);
  return unlock;
}

/** @returns {boolean} */
function tryLock() {
  try {
    mkdirSync(STAMPS, { recursive: true });
    writeFileSync(LOCK, "", { flag: "wx" });
    return true;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    return code === "EEXIST"
      ? false
      : fail(`Cannot build in ${ROOT} (${code}). Run this as the folder's owner.`);
  }
}

/** @returns {void} */
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`This is Node ${process.versions.node}. Whetstone needs 20.19, or 22.12 or later.`);
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
