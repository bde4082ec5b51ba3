import type { App } from "../app";

/** How long a run may wait for its next step before its event counts as lost. */
const PATIENCE_SECONDS = 30;

/** The row is the truth, so a failure to send loses nothing: the sweeper sends the run later. */
export async function sendRun({ scheduler, log }: App, runId: string): Promise<void> {
  await scheduler.send(runId).catch((error: unknown) => {
    log.warn({ err: error, runId }, "A run could not be sent to Inngest. It will be sent again.");
  });
}

/** Sends again each run, of any workspace, whose lease has lapsed or whose event seems lost. */
export async function sweep(app: App, patienceSeconds = PATIENCE_SECONDS): Promise<void> {
  const runs = await app.db.$queryRaw<{ id: string }[]>`
    UPDATE "Run" SET "scheduledAt" = clock_timestamp()
    WHERE status IN ('queued', 'running') AND ("leaseUntil" IS NULL OR "leaseUntil" < clock_timestamp())
      AND ("scheduledAt" < "leaseUntil"
        OR "scheduledAt" < clock_timestamp() - make_interval(secs => ${patienceSeconds}))
    RETURNING id`;
  await Promise.all(runs.map(({ id }) => sendRun(app, id)));
}
