import type { Db, Tx } from "@whetstone/db";

/**
 * One of these runs that belongs to a batch which has not finished, if there is any. The batch's budget and its
 * comparisons count on such a run staying as it is.
 */
export async function heldByBatch(
  db: Db | Tx,
  workspaceId: string,
  runIds: string[],
): Promise<{ runNumber: number; batchNumber: number } | null> {
  const part = await db.batchPart.findFirst({
    where: { workspaceId, runId: { in: runIds }, batch: { finishedAt: null } },
    select: { run: { select: { number: true } }, batch: { select: { number: true } } },
  });
  return part?.run ? { runNumber: part.run.number, batchNumber: part.batch.number } : null;
}
