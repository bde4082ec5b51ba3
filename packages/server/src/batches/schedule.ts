import { hashOf, InputError } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { refuseOverNewerSave, seenField } from "../requests/newer-save";
import { nameModels } from "../runs/models";
import { lockWorkspace } from "../workspace/lock";
import { assertPriced } from "./budget";
import { ownerOf } from "./owner";
import { type BatchSettings, type Owner, settingsSchema } from "./stored";
import { nextTime, type Timing, timingSchema } from "./timing";

export const scheduleSchema = z.object({ timing: timingSchema, settings: settingsSchema, seen: seenField });

export type Schedule = {
  timing: Timing;
  settings: BatchSettings;
  ownerName: string;
  nextAt: Date;
  /** Why no batch started the last time that one was due. */
  missed: { reason: string; at: Date } | null;
  stamp: string;
};

export async function findSchedule(db: Db | Tx, workspaceId: string): Promise<Schedule | null> {
  const row = await db.batchSchedule.findUnique({ where: { workspaceId } });
  if (!row) return null;
  const { nextAt, problem: reason, problemAt: at } = row;
  const saved = { timing: timingSchema.parse(row.timing), settings: settingsSchema.parse(row.settings) };
  const missed = reason !== null && at !== null ? { reason, at } : null;
  return {
    ...saved,
    ownerName: (row.owner as Owner).name,
    nextAt,
    missed,
    stamp: hashOf(JSON.stringify(saved)),
  };
}

/** Sets the workspace's one schedule. Its batches are started for whoever saved it last. */
export async function saveSchedule(
  db: Db,
  actor: Actor,
  { timing, settings, seen }: z.infer<typeof scheduleSchema>,
): Promise<void> {
  const { workspaceId } = actor;
  const { maxCalls, maxCostUsd } = settings;
  const { targets, prices, abilities } = await nameModels(
    db,
    workspaceId,
    settings.targets,
    null,
    settings.judge,
  );
  if (maxCalls === undefined && maxCostUsd === undefined) {
    throw new InputError(
      "A schedule spends while nobody is watching, and the library may grow. Give it a call budget or a spending limit.",
    );
  }
  const unpriced = targets.filter((name) => !prices?.[name] && !abilities?.[name]?.free);
  assertPriced(settings, unpriced, prices ?? {});
  await db.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const stored = await findSchedule(tx, workspaceId);
    if (stored)
      refuseOverNewerSave({ seen }, stored.stamp, `${stored.ownerName} has just changed the schedule.`);
    const data = {
      ...{ timing, settings, owner: ownerOf(actor) },
      ...{ nextAt: nextTime(timing, new Date()), problem: null, problemAt: null },
    };
    await tx.batchSchedule.upsert({ where: { workspaceId }, create: { workspaceId, ...data }, update: data });
    const details = { ...timing, targets: [...targets], maxCalls, maxCostUsd };
    await recordAudit(tx, actor, { action: "schedule.save", targetId: workspaceId, details });
  });
}

export function removeSchedule(db: Db, actor: Actor): Promise<void> {
  const { workspaceId } = actor;
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const { count } = await tx.batchSchedule.deleteMany({ where: { workspaceId } });
    if (count > 0) await recordAudit(tx, actor, { action: "schedule.remove", targetId: workspaceId });
  });
}
