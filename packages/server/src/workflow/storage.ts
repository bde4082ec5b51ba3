import { setTimeout as sleep } from "node:timers/promises";

import type { Db } from "@whetstone/db";
import { FairLimiter } from "@whetstone/models";

import { LeaseLostError } from "./lease";

/**
 * How many of a client's ten database connections steps may use. A heartbeat may wait behind each write,
 * and pages need the rest.
 */
const CONNECTIONS_FOR_STEPS = 4;
/** A connection that the outage broke may fail one more query after it. */
const TRIES = 3;
const PROBE_MS = 250;

const limiters = new WeakMap<Db, FairLimiter>();
const never = new AbortController().signal;

/** Runs some of a step's queries, which must be safe to repeat. */
export type Storage = <Result>(work: (db: Db) => Promise<Result>) => Promise<Result>;

async function answers(db: Db): Promise<boolean> {
  return db.$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  );
}

/**
 * Workspaces take turns at the database connections. While the database is down, a step waits until `signal` aborts,
 * since it holds answers that are paid for and not yet saved.
 */
export function storageFor(db: Db, workspaceId: string, signal: AbortSignal): Storage {
  const limiter = limiters.get(db) ?? new FairLimiter(() => CONNECTIONS_FOR_STEPS);
  limiters.set(db, limiter);
  return async (work) => {
    for (let tries = 1; ; tries += 1) {
      try {
        return await limiter.run(() => work(db), never, workspaceId);
      } catch (error) {
        if (error instanceof LeaseLostError || tries === TRIES) throw error;
        while (!(await answers(db))) {
          if (signal.aborted) throw error;
          await sleep(PROBE_MS);
        }
      }
    }
  };
}
