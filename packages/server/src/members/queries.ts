import type { Db, Prisma, Tx } from "@whetstone/db";

import type { Actor, Role } from "../access/roles";
import { keysAbove } from "../api-keys/service";
import { NotFoundError } from "../errors";
import { usableInvitations } from "./invitations";

export type Member = { id: string; userId: string; name: string; email: string; role: Role; joinedAt: Date };

async function findMembers(
  tx: Tx,
  where: Prisma.MemberWhereInput & { workspaceId: string },
): Promise<Member[]> {
  const rows = await tx.member.findMany({
    where,
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    include: { user: { select: { name: true, email: true } } },
  });
  return rows.map(({ id, userId, user, role, createdAt }) => ({
    id,
    userId,
    ...user,
    role: role as Role,
    joinedAt: createdAt,
  }));
}

export function listMembers(db: Db, { workspaceId }: Actor): Promise<Member[]> {
  return findMembers(db, { workspaceId });
}

export async function findMember(
  tx: Tx,
  { workspaceId }: Actor,
  which: { id: string } | { userId: string },
): Promise<Member> {
  const [member] = await findMembers(tx, { ...which, workspaceId });
  if (!member) throw new NotFoundError("member");
  return member;
}

/**
 * The API keys and invitation links that would stop working if a member were given `role`, or were removed when it is
 * undefined.
 */
export async function findHoldings(
  db: Db,
  actor: Actor,
  { memberId, role }: { memberId: string; role?: Role | undefined },
): Promise<{ keys: string[]; invitations: number }> {
  const { workspaceId } = actor;
  const { userId } = await findMember(db, actor, { id: memberId });
  const keys = await db.apiKey.findMany({
    where: { workspaceId, ...keysAbove(userId, role ?? null), revokedAt: null },
    orderBy: { name: "asc" },
  });
  const invitations = await db.invitation.count({
    where: { ...usableInvitations(workspaceId), inviterId: userId },
  });
  return { keys: keys.map(({ name }) => name), invitations };
}
