import { randomUUID } from "node:crypto";

import { hashToken, type Tx } from "@whetstone/db";
import { APIError } from "better-auth/api";

import type { Role } from "../access/roles";
import { recordAudit } from "../audit/record";
import { roleIn } from "../members/lock";
import { lockWorkspace } from "../workspace/lock";
import { limitLinks } from "./attempts";
import type { Call } from "./call";
import { readBody, tokenSchema } from "./fields";
import { findSession, type Person, requireSession } from "./viewer";

type Offer = {
  id: string;
  workspaceId: string;
  workspaceName: string;
  inviterName: string;
  role: Role;
  /** The only address that may use it, or empty for any. */
  email: string;
  createdAt: Date;
};

export type InvitationPreview = Omit<Offer, "id" | "workspaceId" | "createdAt"> & {
  visitor: { email: string; isMember: boolean } | null;
};

const ASK = "Ask an admin of the workspace for a new link.";

function gone(message: string): APIError {
  return new APIError("GONE", { message });
}

/**
 * Returns the invitation if it can still be used, by `email` when that is given. Otherwise throws an error that says
 * what to do.
 */
export async function findInvitation(tx: Tx, token: string, email?: string): Promise<Offer> {
  const found = await tx.invitation.findUnique({
    where: { tokenHash: hashToken(token) },
    include: { workspace: { select: { name: true } }, inviter: { select: { name: true } } },
  });
  if (!found) {
    const message = "This is not an invitation link. Check that all of it was copied, or ask for a new one.";
    throw new APIError("NOT_FOUND", { message });
  }
  const { id, workspaceId, status, createdAt } = found;
  if (status === "accepted") {
    throw gone(`This invitation has been used. If that was you, sign in. If not, ${ASK.toLowerCase()}`);
  }
  if (status !== "pending" || (await roleIn(tx, workspaceId, found.inviterId)) !== "admin") {
    throw gone(`This invitation has been revoked. ${ASK}`);
  }
  if (found.expiresAt <= new Date()) throw gone(`This invitation has expired. ${ASK}`);
  if (email !== undefined && found.email !== "" && found.email !== email) {
    const message = `This invitation is for ${found.email}. Use that address, or ask for a link of your own.`;
    throw new APIError("FORBIDDEN", { message });
  }
  const names = { workspaceName: found.workspace.name, inviterName: found.inviter.name };
  return { id, workspaceId, ...names, role: found.role as Role, email: found.email, createdAt };
}

/**
 * A removed member comes back only by an invitation that was made after the removal. Their sessions from before it end,
 * except the one that they are joining with.
 */
async function readmit(tx: Tx, offer: Offer, userId: string, joiningSessionId: string): Promise<void> {
  const removal = await tx.auditEvent.findFirst({
    where: { workspaceId: offer.workspaceId, action: "member.remove", targetId: userId },
    orderBy: { id: "desc" },
  });
  if (!removal) return;
  if (offer.createdAt < removal.createdAt) {
    throw gone(`This invitation was made before you left the workspace. ${ASK}`);
  }
  await tx.session.deleteMany({
    where: { userId, id: { not: joiningSessionId }, createdAt: { lte: removal.createdAt } },
  });
}

/** Someone who is a member already keeps their role, and leaves the link for the person it was meant for. */
export async function joinWorkspace(
  tx: Tx,
  user: Person,
  token: string,
  sessionId?: string,
): Promise<{ workspaceId: string }> {
  const { workspaceId } = await findInvitation(tx, token);
  await lockWorkspace(tx, workspaceId);
  if (await roleIn(tx, workspaceId, user.id)) return { workspaceId };

  // Read it again under the lock. Meanwhile it may have been used or revoked, or the inviter may have been removed.
  const offer = await findInvitation(tx, token, user.email);
  const { id, role, inviterName } = offer;
  if (sessionId) await readmit(tx, offer, user.id, sessionId);
  await tx.invitation.update({ where: { id }, data: { status: "accepted" } });
  await tx.member.create({ data: { id: randomUUID(), workspaceId, userId: user.id, role } });
  await recordAudit(
    tx,
    { userId: user.id, name: user.name, workspaceId, role },
    {
      action: "member.join",
      targetId: user.id,
      details: { label: user.name, email: user.email, role, invitedBy: inviterName },
    },
  );
  return { workspaceId };
}

export async function previewInvitation(call: Call): Promise<Response> {
  const { db } = call.runtime.app;
  const { token } = readBody({ token: tokenSchema }, call.body);
  const { workspaceId, workspaceName, inviterName, role, email } = await limitLinks(call, () =>
    findInvitation(db, token),
  );
  const user = (await findSession(call.runtime, call.headers))?.user;
  const visitor = user
    ? { email: user.email, isMember: (await roleIn(db, workspaceId, user.id)) !== null }
    : null;
  return Response.json({ workspaceName, inviterName, role, email, visitor } satisfies InvitationPreview);
}

export async function acceptInvitation(call: Call): Promise<Response> {
  const { id, user } = await requireSession(call.runtime, call.headers);
  const { token } = readBody({ token: tokenSchema }, call.body);
  await limitLinks(call, () =>
    call.runtime.app.db.$transaction(async (tx) => {
      const { workspaceId } = await joinWorkspace(tx, user, token, id);
      await tx.session.updateMany({ where: { id }, data: { activeWorkspaceId: workspaceId } });
    }),
  );
  return Response.json({});
}
