import { InputError, storable } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";

import type { App } from "../app";
import { ConflictError, NotFoundError, SERVER_FAULT } from "../errors";
import type { DatasetKey } from "./drafts";

export type Outcome = {
  drafted: number;
  repeats: number;
  unreadable: number;
  calls: number;
  costUsd: number | null;
};

type Ending = ({ kind: "drafted" } & Outcome) | { kind: "failed"; cause: string } | { kind: "cancelled" };

/** One request to a model for drafts. `ending` is null while it is under way. */
export type Attempt<Request> = { id: string; request: Request; ending: Ending | null; at: Date };

const BEAT_MS = 1000;
/** A server that has been silent for this long has stopped. */
const SILENCE_MS = 60_000;

const STOPPED: Ending = {
  kind: "failed",
  cause: "The server stopped while the model was writing. Ask again.",
};
const UNENDED = { ending: { equals: Prisma.DbNull } };

const silentSince = (): Date => new Date(Date.now() - SILENCE_MS);

export async function lastAttempt<Request>(db: Db, where: DatasetKey): Promise<Attempt<Request> | null> {
  const row = await db.drafting.findFirst({ where });
  if (!row) return null;
  const ending = (row.ending as Ending | null) ?? (row.aliveAt < silentSince() ? STOPPED : null);
  return { id: row.attempt, request: row.request as Request, ending, at: row.aliveAt };
}

/**
 * Marks the attempt as cancelled. The drafting server notices at its next heartbeat, and a new attempt can start at
 * once.
 */
export async function cancelAttempt(db: Db, key: DatasetKey): Promise<void> {
  const ending: Ending = { kind: "cancelled" };
  await db.drafting.updateMany({ where: { ...key, ...UNENDED }, data: { ending } });
}

type AttemptKey = DatasetKey & { attempt: string };

async function begin(
  db: Db,
  { attempt, ...key }: AttemptKey,
  request: Prisma.InputJsonObject,
): Promise<void> {
  const over = [{ ending: { not: Prisma.DbNull } }, { aliveAt: { lt: silentSince() } }];
  await db.drafting.deleteMany({ where: { ...key, attempt: { not: attempt }, OR: over } });
  const data = { ...key, request, attempt, aliveAt: new Date() };
  const { count } = await db.drafting.createMany({ data, skipDuplicates: true });
  if (count > 0) return;
  throw new ConflictError(
    (await lastAttempt(db, key))?.id === attempt
      ? "The server has already received this request. The Drafts tab shows how it went."
      : "A model is drafting cases for this dataset now. Wait for them, then ask for more.",
  );
}

function failure(error: unknown): Ending {
  const isOurs = [InputError, ConflictError, NotFoundError].some((kind) => error instanceof kind);
  return { kind: "failed", cause: isOurs ? storable((error as Error).message) : SERVER_FAULT };
}

/**
 * Runs one attempt at a time for a dataset, so that a second click pays for nothing, and records how it ends for pages
 * that are opened later. Only a cancel aborts the signal: drafts are paid for and kept even if the page is closed.
 */
export async function asAttempt(
  { db, log }: App,
  where: AttemptKey,
  request: Prisma.InputJsonObject,
  work: (signal: AbortSignal) => Promise<Outcome>,
): Promise<Outcome> {
  await begin(db, where, request);
  const cancelled = new AbortController();
  async function beat(): Promise<void> {
    const { count } = await db.drafting.updateMany({
      where: { ...where, ...UNENDED },
      data: { aliveAt: new Date() },
    });
    if (count === 0) cancelled.abort(new ConflictError("The drafting was cancelled."));
  }
  const beating = setInterval(
    () =>
      beat().catch((err: unknown) => log.warn({ err }, "Could not record that drafting is still running.")),
    BEAT_MS,
  );
  try {
    const outcome = await work(cancelled.signal);
    await db.drafting.updateMany({ where, data: { ending: { kind: "drafted", ...outcome } } });
    return outcome;
  } catch (error) {
    await db.drafting.updateMany({ where: { ...where, ...UNENDED }, data: { ending: failure(error) } });
    throw error;
  } finally {
    clearInterval(beating);
  }
}
