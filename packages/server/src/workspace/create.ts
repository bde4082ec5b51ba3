import { randomUUID } from "node:crypto";

import type { Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";

export async function createWorkspace(
  tx: Tx,
  user: { id: string; name: string },
  name: string,
): Promise<Actor> {
  const workspaceId = randomUUID();
  const actor: Actor = { userId: user.id, name: user.name, workspaceId, role: "admin" };
  const admin = { id: randomUUID(), userId: user.id, role: actor.role };
  await tx.workspace.create({
    data: { id: workspaceId, slug: workspaceId, name, members: { create: admin } },
  });
  await recordAudit(tx, actor, {
    action: "workspace.create",
    targetId: workspaceId,
    details: { label: name },
  });
  return actor;
}
