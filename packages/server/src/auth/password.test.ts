import { inspect } from "node:util";

import { resetRowId } from "@whetstone/db";
import { recoverAccount } from "@whetstone/db/admin";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { newTeam, tokenOf } from "../members/testing/team";
import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";

const NEW = "a different password";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const reset = (token: string, page = openBrowser(test.app), password = NEW) =>
  page.post("/api/auth/password/reset", { token, password });
const signIn = async (email: string, password?: string) =>
  (await openBrowser(test.app).signIn(email, password)).status;

async function withMember() {
  const team = await newTeam(test);
  const member = await team.join("editor");
  const makeLink = async () => tokenOf(await team.admin.caller.members.resetLink(member));
  return { team, member, makeLink };
}

describe("a reset link", () => {
  it("sets a password once, signs in, ends the other sessions, and leaves no secret behind", async () => {
    const { team, member, makeLink } = await withMember();
    const token = await makeLink();
    const page = openBrowser(test.app);
    const stored = await test.app.db.verification.findMany();

    expect((await page.post("/api/auth/password/preview", { token })).body).toEqual({
      email: member.email,
      setsPassword: true,
    });
    expect((await reset(token, page, "short")).message).toMatch(/at least 8/);
    expect((await member.page.list()).status).toBe(200);
    await reset(token, page);

    expect([(await page.list()).status, (await member.page.list()).status]).toEqual([200, 401]);
    expect([await signIn(member.email), await signIn(member.email, NEW)]).toEqual([401, 200]);
    expect((await reset(token)).message).toMatch(/used or replaced.*ask an admin/);
    const log = await team.log();
    expect(log.slice(-2).map(({ action }) => action)).toEqual(["password.reset-link", "password.change"]);
    expect(inspect([log, stored], { depth: null })).not.toMatch(new RegExp(`${token}|${NEW}`));
  });

  it("works for one of several racers", async () => {
    const token = await (await withMember()).makeLink();
    const replies = await Promise.all([1, 2, 3].map((n) => reset(token, undefined, NEW + n)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
  });

  it("expires, and is replaced by a newer one", async () => {
    const { member, makeLink } = await withMember();
    const [older, newer] = [await makeLink(), await makeLink()];
    expect((await reset(older)).status).toBe(404);

    const where = { id: resetRowId(member.actor.userId) };
    await test.app.db.verification.update({ where, data: { expiresAt: new Date() } });
    expect((await reset(newer)).message).toMatch(/expired. Ask an admin/);
  });

  it("cannot be made or used for someone who is in a workspace where its maker is not an admin", async () => {
    const { team, member, makeLink } = await withMember();
    const token = await makeLink();
    const other = await newTeam(test);
    await member.page.post("/api/auth/invitation/accept", { token: await other.invite("viewer") });
    const maker = { id: "maker", workspaceId: other.workspaceId, userId: team.admin.actor.userId };
    await test.app.db.member.create({ data: { ...maker, role: "reviewer" } });

    await expect(makeLink()).rejects.toThrow(/not an admin.*whetstone recover/);
    expect((await reset(token)).status).toBe(410);
    expect(await signIn(member.email)).toBe(200);
    await other.admin.caller.members.changeRole({ memberId: maker.id, role: "admin" });
    expect((await reset(await makeLink())).status).toBe(200);
  });

  it.each(["its maker", "its person"])("stops working when %s is removed", async (who) => {
    const { team, member, makeLink } = await withMember();
    const token = await makeLink();
    await (await team.join("admin")).caller.members.remove(who === "its maker" ? team.admin : member);
    expect((await reset(token)).status).toBe(410);
  });

  it("cannot be made for oneself", async () => {
    const { admin } = await newTeam(test);
    await expect(admin.caller.members.resetLink(admin)).rejects.toThrow(/account menu/);
  });

  it("needs no admin when the server's operator makes it", async () => {
    const { team, member } = await withMember();
    const { databaseUrl } = test.app.settings;
    expect(await recoverAccount(databaseUrl, "nobody@example.com")).toBeNull();
    await recoverAccount(databaseUrl, member.email);
    const link = (await recoverAccount(databaseUrl, member.email.toUpperCase())) ?? "";

    expect((await team.log()).at(-1)).toMatchObject({
      actorName: "The server's operator",
      details: { label: "editor" },
    });
    expect((await reset(tokenOf({ link }))).status).toBe(200);
  });
});

it("changes a password given the current one, and ends the other sessions and a reset link", async () => {
  const { member, makeLink } = await withMember();
  const token = await makeLink();
  const elsewhere = openBrowser(test.app);
  const change = (currentPassword: string, page = member.page) =>
    page.post("/api/auth/password/change", { currentPassword, password: NEW });

  expect((await change("a long password", elsewhere)).status).toBe(401);
  await elsewhere.signIn(member.email);
  expect((await change("not the password")).message).toMatch(/not your current password/);
  expect((await change("a long password")).status).toBe(200);

  expect([(await member.page.list()).status, (await elsewhere.list()).status]).toEqual([200, 401]);
  expect(await signIn(member.email, NEW)).toBe(200);
  expect((await reset(token)).status).toBe(404);
});
