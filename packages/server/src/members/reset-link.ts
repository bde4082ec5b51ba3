import { newResetLink, type Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { passwordsAreOn } from "../auth/account";
import { ConflictError } from "../errors";
import type { Settings } from "../settings";
import { type OneTimeLink, toLink } from "./link";
import { lockAsAdmin } from "./lock";
import { findMember, type Member } from "./queries";

/**
 * Those of the users whom an admin can give a password. Someone who signs in through the identity provider gets none,
 * since it would go on working after the provider had shut them out.
 */
export async function resettableUsers(tx: Tx, settings: Settings, userIds: string[]): Promise<Set<string>> {
  if (!settings.oidc) return new Set(userIds);
  if (!passwordsAreOn(settings)) return new Set();
  // Only the provider verifies an address.
  const users = await tx.user.findMany({
    where: { id: { in: userIds }, emailVerified: false },
    select: { id: true },
  });
  return new Set(users.map(({ id }) => id));
}

export async function withResettable(
  { db, settings }: App,
  members: Member[],
): Promise<(Member & { resettable: boolean })[]> {
  const ids = await resettableUsers(
    db,
    settings,
    members.map(({ userId }) => userId),
  );
  return members.map((member) => ({ ...member, resettable: ids.has(member.userId) }));
}

/**
 * Whether `maker` may reset this user's password. A reset link gives control of the account, so the maker must be an
 * admin of every workspace that the user is in, including the current one.
 */
export async function mayReset(
  tx: Tx,
  maker: Pick<Actor, "userId" | "workspaceId">,
  userId: string,
): Promise<boolean> {
  const workspaces = await tx.workspace.findMany({
    where: { members: { some: { userId } } },
    select: { id: true, members: { where: { userId: maker.userId, role: "admin" }, select: { id: true } } },
  });
  return (
    workspaces.some(({ id }) => id === maker.workspaceId) &&
    workspaces.every(({ members }) => members.length > 0)
  );
}

export function makeResetLink({ db, settings }: App, actor: Actor, memberId: string): Promise<OneTimeLink> {
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const { userId, name, email } = await findMember(tx, actor, { id: memberId });
    // Refuse a link for oneself, or anyone at an admin's unlocked browser could take over the account.
    if (userId === actor.userId) {
      throw new ConflictError(
        "Change your own password from the account menu, or ask another admin for a link.",
      );
    }
    if (!(await resettableUsers(tx, settings, [userId])).has(userId)) {
      throw new ConflictError(
        `${name} signs in through your identity provider, and has no password to reset. If they cannot, whoever runs the server can let them in with "whetstone recover".`,
      );
    }
    if (!(await mayReset(tx, actor, userId))) {
      throw new ConflictError(
        `${name} is also in a workspace where you are not an admin, so you cannot reset their password. Whoever runs the server can, with "whetstone recover".`,
      );
    }
    const { path, row } = newResetLink({
      userId,
      madeBy: { userId: actor.userId, workspaceId: actor.workspaceId },
    });
    await tx.verification.upsert({ where: { id: row.id }, create: row, update: row });
    await recordAudit(tx, actor, {
      action: "password.reset-link",
      targetId: userId,
      details: { label: name, email },
    });
    return toLink(settings, path, row.expiresAt);
  });
}
