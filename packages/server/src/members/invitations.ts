import { randomUUID } from "node:crypto";

import { type Db, hashToken, type Invitation, newToken, type Prisma, type Tx } from "@whetstone/db";

import type { Actor, Role } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { type OneTimeLink, toLink } from "./link";
import { lockAsAdmin } from "./lock";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Low enough that the list needs no paging. */
const MOST_INVITATIONS = 100;

type InviteInput = { role: Role; email?: string; days: number };
type ListedInvitation = Pick<Invitation, "id" | "email" | "expiresAt"> & { role: Role; invitedBy: string };

export function usableInvitations(workspaceId: string): Prisma.InvitationWhereInput {
  return { workspaceId, status: "pending", expiresAt: { gt: new Date() } };
}

function describe({ email, role }: Invitation): Prisma.InputJsonObject {
  return { label: email || "Anyone with the link", role };
}

/** Lists the invitations that can still be used, newest first. The rest are only in the audit log. */
export async function listInvitations(db: Db, { workspaceId }: Actor): Promise<ListedInvitation[]> {
  const rows = await db.invitation.findMany({
    where: usableInvitations(workspaceId),
    orderBy: { createdAt: "desc" },
    include: { inviter: { select: { name: true } } },
  });
  return rows.map(({ id, email, role, expiresAt, inviter }) => ({
    id,
    email,
    role: role as Role,
    expiresAt,
    invitedBy: inviter.name,
  }));
}

export function invite(
  { db, settings }: App,
  actor: Actor,
  { role, email = "", days }: InviteInput,
): Promise<OneTimeLink & { invitationId: string }> {
  const { workspaceId } = actor;
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    if (await tx.member.findFirst({ where: { workspaceId, user: { email } } })) {
      throw new ConflictError(`${email} is already a member. Change their role in the list instead.`);
    }
    if ((await tx.invitation.count({ where: usableInvitations(workspaceId) })) >= MOST_INVITATIONS) {
      throw new ConflictError(`A workspace can have ${MOST_INVITATIONS} open invitations. Revoke one first.`);
    }
    const token = newToken();
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    const row = await tx.invitation.create({
      data: {
        id: randomUUID(),
        workspaceId,
        email,
        role,
        expiresAt,
        tokenHash: hashToken(token),
        inviterId: actor.userId,
      },
    });
    await recordAudit(tx, actor, { action: "invitation.create", targetId: row.id, details: describe(row) });
    // The token goes in the URL's fragment, which never reaches a server's or a proxy's log.
    return { invitationId: row.id, ...toLink(settings, `/join#${token}`, expiresAt) };
  });
}

async function revokeWhere(
  tx: Tx,
  actor: Actor,
  where: { id: string } | { inviterId: string },
  reason?: string,
): Promise<void> {
  const revoked = await tx.invitation.updateManyAndReturn({
    where: { ...usableInvitations(actor.workspaceId), ...where },
    data: { status: "canceled" },
  });
  for (const row of revoked) {
    const details = { ...describe(row), reason };
    await recordAudit(tx, actor, { action: "invitation.revoke", targetId: row.id, details });
  }
}

export function revokeInvitation(db: Db, actor: Actor, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const row = await tx.invitation.findUnique({ where: { id, workspaceId: actor.workspaceId } });
    if (!row) throw new NotFoundError("invitation");
    if (row.status === "accepted") {
      throw new ConflictError(
        "Someone has already joined with this link. Remove them from the members instead.",
      );
    }
    await revokeWhere(tx, actor, { id });
  });
}

/**
 * Revokes the invitations of someone who is no longer an admin. Otherwise the links would work again if they became one
 * later.
 */
export function revokeInvitationsOf(
  tx: Tx,
  actor: Actor,
  inviterId: string,
  reason = "The person who made the invitation is no longer an admin.",
): Promise<void> {
  return revokeWhere(tx, actor, { inviterId }, reason);
}
