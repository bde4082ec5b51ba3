import { existsSync, readFileSync, statfsSync } from "node:fs";

import type { Home } from "./home";

/** Postgres writes its write-ahead log in files of this size, and stops when it cannot make one. */
const LEAST_FREE_BYTES = 16 * 2 ** 20;

export function readLog(home: Home): string {
  const log = home.file("postgres.log");
  return existsSync(log) ? readFileSync(log, "utf8") : "";
}

/** Why Postgres stopped or did not start, from the part of its log that covers it. Null when that does not say. */
export function failureIn(home: Home, logged: string): string | null {
  // On a full disk the log may have had no room for the cause.
  const { bavail, bsize } = statfsSync(home.file());
  if (bavail * bsize < LEAST_FREE_BYTES) return `the disk that holds ${home.file()} is full`;
  return /(?:FATAL|PANIC): +(.*)/.exec(logged)?.[1] ?? null;
}
