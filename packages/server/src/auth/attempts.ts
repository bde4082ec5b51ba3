import type { Db } from "@whetstone/db";
import { APIError, isAPIError } from "better-auth/api";

import type { Call } from "./call";

const MINUTE_MS = 60_000;
const WINDOW_MS = 15 * MINUTE_MS;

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
type Tally = { failures: number; endsAt: number };

/** Failure tallies, kept per database client, which stands for one server. Each map is ordered by expiry. */
const talliesOf = new WeakMap<Db, Map<string, Tally>>();

function currentTallies(db: Db): Map<string, Tally> {
  const tallies = talliesOf.get(db) ?? new Map<string, Tally>();
  talliesOf.set(db, tallies);
  for (const [key, { endsAt }] of tallies) {
    if (endsAt > Date.now()) break;
    tallies.delete(key);
  }
  return tallies;
}

function tooMany(endsAt: number): APIError {
  const waitMs = endsAt - Date.now();
  const minutes = Math.ceil(waitMs / MINUTE_MS);
  const message = `There have been too many failed attempts. Try again in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`;
  return new APIError("TOO_MANY_REQUESTS", { message }, { "retry-after": String(Math.ceil(waitMs / 1000)) });
}

/** Malformed input and the server's own faults are not guesses. */
function isWrongGuess(error: unknown): boolean {
  return isAPIError(error) && error.statusCode > 400 && error.statusCode < 500;
}

/**
 * Runs `attempt` unless a counter is full. An attempt counts as a failure until it succeeds, so parallel guesses cannot
 * exceed the limit.
 */
export async function limitFailures<T>(
  { runtime }: Call,
  subjects: Subjects,
  attempt: () => Promise<T>,
): Promise<T> {
  const tallies = currentTallies(runtime.app.db);
  const counters = Object.entries(MOST_FAILURES).flatMap(([counter, most]) => {
    const subject = subjects[counter as keyof Subjects];
    if (!subject) return [];
    const key = `${counter} ${subject}`;
    return { key, most, tally: tallies.get(key) ?? { failures: 0, endsAt: Date.now() + WINDOW_MS } };
  });
  const full = counters.filter(({ most, tally }) => tally.failures >= most);
  if (full.length > 0) throw tooMany(Math.max(...full.map(({ tally }) => tally.endsAt)));

  for (const { key, tally } of counters) {
    tally.failures += 1;
    tallies.set(key, tally);
  }
  const forgive = (): void => {
    for (const { tally } of counters) tally.failures -= 1;
  };
  try {
    const result = await attempt();
    forgive();
    return result;
  } catch (error) {
    if (!isWrongGuess(error)) forgive();
    throw error;
  }
}

/**
 * Limits guesses of link tokens and the setup token. Wrong passwords are counted separately, so a locked-out person can
 * still use a reset link.
 */
export function limitLinks<T>(call: Call, attempt: () => Promise<T>): Promise<T> {
  return limitFailures(call, { links: call.address }, attempt);
}
