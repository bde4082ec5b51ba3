import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { withSealingLock } from "../datasets/versions";
import { ConflictError } from "../errors";
import { ACTIVE } from "../runs/stored";
import { tendBatch } from "./advance";
import { endEarly } from "./settle";
import { findBatch } from "./stored";

/** Cancels the batch and its present run. The batch finishes once that run's calls in flight have landed. */
export async function cancelBatch(app: App, actor: Actor, number: number): Promise<void> {
  const { workspaceId } = actor;
  await withSealingLock(app.db, workspaceId, async (tx) => {
    const batch = await findBatch(tx, workspaceId, number);
    if (batch.status === "cancelled") return;
    if (batch.status !== "running")
      throw new ConflictError(`Batch ${number} has ended already. Reload the page to see where it stands.`);
    await endEarly(tx, batch, "cancelled", `${actor.name} cancelled it.`);
    await tx.run.updateMany({
      where: { workspaceId, batchPart: { batchId: batch.id }, status: { in: [...ACTIVE] } },
      data: { status: "cancelled", finishedAt: new Date() },
    });
    await recordAudit(tx, actor, { action: "batch.cancel", targetId: batch.id, details: { number } });
  });
  await tendBatch(app, { workspaceId, number });
}
