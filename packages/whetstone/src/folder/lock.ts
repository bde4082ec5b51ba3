import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";

import { describeProcess } from "@whetstone/db/processes";

/** `heldBy` is the id of the process that has the lock, which may be this one. */
export type LockResult = { release(): void } | { heldBy: number };

/**
 * Takes the lock file `name` in an existing folder, without waiting. A dead process's lock is taken over at once.
 *
 * Each claimant appends a line, and the first line whose process is alive holds the lock. So exactly one of several
 * claimants wins. Lock libraries go by a file's age instead, and would take the lock from a process paused by Ctrl-Z.
 */
export function lockFolder(folder: string, name: string): LockResult {
  const file = path.join(folder, name);
  const claim = `${process.pid}\t${describeProcess(process.pid)?.started ?? ""}\t${randomUUID()}`;
  for (;;) {
    const holder = readClaims(file).find((line) => line === claim || isAlive(line));
    if (holder === claim) return { release: () => rmSync(file, { force: true }) };
    if (holder) return { heldBy: Number.parseInt(holder, 10) };
    appendFileSync(file, `\n${claim}\n`);
  }
}

function readClaims(file: string): string[] {
  return readFileSync(file, { encoding: "utf8", flag: "a+" }).split("\n");
}

/** The start time tells the claimant from a later process that was given the same id. */
function isAlive(claim: string): boolean {
  const [pid, started] = claim.split("\t");
  const running = describeProcess(Number(pid));
  return running !== null && running.started === started;
}
