import type { ApiKey, Db, Tx } from "@whetstone/db";

import { type Actor, isAtLeast, ROLES, type Role } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, ForbiddenError, NotFoundError } from "../errors";
import { roleIn } from "../members/lock";
import { lockWorkspace } from "../workspace/lock";
import { newKey } from "./secret";

/** The limit is per person, so that nobody can use up the others' share. */
const MOST_KEYS = 100;

type ListedKey = Pick<ApiKey, "id" | "name" | "prefix" | "createdAt" | "lastUsedAt"> & {
  role: Role;
  madeBy: string;
  mine: boolean;
};

/** Newest first. A revoked key is only in the audit log. */
export async function listKeys(db: Db, { workspaceId, userId }: Actor): Promise<ListedKey[]> {
  const keys = await db.apiKey.findMany({
    where: { workspaceId, revokedAt: null },
    orderBy: { id: "desc" },
    include: { createdBy: { select: { name: true } } },
  });
  return keys.map(({ id, name, role, prefix, createdAt, lastUsedAt, createdBy, createdById }) => ({
    id,
    name,
    role: role as Role,
    prefix,
    createdAt,
    lastUsedAt,
    madeBy: createdBy.name,
    mine: createdById === userId,
  }));
}

/** Returns the new key. Only its hash and prefix are stored, so it cannot be shown again. */
export function createKey(
  db: Db,
  actor: Actor,
  { name, role }: { name: string; role: Role },
): Promise<{ apiKeyId: string; key: string }> {
  const { workspaceId, userId } = actor;
  return db.$transaction(async (tx) => {
    // A key that was made while its maker was being demoted would escape being revoked.
    await lockWorkspace(tx, workspaceId);
    const own = await roleIn(tx, workspaceId, userId);
    if (!ROLES.some((known) => known === own && isAtLeast(known, role))) {
      throw new ForbiddenError(
        `A key cannot do more than you can, and you do not have the ${role} role. Choose a lower one.`,
      );
    }
    const others = await tx.apiKey.findMany({
      where: { workspaceId, createdById: userId, revokedAt: null },
      select: { name: true },
    });
    if (others.some((other) => other.name === name)) {
      throw new ConflictError(
        `You already have a key named "${name}". Choose another name, or revoke it first.`,
      );
    }
    if (others.length >= MOST_KEYS) {
      throw new ConflictError(
        `A person can have ${MOST_KEYS} API keys in a workspace. Revoke one that is not in use.`,
      );
    }
    const { key, ...stored } = newKey();
    const { id } = await tx.apiKey.create({
      data: { ...stored, workspaceId, name, role, createdById: userId },
    });
    await recordAudit(tx, actor, { action: "key.create", targetId: id, details: { label: name, role } });
    return { apiKeyId: id, key };
  });
}

async function revokeWhere(
  tx: Tx,
  actor: Actor,
  where: { id: string } | ReturnType<typeof keysAbove>,
  reason?: string,
): Promise<void> {
  const revoked = await tx.apiKey.updateManyAndReturn({
    where: { ...where, workspaceId: actor.workspaceId, revokedAt: null },
    data: { revokedAt: new Date() },
  });
  for (const { id, name, role } of revoked) {
    await recordAudit(tx, actor, {
      action: "key.revoke",
      targetId: id,
      details: { label: name, role, reason },
    });
  }
}

/** Anyone can revoke their own key, and an admin anyone's. Revoking a key twice does nothing more. */
export function revokeKey(db: Db, actor: Actor, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    const key = await tx.apiKey.findFirst({ where: { id, workspaceId: actor.workspaceId } });
    if (!key) throw new NotFoundError("API key");
    if (key.createdById !== actor.userId && actor.role !== "admin") {
      throw new ForbiddenError(
        "Only the person who made a key, or an admin, can revoke it. Ask one of them.",
      );
    }
    await revokeWhere(tx, actor, { id });
  });
}

/** Picks the keys that a person could not have made with this role. With no role, that is all of theirs. */
export function keysAbove(userId: string, role: Role | null): { createdById: string; role: { in: Role[] } } {
  return { createdById: userId, role: { in: ROLES.filter((own) => role === null || !isAtLeast(role, own)) } };
}

/**
 * Revokes the keys that a person may no longer have after getting `role`, or after leaving. Otherwise those keys would
 * work again if the person got their old role back.
 */
export function revokeKeysOf(
  tx: Tx,
  actor: Actor,
  userId: string,
  role: Role | null,
  reason: string = role === null
    ? "The person who made the key is no longer a member."
    : "The person who made the key no longer has the role that it needs.",
): Promise<void> {
  return revokeWhere(tx, actor, keysAbove(userId, role), reason);
}
