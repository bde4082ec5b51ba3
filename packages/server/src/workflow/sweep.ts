import type { App } from "../app";
import { clearAbandonedEpisodes } from "./live-episodes";

/** How long a run may wait for its next step before its event counts as lost. */
const PATIENCE_SECONDS = 30;

/** The database row is the source of truth, so a failed send loses nothing: the sweeper sends the run later. */
export async function sendRun({ scheduler, log }: App, runId: string): Promise<void> {
  await scheduler.send(runId).catch((error: unknown) => {
    log.warn({ err: error, runId }, "A run could not be sent to Inngest. It will be sent again.");
  });
}

/** Sends again each run, of any workspace, whose lease has lapsed or whose event seems lost. */
export async function sweep(app: App, patienceSeconds = PATIENCE_SECONDS): Promise<void> {
  const runs = await app.db.$queryRaw<{ id: string }[]>`
    WITH due AS (
      SELECT id FROM "Run"
      WHERE status IN ('queued', 'running') AND ("leaseUntil" IS NULL OR "leaseUntil" < clock_timestamp())
        AND ("scheduledAt" < "leaseUntil"
          OR "scheduledAt" < clock_timestamp() - make_interval(secs => ${patienceSeconds}))
      FOR NO KEY UPDATE SKIP LOCKED
    )
    UPDATE "Run" r SET "scheduledAt" = clock_timestamp() FROM due WHERE r.id = due.id RETURNING r.id`;
  await Promise.all(runs.map(({ id }) => sendRun(app, id)));
  await clearAbandonedEpisodes(app.db);
}

/** Has the next sweep, by any server, send these runs. */
export async function handOver({ db }: App, runIds: string[]): Promise<void> {
  await db.run.updateMany({
    where: { id: { in: runIds }, leaseUntil: null },
    data: { scheduledAt: new Date(0) },
  });
}
