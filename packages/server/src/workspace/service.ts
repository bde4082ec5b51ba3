import type { Db } from "@whetstone/db";
import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { lockAsAdmin } from "../members/lock";
import { refuseOverNewerSave, type Seen } from "../requests/newer-save";
import { createWorkspace } from "./create";

/** The actor's own workspaces, by name. */
export function listWorkspaces(db: Db, { userId }: Actor): Promise<{ id: string; name: string }[]> {
  return db.workspace.findMany({
    where: { members: { some: { userId } } },
    orderBy: [{ name: "asc" }, { createdAt: "asc" }],
    select: { id: true, name: true },
  });
}

export async function addWorkspace(db: Db, actor: Actor, name: string): Promise<{ workspaceId: string }> {
  const user = { id: actor.userId, name: actor.name };
  const { workspaceId } = await db.$transaction((tx) => createWorkspace(tx, user, name));
  return { workspaceId };
}

export function renameWorkspace(
  db: Db,
  actor: Actor,
  { name, seen }: { name: string } & Seen,
): Promise<void> {
  const where = { id: actor.workspaceId };
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const { name: from } = await tx.workspace.findUniqueOrThrow({ where });
    if (from === name) return;
    refuseOverNewerSave({ seen }, from, `Someone else has just renamed the workspace to "${from}".`);
    await tx.workspace.update({ where, data: { name } });
    const details = { label: name, from, to: name };
    await recordAudit(tx, actor, { action: "workspace.rename", targetId: where.id, details });
  });
}
