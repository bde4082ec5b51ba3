import { inspect } from "node:util";

import { afterAll, beforeAll, expect, it } from "vitest";

import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";
import { newEmail, newTeam, tokenOf } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const preview = (token: string) => openBrowser(test.app).post("/api/auth/invitation/preview", { token });
const signUp = (invitationToken: string, email = newEmail()) =>
  openBrowser(test.app).signUp(email, { invitationToken });

it("lets one new person in with its role while sign-up is closed, and keeps no token", async () => {
  const team = await newTeam(test);
  const token = await team.invite("reviewer");
  const page = openBrowser(test.app);

  expect((await page.signUp(newEmail())).message).toMatch(/closed.*invitation link/);
  expect((await preview(token)).body).toMatchObject({ role: "reviewer", email: "", visitor: null });
  await page.signUp(newEmail(), { name: "New", invitationToken: token });

  expect((await page.send("/api/trpc/workspace.list")).body.result.data.json).toMatchObject([
    { id: team.workspaceId },
  ]);
  expect(await team.roles()).toEqual(["admin", "reviewer"]);
  expect(await team.admin.caller.members.invitations()).toEqual([]);
  expect(await signUp(token)).toMatchObject({ status: 410, message: expect.stringMatching(/used.*sign in/) });
  const log = await team.log();
  expect(log.slice(1)).toMatchObject([
    { action: "invitation.create", details: { label: "Anyone with the link", role: "reviewer" } },
    { action: "member.join", actorName: "New", details: { label: "New", role: "reviewer" } },
  ]);
  expect(inspect([log, await test.app.db.invitation.findMany()], { depth: null })).not.toContain(token);
});

it("lets one of several racers in, and makes no account for the rest", async () => {
  const team = await newTeam(test);
  const token = await team.invite("editor");
  const accounts = await test.app.db.user.count();
  const replies = await Promise.all([1, 2, 3, 4].map(() => signUp(token)));

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 410, 410, 410]);
  expect(await team.roles()).toEqual(["admin", "editor"]);
  expect(await test.app.db.user.count()).toBe(accounts + 1);
});

it("is only for the address that it names, in any case, and survives a wrong one", async () => {
  const team = await newTeam(test);
  const token = await team.invite("viewer", "Named@Example.com");
  const { page } = await (await newTeam(test)).join("admin");

  expect((await signUp(token)).message).toMatch(/is for named@example.com/);
  expect((await page.post("/api/auth/invitation/accept", { token })).status).toBe(403);
  expect((await signUp(token, "NAMED@example.com")).status).toBe(200);
  await expect(team.invite("admin", "named@example.com")).rejects.toThrow(/already a member/);
});

it("says what to do with an expired, a revoked and an unknown link, and nothing of who has an account", async () => {
  const team = await newTeam(test);
  const { members } = team.admin.caller;
  const { email } = await team.join("viewer");
  const expired = await members.invite({ role: "editor", days: 1 });
  const revoked = await members.invite({ role: "editor" });
  await test.app.db.invitation.update({
    where: { id: expired.invitationId },
    data: { expiresAt: new Date() },
  });
  await members.revokeInvitation(revoked);

  for (const [token, message] of [
    [tokenOf(expired), /expired. Ask an admin/],
    [tokenOf(revoked), /revoked. Ask an admin/],
    ["", /Check that all of it was copied/],
    ["\0unknown", /Check that all of it was copied/],
  ] as const) {
    expect((await preview(token)).message).toMatch(message);
    expect((await signUp(token, email)).message).toMatch(message);
  }
  expect(await members.invitations()).toEqual([]);
  expect((await team.log()).at(-1)).toMatchObject({
    action: "invitation.revoke",
    targetId: revoked.invitationId,
  });
});

it("stays void once its maker is no longer an admin, even when they become one again", async () => {
  const team = await newTeam(test);
  const { memberId, caller } = await team.join("admin");
  const token = tokenOf(await caller.members.invite({ role: "admin" }));
  await team.admin.caller.members.changeRole({ memberId, role: "reviewer" });

  expect((await signUp(token)).status).toBe(410);
  await expect(caller.members.invite({ role: "admin" })).rejects.toThrow(/no longer an admin/);
  await team.admin.caller.members.changeRole({ memberId, role: "admin" });
  expect((await signUp(token)).status).toBe(410);
});

it("lets a removed member sign in and come back", async () => {
  const team = await newTeam(test);
  const { email, memberId } = await team.join("editor");
  await team.admin.caller.members.remove({ memberId });
  const token = await team.invite("viewer");
  const page = openBrowser(test.app);

  expect((await signUp(token, email)).status).toBe(422);
  expect((await page.post("/api/auth/invitation/accept", { token })).status).toBe(401);
  await page.signIn(email);
  await page.post("/api/auth/invitation/accept", { token });
  expect((await page.list()).status).toBe(200);
  expect(await team.roles()).toEqual(["admin", "viewer"]);
});

it("changes no role, and is not used up, when a member opens it", async () => {
  const team = await newTeam(test);
  const { page, email } = await team.join("viewer");
  const token = await team.invite("admin");

  expect((await page.post("/api/auth/invitation/preview", { token })).body.visitor).toEqual({
    email,
    isMember: true,
  });
  expect((await page.post("/api/auth/invitation/accept", { token })).status).toBe(200);
  expect(await team.roles()).toEqual(["admin", "viewer"]);
  expect((await preview(token)).status).toBe(200);
});
