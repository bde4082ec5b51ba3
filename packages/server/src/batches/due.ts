import { InputError } from "@whetstone/core";
import type { Batch, BatchSchedule, Tx } from "@whetstone/db";

import type { App } from "../app";
import { withSealingLock } from "../datasets/versions";
import { ConflictError, NotFoundError } from "../errors";
import { announceBatchMissed } from "../webhooks/events/batches";
import { CONNECTION_DELETED, tendBatch } from "./advance";
import { actorOf } from "./owner";
import { checkedPlan, insertBatch } from "./start";
import { type Owner, settingsSchema } from "./stored";
import { nextTime, timingSchema } from "./timing";

/** A schedule that is due, with the time by the database's clock, so that servers need not agree. */
type Due = BatchSchedule & { now: Date };

/**
 * Moves the schedule on to its next time from now, so the times that were missed during downtime lead to one batch in
 * all. False when another server has done so, or someone has saved the schedule meanwhile.
 */
async function moveOn(tx: Tx, due: Due, problem: string | null): Promise<boolean> {
  const { workspaceId, nextAt, now } = due;
  const { count } = await tx.batchSchedule.updateMany({
    where: { workspaceId, nextAt },
    data: { nextAt: nextTime(timingSchema.parse(due.timing), now), problem, problemAt: problem && now },
  });
  if (count === 1 && problem !== null) await announceBatchMissed(tx, workspaceId, problem);
  return count === 1;
}

async function start(app: App, due: Due): Promise<Batch | null> {
  const actor = await actorOf(app.db, due.workspaceId, due.owner as Owner);
  if (typeof actor === "string") throw new InputError(`${actor} Save the schedule again to take it over.`);
  const settings = settingsSchema.parse(due.settings);
  const plan = await checkedPlan(app, actor, settings);
  return withSealingLock(app.db, due.workspaceId, async (tx) =>
    (await moveOn(tx, due, null)) ? insertBatch(tx, actor, { settings, plan, scheduled: true }) : null,
  );
}

function problemOf({ log }: App, error: unknown): string {
  if (error instanceof NotFoundError) return `${CONNECTION_DELETED} Choose other models for the schedule.`;
  if (error instanceof InputError || error instanceof ConflictError) return error.message;
  log.error({ err: error }, "A scheduled batch could not be started.");
  return "The server could not start it. The server's log has the details.";
}

/** Starts the batch of each schedule that is due, in any workspace, or records why it could not. */
export async function startDueBatches(app: App): Promise<void> {
  const schedules = await app.db.$queryRaw<Due[]>`
    SELECT *, now() FROM "BatchSchedule" WHERE "nextAt" <= now() ORDER BY "nextAt"`;
  for (const due of schedules) {
    try {
      const batch = await start(app, due);
      if (batch) await tendBatch(app, batch);
    } catch (error) {
      await app.db.$transaction((tx) => moveOn(tx, due, problemOf(app, error)));
    }
  }
}
