import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { describeProcess, SetupError } from "@whetstone/db/admin";

type Holder = { pid: number; started: string; stopping: boolean };

const POLL_MS = 100;
/** Long enough for a holder that has only just been told to stop to say so. */
const RUNNING_WAIT_MS = 1_000;
const STOPPING_WAIT_MS = 30_000;

/** Makes the data folder, and keeps other servers out of it until the returned function is called. */
export async function lockDataFolder(folder: string, stop: AbortSignal): Promise<() => void> {
  const file = path.join(folder, "serve.lock");
  const self: Holder = {
    pid: process.pid,
    started: describeProcess(process.pid)?.started ?? "",
    stopping: false,
  };

  let wasAbandoned = false;
  for (let waitedMs = 0; !create(file, self); waitedMs += POLL_MS) {
    const holder = readHolder(file);
    const abandoned = holder === null || describeProcess(holder.pid)?.started !== holder.started;
    // Seen twice, because a lock that is being written is empty for a moment.
    if (abandoned && wasAbandoned) {
      rmSync(file, { force: true });
      wasAbandoned = false;
      continue;
    }
    if (!abandoned && waitedMs >= (holder.stopping ? STOPPING_WAIT_MS : RUNNING_WAIT_MS)) {
      throw new SetupError(
        `Another Whetstone (process ${holder.pid}) is already using the data folder ${folder}. Stop it, or set WHETSTONE_DATA_DIR to another folder.`,
      );
    }
    wasAbandoned = abandoned;
    await sleep(POLL_MS, undefined, { signal: stop });
  }

  const announceStop = (): void => {
    try {
      writeFileSync(file, JSON.stringify({ ...self, stopping: true }));
    } catch {
      // It only makes the next server more patient, and must never get in the way of stopping.
    }
  };
  stop.addEventListener("abort", announceStop);
  return () => {
    stop.removeEventListener("abort", announceStop);
    rmSync(file, { force: true });
  };
}

function create(file: string, holder: Holder): boolean {
  const folder = path.dirname(file);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(holder), { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new SetupError(
      `Cannot write to the data folder ${folder} (${code}). Set WHETSTONE_DATA_DIR to a folder of your own.`,
      { cause },
    );
  }
}

function readHolder(file: string): Holder | null {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return null;
  }
}
