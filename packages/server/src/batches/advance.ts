// A batch has no step of its own to lose. Its runs are scheduled like any other, and whichever server sees one end
// starts the next. Each change is one transaction under the workspace's lock, so any number of servers may try at once.

import { InputError } from "@whetstone/core";
import type { Batch, BatchPart, Db } from "@whetstone/db";

import type { App } from "../app";
import { withSealingLock } from "../datasets/versions";
import { NotFoundError } from "../errors";
import { nameModels } from "../runs/models";
import { hostOf } from "../runs/start";
import { runJob } from "../threads/run-job";
import { announceBatchEnded } from "../webhooks/events/batches";
import { sendRun } from "../workflow/sweep";
import { actorOf } from "./owner";
import { endEarly, settlePart } from "./settle";
import { type FoundBatch, findBatch, partsOf, subjectOf, thePart } from "./stored";

const MOST_START_ERRORS = 3;

export const CONNECTION_DELETED = "A connection that it uses was deleted.";

type BatchKey = Pick<Batch, "workspaceId" | "number">;

/** Settles the part whose run has ended. Returns the part to start, or what to do instead. */
function nextPart(db: Db, batch: FoundBatch): Promise<BatchPart | "wait" | "finish"> {
  return withSealingLock(db, batch.workspaceId, async (tx) => {
    const running = await tx.batchPart.findFirst({ where: { ...partsOf(batch), status: "running" } });
    if (running && !(await settlePart(tx, batch, running))) return "wait";
    const where = { ...partsOf(batch), status: "waiting" } as const;
    return (await tx.batchPart.findFirst({ where, orderBy: { position: "asc" } })) ?? "finish";
  });
}

/** Why none of the batch's remaining parts could run on its models, or null. */
async function modelProblem(db: Db, { workspaceId, settings }: FoundBatch): Promise<string | null> {
  try {
    await nameModels(db, workspaceId, settings.targets, null, settings.judge);
    return null;
  } catch (error) {
    if (error instanceof NotFoundError) return CONNECTION_DELETED;
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Counts an unexpected error, and passes over the part once trying again has stopped helping. */
async function noteStartError(db: Db, part: BatchPart): Promise<void> {
  await db.batchPart.update({ where: thePart(part), data: { startErrors: { increment: 1 } } });
  const { batchId, position } = part;
  await db.batchPart.updateMany({
    where: { batchId, position, status: "waiting", startErrors: { gte: MOST_START_ERRORS } },
    data: {
      status: "failed",
      reason: "The server could not start its run. The server's log has the details.",
    },
  });
}

async function takeTurn(app: App, batch: FoundBatch, part: BatchPart): Promise<void> {
  const { db } = app;
  const { workspaceId, number: batchNumber } = batch;
  const stop = (reason: string): Promise<void> =>
    withSealingLock(db, workspaceId, (tx) => endEarly(tx, batch, "stopped", reason));
  const actor = await actorOf(db, workspaceId, batch.owner);
  if (typeof actor === "string") return stop(actor);
  const problem = await modelProblem(db, batch);
  if (problem !== null) return stop(problem);

  const subject = subjectOf(part);
  // The dataset's size decides whether the job gets a thread.
  const datasetVersionId = subject.kind === "task" ? subject.dataset.versionId : undefined;
  const input = { batchNumber, position: part.position, datasetVersionId, host: await hostOf(app) };
  const runId = await runJob(app, actor, "startPart", input).catch(async (error: unknown) => {
    await noteStartError(db, part);
    throw error;
  });
  if (runId !== null) await sendRun(app, runId);
}

async function finish(app: App, { id, workspaceId, number, owner, status }: FoundBatch): Promise<void> {
  // It only reads, so it needs no role of the owner's, who may have left.
  const reader = { ...owner, workspaceId, role: "viewer" } as const;
  const changes = await runJob(app, reader, "findChanges", { batchNumber: number }).catch(
    (error: unknown) => {
      if (status === "running") throw error;
      // Cancelling must always free the workspace for another batch.
      app.log.error({ err: error, workspaceId, number }, "A batch could not be compared with earlier ones.");
      return undefined;
    },
  );
  await withSealingLock(app.db, workspaceId, async (tx) => {
    await tx.batch.updateMany({ where: { id, status: "running" }, data: { status: "done" } });
    const data = { changes, finishedAt: new Date() };
    const { count } = await tx.batch.updateMany({ where: { id, finishedAt: null }, data });
    if (count === 1) await announceBatchEnded(tx, workspaceId, number);
  });
}

/** Takes a batch on until it has a run to wait for, or has finished. It never throws, since the sweeper tries again. */
export async function tendBatch(app: App, { workspaceId, number }: BatchKey): Promise<void> {
  try {
    const batch = await findBatch(app.db, workspaceId, number);
    if (batch.finishedAt !== null) return;
    for (let next = await nextPart(app.db, batch); next !== "wait"; next = await nextPart(app.db, batch)) {
      if (next === "finish") return await finish(app, batch);
      await takeTurn(app, batch, next);
    }
  } catch (error) {
    app.log.warn({ err: error, workspaceId, number }, "A batch could not go on. It will be tried again.");
  }
}

/** Takes on each unfinished batch, of any workspace, that has no run to wait for. With `runId`, only that run's batch. */
export async function tendBatches(app: App, runId?: string): Promise<void> {
  const batches = await app.db.$queryRaw<BatchKey[]>`
    SELECT b."workspaceId", b.number FROM "Batch" b
    LEFT JOIN "BatchPart" p ON p."batchId" = b.id AND p.status = 'running' LEFT JOIN "Run" r ON r.id = p."runId"
    WHERE b."finishedAt" IS NULL AND (${runId ?? null}::text IS NULL OR r.id = ${runId ?? null})
      AND (r.status IN ('queued', 'running') OR r."leaseUntil" > clock_timestamp()) IS NOT TRUE`;
  await Promise.all(batches.map((batch) => tendBatch(app, batch)));
}
