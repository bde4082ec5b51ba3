import { type Db, hashToken } from "@whetstone/db";

import { type Actor, isAtLeast, ROLES } from "../access/roles";

/** A key's last-use time is updated at most this often, so that most requests write nothing. */
const LAST_USE_MS = 60_000;

/** Who a key acts as, or null. Nothing is cached, so revoking it applies to the next request. */
export async function findKeyActor(db: Db, key: string): Promise<Actor | null> {
  const found = await db.apiKey.findUnique({ where: { hash: hashToken(key), revokedAt: null } });
  const role = ROLES.find((known) => known === found?.role);
  if (!found || !role) return null;

  const { id, workspaceId, createdById: userId, lastUsedAt } = found;
  const maker = await db.member.findUnique({
    where: {
      workspaceId_userId: { workspaceId, userId },
      role: { in: ROLES.filter((own) => isAtLeast(own, role)) },
    },
    select: { user: { select: { name: true } } },
  });
  if (!maker) return null;

  if (!lastUsedAt || Date.now() - lastUsedAt.getTime() > LAST_USE_MS) {
    await db.apiKey.updateMany({ where: { id, workspaceId, lastUsedAt }, data: { lastUsedAt: new Date() } });
  }
  return { userId, workspaceId, role, apiKeyId: id, name: `API key "${found.name}" of ${maker.user.name}` };
}
