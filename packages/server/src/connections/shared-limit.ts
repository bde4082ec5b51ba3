import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import type { Db } from "@whetstone/db";
import { FairLimiter, type Limiter, type Place } from "@whetstone/models";

import type { App } from "../app";
import { type ConnectionKey, readClaims, writeClaims } from "./claim-rows";
import { renewClaim, total } from "./claims";

const POLL_MS = 200;
const RETRY_MS = 1000;
/** No call starts this close to the claim's expiry, so that each is well under way before the claim can lapse. */
const MARGIN_MS = 2000;

/**
 * Enforces this server's share of a connection's limit on calls at once. While it has calls, it keeps a claim in the
 * database. Each call takes one of the claim's places in memory, so no call waits for a database query.
 */
class SharedLimit implements Limiter {
  readonly #app: App;
  readonly #connection: ConnectionKey;
  readonly #holder = randomUUID();
  readonly #limiter = new FairLimiter(() => (this.#hasLapsed() ? 0 : this.#allowed));
  #limit: number;
  #allowed = 0;
  #allowedUntil = 0;
  /** How often the claim has lapsed. A place from before a lapse is no part of the claim that follows it. */
  #lapses = 0;
  /** The highest demand since the last poll. A single sample could fall in a gap between calls, and read too low. */
  #peak: number[] = [];
  /** Settles once the claim has been given back. */
  claiming: Promise<void> | null = null;

  constructor(app: App, { id, workspaceId, concurrency }: ConnectionKey & { concurrency: number }) {
    this.#app = app;
    this.#connection = { id, workspaceId };
    this.#limit = concurrency;
  }

  run<T>(task: (place: Place) => Promise<T>, signal: AbortSignal, key?: unknown): Promise<T> {
    const result = this.#limiter.run(() => task(this.#place()), signal, key);
    const demand = this.#limiter.demand();
    if (total(demand) > total(this.#peak)) this.#peak = demand;
    this.claiming ??= this.#claimUntilIdle();
    return result;
  }

  #hasLapsed(): boolean {
    return performance.now() >= this.#allowedUntil;
  }

  #place(): Place {
    const lapses = this.#lapses;
    return { hasLapsed: () => this.#lapses > lapses || this.#hasLapsed() };
  }

  async #claimUntilIdle(): Promise<void> {
    for (let idle = false; !idle; ) {
      const wants = this.#peak;
      this.#peak = this.#limiter.demand();
      try {
        while (!(await this.#renew(wants)));
        if (wants.length > 0) await sleep(POLL_MS);
      } catch (error) {
        const connectionId = this.#connection.id;
        this.#app.log.warn(
          { err: error, connectionId },
          "Could not renew this server's share of a connection's calls at once.",
        );
        await sleep(RETRY_MS);
      }
      // A call may have come while the claim was being given back.
      idle = wants.length === 0 && this.#peak.length === 0;
    }
    this.claiming = null;
  }

  /** False when another server wrote first. */
  async #renew(wanted: number[]): Promise<boolean> {
    const { db } = this.#app;
    const askedAt = performance.now();
    const stored = await readClaims(db, this.#connection);
    this.#limit = stored?.limit ?? this.#limit;
    const now = stored?.now ?? 0;
    // Calls may have started during the read.
    const wants = wanted.length > 0 ? wanted : this.#limiter.demand();
    const { claims, allowed, until } = renewClaim(
      stored?.claims ?? [],
      { holder: this.#holder, wants, running: this.#limiter.running },
      { limit: this.#limit, now },
    );
    // Places are given up before the write and taken after it, since a write that fails may have been saved.
    this.#allowed = Math.min(this.#allowed, allowed);
    // If the connection was deleted, its last calls have no row to write a claim to.
    const changed = stored && !isDeepStrictEqual(claims, stored.claims);
    if (changed && !(await writeClaims(db, this.#connection, claims, stored.version))) return false;
    if (this.#hasLapsed()) this.#lapses += 1;
    this.#allowed = allowed;
    this.#allowedUntil = askedAt + (until - now) - MARGIN_MS;
    this.#limiter.fill();
    return true;
  }
}

// Limits by database client. Each of Next's bundles has its own client, so each counts as a separate server.
const limits = new WeakMap<Db, Map<string, SharedLimit>>();

/** Returns the limiter that keeps all runs, on all servers, within the connection's current limit on calls at once. */
export function sharedLimit(app: App, connection: ConnectionKey & { concurrency: number }): Limiter {
  const known = limits.get(app.db) ?? new Map<string, SharedLimit>();
  const limit = known.get(connection.id) ?? new SharedLimit(app, connection);
  limits.set(app.db, known.set(connection.id, limit));
  return limit;
}

/** Settles once this server has no calls left, and has given back its places. */
export async function placesGivenBack({ db }: App): Promise<void> {
  await Promise.all(Array.from(limits.get(db)?.values() ?? [], ({ claiming }) => claiming));
}
