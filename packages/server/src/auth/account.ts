import type { Prisma, Tx } from "@whetstone/db";

import type { Actor, Role } from "../access/roles";
import type { App } from "../app";
import type { AuditAction } from "../audit/actions";
import { recordAudit } from "../audit/record";
import type { Settings } from "../settings";
import type { Person } from "./viewer";

/** The `providerId` of the row in the table Account that holds a password. */
export const BY_PASSWORD = "credential";

export function passwordsAreOn({ oidc }: Settings): boolean {
  return oidc?.passwords ?? true;
}

export async function hasPasswordToChange({ db, settings }: App, userId: string): Promise<boolean> {
  if (!passwordsAreOn(settings)) return false;
  return (await db.account.count({ where: { userId, providerId: BY_PASSWORD } })) > 0;
}

/** The person as an actor in each of their workspaces, in the order that they joined. */
export async function actorsOf(tx: Tx, { id: userId, name }: Person): Promise<Actor[]> {
  const members = await tx.member.findMany({
    where: { userId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return members.map(({ workspaceId, role }) => ({ userId, name, workspaceId, role: role as Role }));
}

/** Records a change to a person's account in the audit log of each of their workspaces. */
export async function recordForPerson(
  tx: Tx,
  user: Person,
  action: AuditAction,
  details: Prisma.InputJsonObject = {},
): Promise<void> {
  for (const actor of await actorsOf(tx, user)) {
    await recordAudit(tx, actor, { action, targetId: user.id, details: { label: user.name, ...details } });
  }
}
