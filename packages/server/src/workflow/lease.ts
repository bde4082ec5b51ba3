import { currentEpoch, type Progress, type RunState } from "@whetstone/core";
import type { Db, RunStatus, Tx } from "@whetstone/db";

import { retireEarlierGrades } from "../releases/retire-grades";
import { CALLS_ONLY } from "../runs/counted-calls";
import { setAsideUnreadReplies } from "./unread-replies";

/** How long a run waits after its server has died. The database's clock decides, so servers need not agree. */
const LEASE = "12s";

/** The right to write to a run. It ends when another step takes the lease, which raises `fence`. */
export type Lease = { runId: string; workspaceId: string; fence: number };

export class LeaseLostError extends Error {
  override name = "LeaseLostError";

  constructor({ runId }: Lease) {
    super(`Another step has taken over run ${runId}.`);
  }
}

/** A transaction that Postgres ends if this server stalls. Otherwise its lock on the run's row could outlast any lease. */
function briefTransaction<Result>(db: Db, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  return db.$transaction(async (tx) => {
    await tx.$queryRaw`SELECT set_config('idle_in_transaction_session_timeout', ${LEASE}, true)`;
    return work(tx);
  });
}

/**
 * Clears the calls and episodes that never ended, so that they are made again. A request that was in flight counts as lost,
 * since it may have been billed.
 */
async function writeOffOpenCalls(tx: Tx, { runId, workspaceId }: Lease): Promise<void> {
  const where = { runId, workspaceId, status: "started" as const };
  const { _count, _sum } = await tx.call.aggregate({
    where: { ...where, inFlight: true },
    _count: true,
    _sum: { reservedUsd: true },
  });
  await tx.call.deleteMany({ where });
  await tx.liveEpisode.deleteMany({ where: { runId, workspaceId } });
  const callsMade = await tx.call.count({ where: { runId, workspaceId, ...CALLS_ONLY } });
  await tx.run.update({
    where: { id: runId },
    data: { callsMade, callsLost: { increment: _count }, lostUsd: { increment: _sum.reservedUsd ?? 0 } },
  });
}

/** A resumed run tries again the calls that failed in the step that it stopped in. */
async function forgetFailures(tx: Tx, { runId, workspaceId }: Lease, epoch: number): Promise<void> {
  await setAsideUnreadReplies(tx, { runId, workspaceId }, epoch);
  await tx.call.deleteMany({ where: { runId, workspaceId, epoch, status: "failed" } });
  await tx.trial.deleteMany({ where: { runId, workspaceId, epoch, score: null } });
}

type Claim = { workspaceId: string; status: RunStatus; held: boolean } & Pick<RunState, "epoch" | "phase">;

export function takeLease(db: Db, runId: string): Promise<Lease | "busy" | "done"> {
  return briefTransaction(db, async (tx) => {
    const [run] = await tx.$queryRaw<Claim[]>`
      SELECT "workspaceId", status::text, coalesce("leaseUntil" > clock_timestamp(), false) AS held,
        epoch, state->>'phase' AS phase
      FROM "Run" WHERE id = ${runId} FOR NO KEY UPDATE`;
    if (run?.status !== "queued" && run?.status !== "running") return "done";
    if (run.held) return "busy";
    const [taken] = await tx.$queryRaw<{ fence: number }[]>`
      UPDATE "Run" SET status = 'running', fence = fence + 1, "leaseUntil" = clock_timestamp() + ${LEASE}::interval
      WHERE id = ${runId} RETURNING fence`;
    if (!taken) return "done";
    const lease = { runId, workspaceId: run.workspaceId, fence: taken.fence };
    await retireEarlierGrades(tx, lease);
    if (run.status === "queued") await forgetFailures(tx, lease, currentEpoch(run));
    await writeOffOpenCalls(tx, lease);
    return lease;
  });
}

/** Extends the lease and publishes progress. Gives the run's status, or null once the step has lost the lease. */
export async function renewLease(db: Db, lease: Lease, progress: Progress | null): Promise<RunStatus | null> {
  const [run] = await db.$queryRaw<{ status: RunStatus }[]>`
    UPDATE "Run" SET "leaseUntil" = clock_timestamp() + ${LEASE}::interval,
      progress = ${progress && JSON.stringify(progress)}::jsonb
    WHERE id = ${lease.runId} AND fence = ${lease.fence} AND "leaseUntil" IS NOT NULL RETURNING status::text`;
  return run?.status ?? null;
}

/**
 * Releases the lease in the same transaction as the step's last writes, which are given the run's status. Only one
 * attempt can succeed, so it is safe to retry when a lost connection leaves the commit in doubt.
 */
export function releaseLease<Result>(
  db: Db,
  lease: Lease,
  write: (tx: Tx, status: RunStatus) => Promise<Result>,
): Promise<Result> {
  return briefTransaction(db, async (tx) => {
    const [run] = await tx.$queryRaw<{ status: RunStatus }[]>`
      UPDATE "Run" SET "leaseUntil" = NULL, progress = NULL, "scheduledAt" = clock_timestamp()
      WHERE id = ${lease.runId} AND fence = ${lease.fence} AND "leaseUntil" IS NOT NULL RETURNING status::text`;
    if (!run) throw new LeaseLostError(lease);
    await writeOffOpenCalls(tx, lease);
    return write(tx, run.status);
  });
}
