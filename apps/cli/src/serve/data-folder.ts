import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { SetupError } from "@whetstone/db/admin";
import { type LockResult, lockFolder } from "@whetstone/library/lock";

const LOCK_FILE = "serve.lock";
/** A server that has been told to stop ends the lock file with this, so that the next one waits longer for it. */
const STOPPING = "stopping";
const WAIT_MS = { running: 1_000, stopping: 30_000 };
const POLL_MS = 100;

/** Makes the data folder, and keeps other servers out of it until the returned function is called. */
export async function lockDataFolder(folder: string, stop: AbortSignal): Promise<() => void> {
  const file = path.join(folder, LOCK_FILE);
  let lock = tryLock(folder);
  for (let waitedMs = 0; "heldBy" in lock; waitedMs += POLL_MS) {
    const isStopping = readFileSync(file, { encoding: "utf8", flag: "a+" }).endsWith(STOPPING);
    if (waitedMs >= (isStopping ? WAIT_MS.stopping : WAIT_MS.running)) {
      throw new SetupError(
        `Another Whetstone (process ${lock.heldBy}) is already using the data folder ${folder}. Stop it, or set WHETSTONE_DATA_DIR to another folder.`,
      );
    }
    await sleep(POLL_MS, undefined, { signal: stop });
    lock = tryLock(folder);
  }

  const announceStop = (): void => {
    try {
      appendFileSync(file, STOPPING);
    } catch {
      // A full disk must not keep the server from stopping.
    }
  };
  stop.addEventListener("abort", announceStop);
  const { release } = lock;
  return () => {
    stop.removeEventListener("abort", announceStop);
    release();
  };
}

function tryLock(folder: string): LockResult {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return lockFolder(folder, LOCK_FILE);
  } catch (cause) {
    throw new SetupError(
      `Cannot write to the data folder ${folder} (${(cause as NodeJS.ErrnoException).code}). Set WHETSTONE_DATA_DIR to a folder of your own.`,
      { cause },
    );
  }
}
