import type { Prisma, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { AuditAction } from "./actions";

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
