import type { ApiKey, Db, Tx } from "@whetstone/db";

import type { Actor, Role } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { lockAsAdmin } from "../members/lock";
import { newKey } from "./secret";

/** It keeps the list to one page. */
const MOST_KEYS = 100;

type ListedKey = Pick<ApiKey, "id" | "name" | "prefix" | "createdAt" | "lastUsedAt"> & {
  role: Role;
  madeBy: string;
};

/** Newest first. A revoked key is only in the audit log. */
export async function listKeys(db: Db, { workspaceId }: Actor): Promise<ListedKey[]> {
  const keys = await db.apiKey.findMany({
    where: { workspaceId, revokedAt: null },
    orderBy: { id: "desc" },
    include: { createdBy: { select: { name: true } } },
  });
  return keys.map(({ id, name, role, prefix, createdAt, lastUsedAt, createdBy }) => ({
    id,
    name,
    role: role as Role,
    prefix,
    createdAt,
    lastUsedAt,
    madeBy: createdBy.name,
  }));
}

/** The reply is the only place where the key itself ever is. */
export function createKey(
  db: Db,
  actor: Actor,
  { name, role }: { name: string; role: Role },
): Promise<{ apiKeyId: string; key: string }> {
  const { workspaceId } = actor;
  return db.$transaction(async (tx) => {
    // A key that was made while its maker was being demoted would escape being revoked.
    await lockAsAdmin(tx, actor);
    const others = await tx.apiKey.findMany({
      where: { workspaceId, revokedAt: null },
      select: { name: true },
    });
    if (others.some((other) => other.name === name)) {
      throw new ConflictError(
        `There is already a key named "${name}". Choose another name, or revoke it first.`,
      );
    }
    if (others.length >= MOST_KEYS) {
      throw new ConflictError(`A workspace can have ${MOST_KEYS} API keys. Revoke one that is not in use.`);
    }
    const { key, ...stored } = newKey();
    const { id } = await tx.apiKey.create({
      data: { ...stored, workspaceId, name, role, createdById: actor.userId },
    });
    await recordAudit(tx, actor, { action: "key.create", targetId: id, details: { label: name, role } });
    return { apiKeyId: id, key };
  });
}

async function revokeWhere(
  tx: Tx,
  actor: Actor,
  where: { id: string } | { createdById: string },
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

/** Revoking a key twice does nothing more. */
export function revokeKey(db: Db, actor: Actor, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    const count = await tx.apiKey.count({ where: { id, workspaceId: actor.workspaceId } });
    if (count === 0) throw new NotFoundError("API key");
    await revokeWhere(tx, actor, { id });
  });
}

/** For when a person stops being an admin. Their keys would otherwise work again if they became one anew. */
export function revokeKeysOf(tx: Tx, actor: Actor, userId: string): Promise<void> {
  return revokeWhere(tx, actor, { createdById: userId }, "Its maker is no longer an admin.");
}
