import { setTimeout as sleep } from "node:timers/promises";

import { GRACE_MS } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { runJob } from "../threads/run-job";
import { announceRunHalted } from "../webhooks/events/runs";
import { sendRun } from "../workflow/sweep";
import { findRun } from "./find";
import { isWindingDown } from "./heading";
import { changesLimits, type ResumeInput } from "./resume";
import { ACTIVE } from "./stored";

const WIND_DOWN_MS = GRACE_MS + 2000;
const POLL_MS = 200;

/** The step that holds the lease sees the status within a second, and gives its calls in flight a moment to finish. */
export function cancelRun(db: Db, actor: Actor, number: number): Promise<void> {
  return db.$transaction(async (tx) => {
    const { id, workspaceId } = await findRun(tx, actor, number);
    const { count } = await tx.run.updateMany({
      where: { id, workspaceId, status: { in: [...ACTIVE] } },
      data: { status: "cancelled", finishedAt: new Date() },
    });
    if (count === 0) {
      if ((await findRun(tx, actor, number)).status === "cancelled") return;
      throw new ConflictError(`Run ${number} has stopped already. Reload the page to see where it stands.`);
    }
    await recordAudit(tx, actor, { action: "run.cancel", targetId: id, details: { number } });
    await announceRunHalted(tx, { id, workspaceId }, "cancelled", `${actor.name} cancelled it.`);
  });
}

/**
 * Waits for a cancelled step to end. New limits take away its lease, which would lose the calls
 * that are still finishing.
 */
async function letCallsLand(db: Db, actor: Actor, number: number): Promise<void> {
  const giveUpMs = performance.now() + WIND_DOWN_MS;
  while (isWindingDown(await findRun(db, actor, number)) && performance.now() < giveUpMs)
    await sleep(POLL_MS);
}

/** Returns the number of the run that continues. That is a new run when the old one had finished at a limit. */
export async function resumeRun(app: App, actor: Actor, input: ResumeInput): Promise<{ runNumber: number }> {
  if (changesLimits(input)) await letCallsLand(app.db, actor, input.runNumber);
  const run = await runJob(app, actor, "queueResume", input);
  await sendRun(app, run.id);
  return { runNumber: run.number };
}
