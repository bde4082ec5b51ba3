import type { Prisma, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";

type AuditAction =
  | "workspace.create"
  | "connection.create"
  | "connection.update"
  | "connection.delete"
  | "skill.create"
  | "skill.add-version"
  | "dataset.create"
  | "dataset.add-version"
  | "run.start"
  | "run.cancel"
  | "run.resume";

type AuditEntry = { action: AuditAction; targetId: string; details?: Prisma.InputJsonObject };

/** Takes the transaction of the change, so that both commit or neither does. */
export async function recordAudit(tx: Tx, actor: Actor, entry: AuditEntry): Promise<void> {
  await tx.auditEvent.create({
    data: {
      workspaceId: actor.workspaceId,
      actorId: actor.userId,
      actorName: actor.name,
      details: {},
      ...entry,
    },
  });
}
