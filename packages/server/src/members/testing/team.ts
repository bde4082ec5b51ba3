import { randomUUID } from "node:crypto";

import type { Actor, Role } from "../../access/roles";
import { openBrowser } from "../../testing/browser";
import type { TestApp } from "../../testing/harness";

export const tokenOf = ({ link }: { link: string }) => link.split("#")[1] ?? "";
export const newEmail = () => `${randomUUID()}@example.com`;

/** A workspace with one admin, and a way for real accounts to join it by invitation. */
export async function newTeam(test: TestApp) {
  const { db } = test.app;
  const { actor, caller } = await test.signUp();
  const { workspaceId } = actor;
  const invite = async (role: Role, email?: string) => tokenOf(await caller.members.invite({ role, email }));

  async function join(role: Role) {
    const email = newEmail();
    const page = openBrowser(test.app);
    await page.signUp(email, { name: role, invitationToken: await invite(role) });
    const { id: memberId, userId } = await db.member.findFirstOrThrow({ where: { user: { email } } });
    const person: Actor = { userId, name: role, workspaceId, role };
    return { page, email, memberId, actor: person, caller: test.callerFor(person) };
  }

  const { id: memberId } = await db.member.findFirstOrThrow({ where: { workspaceId } });
  const log = () => db.auditEvent.findMany({ where: { workspaceId }, orderBy: { id: "asc" } });
  const roles = async () => (await caller.members.list()).map(({ role }) => role);
  return { workspaceId, admin: { actor, caller, memberId }, invite, join, log, roles };
}
