import { type Db, hashToken } from "@whetstone/db";
import { APIError, isAPIError } from "better-auth/api";

import type { Call } from "./call";

const WINDOW_MINUTES = 15;

/** How many failures each counter allows in a window. docs/reference/access.md explains them. */
const MOST_FAILURES = {
  "account-at-address": 10,
  account: 30,
  address: 50,
  "known-browser": 10,
  "signed-in": 10,
  links: 20,
} as const;

/** The key that this attempt is counted under, for each counter. A null skips that counter. */
type Subjects = { [Counter in keyof typeof MOST_FAILURES]?: string | null };
type Counter = { key: string; most: number };
/** `window` tells this window from a later one with the same key. */
type Tally = { key: string; window: string; failures: number; secondsLeft: number };

function tooMany(seconds: number): APIError {
  const minutes = Math.ceil(seconds / 60);
  const message = `There have been too many failed attempts. Try again in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`;
  return new APIError("TOO_MANY_REQUESTS", { message }, { "retry-after": String(seconds) });
}

/** Malformed input and the server's own faults are not guesses. */
function isWrongGuess(error: unknown): boolean {
  return isAPIError(error) && error.statusCode > 400 && error.statusCode < 500;
}

/**
 * Adds a failure to every counter, or to none if one is full. Every server locks the rows in the same order, and goes
 * by the database's clock.
 */
function countFailure(db: Db, counters: Counter[]): Promise<Tally[]> {
  return db.$transaction(async (tx) => {
    const tallies: Tally[] = [];
    const waits: number[] = [];
    for (const { key, most } of counters) {
      const [tally] = await tx.$queryRaw<[Tally]>`
        INSERT INTO "FailureCount" AS f (key, failures, "endsAt")
        VALUES (${key}, 1, now() + make_interval(mins => ${WINDOW_MINUTES}))
        ON CONFLICT (key) DO UPDATE SET
          failures = CASE WHEN f."endsAt" > now() THEN f.failures + 1 ELSE 1 END,
          "endsAt" = CASE WHEN f."endsAt" > now() THEN f."endsAt" ELSE excluded."endsAt" END
        RETURNING key, failures, extract(epoch FROM "endsAt")::text AS window,
          greatest(1, ceil(extract(epoch FROM "endsAt" - clock_timestamp())))::int AS "secondsLeft"`;
      tallies.push(tally);
      if (tally.failures > most) waits.push(tally.secondsLeft);
    }
    if (waits.length > 0) throw tooMany(Math.max(...waits));
    return tallies;
  });
}

async function forgive(db: Db, tallies: Tally[]): Promise<void> {
  for (const { key, window } of tallies) {
    await db.$executeRaw`
      UPDATE "FailureCount" SET failures = failures - 1
      WHERE key = ${key} AND extract(epoch FROM "endsAt")::text = ${window}`;
  }
}

async function deleteEndedWindows(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "FailureCount"
    WHERE key IN (SELECT key FROM "FailureCount" WHERE "endsAt" <= now() FOR UPDATE SKIP LOCKED)`;
}

/**
 * Runs `attempt` unless a counter is full. An attempt counts as a failure until it succeeds, so parallel guesses cannot
 * exceed the limit, on one server or on several.
 */
export async function limitFailures<T>(
  { runtime }: Call,
  subjects: Subjects,
  attempt: () => Promise<T>,
): Promise<T> {
  const { db } = runtime.app;
  const counters = Object.entries(MOST_FAILURES).flatMap(([counter, most]) => {
    const subject = subjects[counter as keyof Subjects];
    return subject ? { key: hashToken(`${counter} ${subject}`), most } : [];
  });
  const tallies = await countFailure(db, counters);
  const result = await attempt().catch(async (error: unknown) => {
    await (isWrongGuess(error) ? deleteEndedWindows(db) : forgive(db, tallies));
    throw error;
  });
  await forgive(db, tallies);
  return result;
}

/**
 * Limits guesses of link tokens and the setup token. Wrong passwords are counted separately, so a locked-out person can
 * still use a reset link.
 */
export function limitLinks<T>(call: Call, attempt: () => Promise<T>): Promise<T> {
  return limitFailures(call, { links: call.address }, attempt);
}
