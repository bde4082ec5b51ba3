import type { Db, Tx } from "@whetstone/db";

import type { Actor, Role } from "../access/roles";
import { revokeKeysOf } from "../api-keys/service";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { refuseOverNewerSave, type Seen } from "../requests/newer-save";
import { lockWorkspace } from "../workspace/lock";
import { revokeInvitationsOf } from "./invitations";
import { lockAsAdmin } from "./lock";
import { findMember, type Member } from "./queries";

/**
 * Call after demoting or removing an admin. It revokes their invitations, or throws to roll the change back if no admin
 * is left.
 */
async function stepDown(tx: Tx, actor: Actor, { userId, name }: Member): Promise<void> {
  if ((await tx.member.count({ where: { workspaceId: actor.workspaceId, role: "admin" } })) === 0) {
    throw new ConflictError(`${name} is this workspace's only admin. Make someone else an admin first.`);
  }
  await revokeInvitationsOf(tx, actor, userId);
}

export function changeRole(
  db: Db,
  actor: Actor,
  { memberId, role, seen }: { memberId: string; role: Role } & Seen,
): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const member = await findMember(tx, actor, { id: memberId });
    if (member.role === role) return;
    refuseOverNewerSave(
      { seen },
      member.role,
      `Someone else has just changed the role of ${member.name} to ${member.role}.`,
    );
    await tx.member.update({ where: { id: member.id }, data: { role } });
    await recordAudit(tx, actor, {
      action: "member.change-role",
      targetId: member.userId,
      details: { label: member.name, email: member.email, from: member.role, to: role },
    });
    await revokeKeysOf(tx, actor, member.userId, role);
    if (member.role === "admin") await stepDown(tx, actor, member);
  });
}

async function remove(tx: Tx, actor: Actor, member: Member): Promise<void> {
  const { id, userId, name, email, role } = member;
  await tx.member.delete({ where: { id } });
  const reason = userId === actor.userId ? "They left." : undefined;
  await recordAudit(tx, actor, {
    action: "member.remove",
    targetId: userId,
    details: { label: name, email, role, reason },
  });
  await revokeKeysOf(tx, actor, userId, null);
  if (role === "admin") await stepDown(tx, actor, member);
}

export function removeMember(db: Db, actor: Actor, memberId: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const member = await findMember(tx, actor, { id: memberId });
    await remove(tx, actor, member);
    // Someone who is in another workspace stays signed in there. `readmit` covers their return.
    if (member.userId !== actor.userId)
      await tx.session.deleteMany({ where: { user: { id: member.userId, members: { none: {} } } } });
  });
}

export function leaveWorkspace(db: Db, actor: Actor): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, actor.workspaceId);
    await remove(tx, actor, await findMember(tx, actor, { userId: actor.userId }));
  });
}
