import type { Db, Tx } from "@whetstone/db";

import { type Actor, holds, lowestRoleFor, ROLES } from "../access/roles";
import type { Owner } from "./stored";

export const ownerOf = ({ userId, name, apiKeyId }: Actor): Owner => ({ userId, name, apiKeyId });

/** The owner as an actor, or a sentence that says why they can no longer start runs. */
export async function actorOf(db: Db | Tx, workspaceId: string, owner: Owner): Promise<Actor | string> {
  const { userId, name, apiKeyId: id } = owner;
  if (id !== undefined && (await db.apiKey.count({ where: { id, workspaceId, revokedAt: null } })) === 0)
    return `The ${name} has been revoked.`;
  const member = await db.member.findUnique({ where: { workspaceId_userId: { workspaceId, userId } } });
  const role = ROLES.find((known) => known === member?.role);
  if (!role) return `${name} is no longer a member of this workspace.`;
  if (!holds(role, "runs:write")) return `${name} no longer has the ${lowestRoleFor("runs:write")} role.`;
  return { ...owner, workspaceId, role };
}
