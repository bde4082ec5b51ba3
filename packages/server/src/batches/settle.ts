import { limitReached } from "@whetstone/core";
import type { BatchPart, Tx } from "@whetstone/db";

import type { FoundRun } from "../runs/find";
import { readStored } from "../runs/stored";
import { spentByRun } from "./budget";
import { type FoundBatch, partsOf, thePart } from "./stored";

/** After this many runs in a row have paused or failed, the cause is taken to be one that every run would meet. */
const MOST_HALTS = 3;

type Ending = Pick<BatchPart, "status" | "reason">;

function endingOf({ status, state, haltLimit, haltReason, scoreMean }: FoundRun): Ending {
  if (status === "cancelled") return { status: "leftOut", reason: "Its run was cancelled." };
  if (haltLimit !== null)
    return { status: "overBudget", reason: "Lost requests used up the budget before its run had finished." };
  if (status !== "done") return { status: "failed", reason: `Its run ${status}. ${haltReason}` };
  if (limitReached(state) !== null)
    return { status: "overBudget", reason: "The budget ended before its run had tried every case." };
  if (scoreMean === null)
    return { status: "failed", reason: "Too few of its trials could be judged for a score." };
  return { status: "measured", reason: null };
}

/** Starts no further part. The caller holds the workspace's lock. */
export async function endEarly(
  tx: Tx,
  batch: FoundBatch,
  status: "stopped" | "cancelled",
  stopReason: string | null,
): Promise<void> {
  const where = { id: batch.id, status: "running", finishedAt: null } as const;
  await tx.batch.updateMany({ where, data: { status, stopReason } });
  await tx.batchPart.updateMany({
    where: { ...partsOf(batch), status: "waiting" },
    data: { status: "leftOut", reason: `The batch was ${status} before its turn.` },
  });
}

/**
 * Records how a part's run ended and what it spent. Returns false while the run is still going, or its last calls are
 * still landing. The caller holds the workspace's lock.
 */
export async function settlePart(tx: Tx, batch: FoundBatch, part: BatchPart): Promise<boolean> {
  const { workspaceId } = batch;
  // The fence takes away a lapsed lease, so a server that only stalled cannot go on spending.
  const [ended] = await tx.$queryRaw<{ id: string }[]>`
    UPDATE "Run" SET fence = fence + ("leaseUntil" IS NOT NULL)::int, "leaseUntil" = NULL
    WHERE "workspaceId" = ${workspaceId} AND id = ${part.runId} AND status NOT IN ('queued', 'running')
      AND NOT coalesce("leaseUntil" > clock_timestamp(), false) RETURNING id`;
  if (!ended) return false;
  const run = readStored(await tx.run.findUniqueOrThrow({ where: ended }));
  const ending = endingOf(run);
  const earlier = await tx.batchPart.findMany({
    where: {
      ...partsOf(batch),
      position: { lt: part.position },
      OR: [{ hadTurn: true }, { calls: { gt: 0 } }],
    },
    orderBy: { position: "desc" },
    take: MOST_HALTS - 1,
  });
  // A part that had the whole budget has had its turn even so. Otherwise it would use up every later batch too.
  const hadTurn = ending.status === "overBudget" ? earlier.length === 0 : ending.status !== "leftOut";
  const spent = await spentByRun(tx, workspaceId, run.id);
  await tx.batchPart.update({ where: thePart(part), data: { ...ending, ...spent, hadTurn } });

  const halts = [ending, ...earlier].filter(({ status }) => status === "failed").length;
  const waiting = await tx.batchPart.count({ where: { ...partsOf(batch), status: "waiting" } });
  if (halts === MOST_HALTS && waiting > 0) {
    const reason = `${MOST_HALTS} runs in a row paused or failed. The last was run ${run.number}. ${run.haltReason ?? ""}`;
    await endEarly(tx, batch, "stopped", reason.trim());
  }
  return true;
}
