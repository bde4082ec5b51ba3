import type { Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import { lockWorkspace } from "../workspace/lock";

export async function roleIn(tx: Tx, workspaceId: string, userId: string): Promise<string | null> {
  const member = await tx.member.findUnique({ where: { workspaceId_userId: { workspaceId, userId } } });
  return member?.role ?? null;
}

/**
 * Locks the workspace and checks that the actor is still an admin, since their role may have changed while they waited
 * for the lock.
 */
export async function lockAsAdmin(tx: Tx, { workspaceId, userId }: Actor): Promise<void> {
  await lockWorkspace(tx, workspaceId);
  if ((await roleIn(tx, workspaceId, userId)) !== "admin") {
    throw new ConflictError("You are no longer an admin of this workspace. Reload the page.");
  }
}
