import { InputError } from "@whetstone/core";
import type { BatchPart, Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { withSealingLock } from "../datasets/versions";
import { insertRun } from "../runs/create";
import { nameModels } from "../runs/models";
import type { Host } from "../runs/plan";
import { limitsLeft, sumSpent, whyOverBudget } from "./budget";
import { planPart } from "./plan-part";
import { type FoundBatch, findBatch, partsOf, subjectOf, thePart } from "./stored";

type Started = Pick<BatchPart, "status"> & Partial<Pick<BatchPart, "reason" | "runId">>;

async function start(tx: Tx, actor: Actor, batch: FoundBatch, part: BatchPart, host: Host): Promise<Started> {
  const { settings } = batch;
  const named = await nameModels(tx, actor.workspaceId, settings.targets, null, settings.judge);
  const plan = await planPart(tx, actor, subjectOf(part), { settings, named, host });
  if (plan.status !== "waiting") return plan;
  const select = { calls: true, costUsd: true };
  const spent = sumSpent(await tx.batchPart.findMany({ where: partsOf(batch), select }));
  const reason = whyOverBudget(plan.estimate, settings, spent);
  if (reason !== null) return { status: "overBudget", reason };
  try {
    // A savepoint, so that a refused run takes no number and leaves no dataset behind.
    const run = await (tx as Db).$transaction(async (inner) => {
      const input = await plan.stage(inner);
      const tuning = { ...input.tuning, ...limitsLeft(settings, spent) };
      return insertRun(inner, actor, { ...input, ...host, named, tuning }, { batchNumber: batch.number });
    });
    return { status: "running", runId: run.id };
  } catch (error) {
    // The same run was planned a moment ago with no limits, so they are what it is refused for.
    if (error instanceof InputError) return { status: "overBudget", reason: error.message };
    throw error;
  }
}

/**
 * Gives a waiting part its run, with all that the earlier runs have left of the budget. Only one run goes at a time, so
 * its own limits hold the batch's. Returns the run's id, or null if the part was passed over or another server took it.
 */
export function startPart(
  db: Db,
  actor: Actor,
  { batchNumber, position, host }: { batchNumber: number; position: number; host: Host },
): Promise<string | null> {
  return withSealingLock(db, actor.workspaceId, async (tx) => {
    const batch = await findBatch(tx, actor.workspaceId, batchNumber);
    const part = await tx.batchPart.findFirst({
      where: { ...partsOf(batch), status: { in: ["waiting", "running"] } },
      orderBy: { position: "asc" },
    });
    if (batch.status !== "running" || part?.position !== position || part.status !== "waiting") return null;
    const data = await start(tx, actor, batch, part, host);
    return (await tx.batchPart.update({ where: thePart(part), data })).runId;
  });
}
