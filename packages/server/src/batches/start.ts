import { InputError } from "@whetstone/core";
import type { Batch, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { checkModels, nameModels } from "../runs/models";
import { hostOf } from "../runs/start";
import { runJob } from "../threads/run-job";
import { lockWorkspace } from "../workspace/lock";
import { tendBatch } from "./advance";
import { ownerOf } from "./owner";
import type { BatchPlan } from "./plan";
import { type BatchSettings, keyOf, partsOf } from "./stored";

export async function previewBatch(app: App, actor: Actor, settings: BatchSettings): Promise<BatchPlan> {
  return runJob(app, actor, "planBatch", { settings, host: await hostOf(app) });
}

function whyNothingToMeasure({ parts }: BatchPlan): string {
  const part =
    parts.find(({ status }) => status === "overBudget") ?? parts.find(({ status }) => status === "failed");
  return part
    ? `Nothing can be measured with these settings. ${part.label}: ${part.reason}`
    : "No dataset is linked to a live skill, so there is nothing to measure. Link one on its page, or push a repository.";
}

/** Plans a batch that is about to start. Throws for models that cannot be called, and for a plan that measures nothing. */
export async function checkedPlan(app: App, actor: Actor, settings: BatchSettings): Promise<BatchPlan> {
  const { models } = await nameModels(app.db, actor.workspaceId, settings.targets, null, settings.judge);
  await checkModels(app, actor.workspaceId, models);
  const plan = await previewBatch(app, actor, settings);
  if (!plan.parts.some(({ status }) => status === "waiting")) throw new InputError(whyNothingToMeasure(plan));
  return plan;
}

type NewBatch = { settings: BatchSettings; plan: BatchPlan; scheduled: boolean };

/** Writes a batch and its parts. The caller holds the workspace's lock. */
export async function insertBatch(
  tx: Tx,
  actor: Actor,
  { settings, plan, scheduled }: NewBatch,
): Promise<Batch> {
  const { workspaceId } = actor;
  const last = await tx.batch.findFirst({ where: { workspaceId }, orderBy: { number: "desc" } });
  if (last && last.finishedAt === null)
    throw new ConflictError(`Batch ${last.number} has not finished, and only one batch runs at a time.`);
  const number = (last?.number ?? 0) + 1;
  const batch = await tx.batch.create({
    data: { workspaceId, number, settings, scheduled, targets: plan.targets, owner: ownerOf(actor) },
  });
  await tx.batchPart.createMany({
    data: plan.parts.map(({ subject, estimate, status, reason }, position) => ({
      ...{ ...partsOf(batch), position, subject, key: keyOf(subject), planned: status !== "leftOut" },
      ...(estimate ? { status: "waiting" as const } : { status, reason }),
    })),
  });
  const { maxCalls, maxCostUsd } = settings;
  const details = { number, scheduled, maxCalls, maxCostUsd };
  await recordAudit(tx, actor, { action: "batch.start", targetId: batch.id, details });
  return batch;
}

export async function startBatch(
  app: App,
  actor: Actor,
  settings: BatchSettings,
): Promise<{ batchNumber: number }> {
  const plan = await checkedPlan(app, actor, settings);
  const batch = await app.db.$transaction(async (tx) => {
    await lockWorkspace(tx, actor.workspaceId);
    return insertBatch(tx, actor, { settings, plan, scheduled: false });
  });
  await tendBatch(app, batch);
  return { batchNumber: batch.number };
}
