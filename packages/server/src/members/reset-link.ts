import { newResetLink, type Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { type OneTimeLink, toLink } from "./link";
import { lockAsAdmin } from "./lock";
import { findMember } from "./queries";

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
