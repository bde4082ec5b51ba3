import type { Db, Prisma, RunStatus } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { sendRun } from "../workflow/sweep";
import { findRun } from "./find";
import { ACTIVE } from "./stored";

type Move = {
  action: "run.cancel" | "run.resume";
  from: readonly RunStatus[];
  data: Prisma.RunUpdateManyMutationInput;
  refusal: string;
};

function move(db: Db, actor: Actor, number: number, { action, from, data, refusal }: Move): Promise<string> {
  return db.$transaction(async (tx) => {
    const { id, workspaceId } = await findRun(tx, actor, number);
    const { count } = await tx.run.updateMany({
      where: { id, workspaceId, status: { in: [...from] } },
      data,
    });
    if (count === 0)
      throw new ConflictError(`Run ${number} ${refusal} Reload the page to see where it stands.`);
    await recordAudit(tx, actor, { action, targetId: id, details: { number } });
    return id;
  });
}

/** The step that holds the lease sees the status within a second, and drops its calls in flight. */
export async function cancelRun(db: Db, actor: Actor, number: number): Promise<void> {
  await move(db, actor, number, {
    action: "run.cancel",
    from: ACTIVE,
    data: { status: "cancelled", finishedAt: new Date() },
    refusal: "has stopped already.",
  });
}

export async function resumeRun(app: App, actor: Actor, number: number): Promise<void> {
  const runId = await move(app.db, actor, number, {
    action: "run.resume",
    from: ["paused", "failed", "cancelled"],
    data: { status: "queued", haltReason: null, finishedAt: null, stepErrors: 0, scheduledAt: new Date() },
    refusal: "is not paused, failed or cancelled, so there is nothing to resume.",
  });
  await sendRun(app, runId);
}
