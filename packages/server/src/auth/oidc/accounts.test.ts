import { recoverAccount } from "@whetstone/db/admin";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

import { newEmail, newTeam, tokenOf } from "../../members/testing/team";
import { appRouter } from "../../router";
import { openBrowser } from "../../testing/browser";
import { createTestApp } from "../../testing/harness";
import { type Company, type Page, startCompany, workEmail } from "./testing/company";

const NO_PASSWORDS = { WHETSTONE_PASSWORDS: "off" };
const password = "another long password";

let company: Company;
beforeAll(async () => {
  company = await startCompany();
});
afterAll(() => company.close());

const browser = (env = {}) => openBrowser(company.serve(env));
const memberOf = (email: string) =>
  company.test.app.db.member.findFirstOrThrow({ where: { user: { email } } });
const remove = async (email: string) =>
  company.team.admin.caller.members.remove({ memberId: (await memberOf(email)).id });
const lastEvent = async () => (await company.team.admin.caller.audit.list({})).items[0];
const operatorsToken = async (email: string) =>
  tokenOf({ link: (await recoverAccount(company.test.app.settings.databaseUrl, email)) ?? "" });

/** An account that was made before the server had a provider, with an API key. */
async function passwordAccount(team = company.team) {
  const email = workEmail();
  const page = openBrowser(company.test.app);
  const { headers } = await page.signUp(email, { invitationToken: await team.invite("admin") });
  expect(headers.has("set-cookie")).toBe(true);
  const made = await page.post("/api/trpc/apiKeys.create", { json: { name: "CI", role: "viewer" } });
  const authorization = `Bearer ${made.body.result.data.json.key}`;
  const keyStatus = async () =>
    (await browser().send("/api/trpc/skills.list?input=%7B%22json%22%3A%7B%7D%7D", {}, { authorization }))
      .status;
  return { email, page, keyStatus, userId: (await memberOf(email)).userId };
}

describe("a newcomer", () => {
  it("joins the oldest workspace in the operator's role, once, and no token is kept", async () => {
    await newTeam(company.test);
    const { subject, email } = company.hire({ name: "Kim\0" });
    const [first, second] = await Promise.all([company.signIn(subject), company.signIn(subject)]);

    expect(first.user).toMatchObject({ id: second.user.id, email });
    expect(await company.rolesOf(email)).toEqual(["editor"]);
    expect((await first.page.list()).status).toBe(200);
    expect((await lastEvent()).sentence.after).toBe(" through the identity provider (as editor)");
    expect(await company.test.app.db.account.findMany({ where: { userId: first.user.id } })).toMatchObject([
      { accountId: subject, accessToken: null, refreshToken: null, idToken: null },
    ]);
  });

  it("joins the workspace that the operator names", async () => {
    const { workspaceId } = await newTeam(company.test);
    const { subject, email } = company.hire();
    await company.signIn(subject, browser({ WHETSTONE_OIDC_WORKSPACE: workspaceId }));
    expect((await memberOf(email)).workspaceId).toBe(workspaceId);
  });

  it("needs an invitation when no role is set, and gets its role and workspace alone", async () => {
    const { subject, email } = company.hire();
    const page = browser({ WHETSTONE_OIDC_ROLE: "" });
    const other = await newTeam(company.test);
    const accept = async (invited: string) =>
      company.signIn(subject, browser(), { invitationToken: await other.invite("reviewer", invited) });

    expect(await company.signIn(subject, page)).toMatchObject({ refused: "not-invited", user: null });
    expect(await accept(workEmail())).toMatchObject({ refused: "invitation", user: null });
    await expect(company.leave(page, subject, { invitationToken: "wrong" })).rejects.toThrow(
      "not an invitation",
    );
    expect((await accept(email)).refused).toBeNull();
    expect((await company.signIn(subject)).refused).toBeNull();
    expect(await company.rolesOf(email)).toEqual(["reviewer elsewhere"]);
  });

  it("gets a workspace of their own where sign-up is open and no role is set", async () => {
    const { subject, email } = company.hire();
    await company.signIn(
      subject,
      openBrowser(company.serve({ WHETSTONE_OIDC_ROLE: "" }, { openSignUp: true })),
    );
    expect(await company.rolesOf(email)).toEqual(["admin elsewhere"]);
  });

  it("is the admin of an empty server only with its setup token, and only one is", async () => {
    const empty = await createTestApp();
    onTestFinished(() => empty.close());
    const app = company.serve(NO_PASSWORDS, { setupToken: "the token" }, empty.app);
    const signIn = (setupToken?: string) =>
      company.signIn(company.hire().subject, openBrowser(app), { setupToken, workspaceName: "Support" });

    await expect(signIn()).rejects.toThrow("not the setup token");
    await Promise.all([signIn("the token"), signIn("the token")]);
    expect(
      await app.db.workspace.findMany({ include: { members: { orderBy: { role: "asc" } } } }),
    ).toMatchObject([{ name: "Support", members: [{ role: "admin" }, { role: "editor" }] }]);
  });
});

it("lets a removed member back only by an invitation made since, whatever changes at the provider", async () => {
  const { subject, email } = company.hire();
  const { page } = await company.signIn(subject);
  const invitationToken = await company.team.invite("admin");
  await remove(email);
  expect((await page.list()).status).toBe(401);

  expect((await (await company.signIn(subject)).page.list()).status).toBe(401);
  expect((await company.signIn(subject, browser(), { invitationToken })).refused).toBe("invitation");
  expect((await company.signIn(company.hire({ email }).subject)).refused).toBe("address-taken");
  const renamed = workEmail();
  company.provider.people.set(subject, { email: renamed, email_verified: true });
  expect((await company.signIn(subject)).user.email).toBe(renamed);
  expect(await company.rolesOf(renamed)).toEqual([]);

  await company.signIn(subject, browser(), { invitationToken: await company.team.invite("viewer") });
  expect(await company.rolesOf(renamed)).toEqual(["viewer"]);
});

describe("a password account with the same address", () => {
  it("is linked from its own browser, in any workspace, and keeps its role and keys but not its password", async () => {
    const { email, page, keyStatus, userId } = await passwordAccount(await newTeam(company.test));
    const { user } = await company.signIn(
      company.hire({ email: email.toUpperCase() }).subject,
      page.on(company.serve()),
    );

    expect(user.id).toBe(userId);
    expect(await company.rolesOf(email)).toEqual(["admin elsewhere"]);
    expect(await keyStatus()).toBe(200);
    expect((await browser().signIn(email)).status).toBe(401);
  });

  it("is linked from another browser without anything that its maker holds", async () => {
    const { email, page, keyStatus, userId } = await passwordAccount();
    const invited = await page.post("/api/trpc/members.invite", { json: { role: "admin" } });
    const reset = await company.team.admin.caller.members.resetLink({ memberId: (await memberOf(email)).id });

    expect((await company.signIn(company.hire({ email }).subject)).user.id).toBe(userId);
    expect((await lastEvent()).action).toBe("member.link");
    expect((await page.list()).status).toBe(401);
    expect((await page.signIn(email)).status).toBe(401);
    expect(await keyStatus()).toBe(401);
    const token = tokenOf(invited.body.result.data.json);
    expect((await page.post("/api/auth/invitation/preview", { token })).status).toBe(410);
    expect((await page.post("/api/auth/password/reset", { token: tokenOf(reset), password })).status).toBe(
      404,
    );
  });

  it("does not draw its address's owner into a stranger's workspace, nor go to an unverified address", async () => {
    const { email, page } = await passwordAccount(await newTeam(company.test));
    expect(await company.signIn(company.hire({ email }).subject)).toMatchObject({
      refused: "unproven",
      user: null,
    });
    const unverified = company.hire({ email, email_verified: false });
    expect((await company.signIn(unverified.subject, page.on(company.serve()))).refused).toBe("unverified");
    expect((await page.signIn(email)).status).toBe(200);
  });

  it("stays out of the workspace that it was removed from", async () => {
    const { email, userId } = await passwordAccount();
    await remove(email);
    expect((await company.signIn(company.hire({ email }).subject)).user.id).toBe(userId);
    expect(await company.rolesOf(email)).toEqual([]);
  });

  it("cannot be made once the provider is set, though a guest's can", async () => {
    const invitationToken = await company.team.invite("viewer");
    const open = openBrowser(company.serve({}, { openSignUp: true }));
    const refusal = { status: 400, message: expect.stringContaining("signs in with your company account") };

    expect(await open.signUp(workEmail().toUpperCase())).toMatchObject(refusal);
    expect(await open.signUp(workEmail(), { invitationToken })).toMatchObject(refusal);
    expect((await open.signUp(newEmail(), { invitationToken })).status).toBe(200);
  });
});

describe("a change at the provider", () => {
  it("of address is followed, but never onto another account's", async () => {
    const [kim, lee, renamed] = [company.hire(), company.hire(), workEmail()];
    const { id } = (await company.signIn(kim.subject)).user;
    await company.signIn(lee.subject);
    const rename = async (email: string) => {
      company.provider.people.set(kim.subject, { email, email_verified: true });
      return company.signIn(kim.subject);
    };

    expect((await rename(lee.email)).user).toMatchObject({ id, email: kim.email });
    expect((await rename(renamed)).user).toMatchObject({ id, email: renamed });
    expect((await lastEvent()).sentence.after).toBe(` (from ${kim.email} to ${renamed})`);
    expect((await rename("kim@other.example")).refused).toBe("domain");
  });

  it("of an address's owner gives the new one nothing of the old one's", async () => {
    const { subject, email } = company.hire();
    const { id } = (await company.signIn(subject)).user;
    const successor = company.hire({ email: email.toUpperCase() }).subject;
    const intent = { invitationToken: await company.team.invite("viewer") };

    expect((await company.signIn(successor, browser(), intent)).refused).toBe("address-taken");
    await remove(email);
    expect((await company.signIn(successor, browser(), intent)).user.id).not.toBe(id);
    expect(await company.rolesOf(email)).toEqual(["viewer"]);
  });

  it("to another issuer goes by address, and never by the old issuer's subjects", async () => {
    const [kim, lee] = [company.hire(), company.hire()];
    const { id } = (await company.signIn(kim.subject)).user;
    const next = await startCompany();
    onTestFinished(async () => void (await next.close()));
    const signIn = (subject: string, email: string) => {
      next.provider.people.set(subject, { email, email_verified: true });
      return next.signIn(subject, openBrowser(next.serve({}, {}, company.test.app)));
    };

    expect((await signIn(kim.subject, lee.email)).user.id).not.toBe(id);
    expect((await signIn("a new subject", kim.email)).user.id).toBe(id);
  });
});

it("gives a linked account a password only by the operator's link", async () => {
  const { subject, email } = company.hire();
  await company.signIn(subject);
  const admin = appRouter.createCaller({ app: company.serve(), actor: company.team.admin.actor });
  const listed = (await admin.members.list()).find((member) => member.email === email);

  expect(listed?.resettable).toBe(false);
  await expect(admin.members.resetLink({ memberId: listed?.id ?? "" })).rejects.toThrow(
    "no password to reset",
  );
  const token = await operatorsToken(email);
  expect((await browser().post("/api/auth/password/reset", { token, password })).status).toBe(200);
  expect((await browser().signIn(email, password)).status).toBe(200);
});

it("does not prolong a session, so that the provider is asked again within a week", async () => {
  const { page, user } = await company.signIn(company.hire().subject);
  const [{ session }, expiresAt] = [company.test.app.db, new Date(Date.now() + 60_000)];
  await session.updateMany({ where: { userId: user.id }, data: { expiresAt } });
  expect((await page.list()).status).toBe(200);
  expect(await session.findMany({ where: { userId: user.id } })).toMatchObject([{ expiresAt }]);
});

describe("with passwords off", () => {
  const recover = (page: Page, token: string) => page.post("/api/auth/recover", { token });

  it("no route takes a password, and no admin's link works", async () => {
    const member = await company.team.join("viewer");
    const page = member.page.on(company.serve(NO_PASSWORDS, { openSignUp: true }));
    const token = tokenOf(await company.team.admin.caller.members.resetLink(member));

    for (const reply of [
      await page.signIn(member.email),
      await page.signUp(newEmail()),
      await page.signUp(newEmail(), { invitationToken: await company.team.invite("viewer") }),
      await page.post("/api/auth/password/change", { currentPassword: "a long password", password }),
      await page.post("/api/auth/password/reset", { token, password }),
    ]) {
      expect(reply).toMatchObject({
        status: 403,
        message: expect.stringContaining("Passwords are turned off"),
      });
    }
    expect((await recover(page, token)).status).toBe(410);
    const admin = appRouter.createCaller({
      app: company.serve(NO_PASSWORDS),
      actor: company.team.admin.actor,
    });
    await expect(admin.members.resetLink(member)).rejects.toThrow("whetstone recover");
  });

  it("the operator's link signs someone in once, and lets them link again under a new subject", async () => {
    const { subject, email } = company.hire();
    const before = await company.signIn(subject);
    const [page, token] = [browser(NO_PASSWORDS), await operatorsToken(email)];

    expect((await page.post("/api/auth/password/preview", { token })).body).toEqual({
      email,
      setsPassword: false,
    });
    expect((await recover(page, token)).status).toBe(200);
    expect([(await page.list()).status, (await before.page.list()).status]).toEqual([200, 401]);
    expect((await lastEvent()).action).toBe("member.recover");
    expect((await recover(page, token)).status).toBe(404);
    expect((await company.signIn(company.hire({ email }).subject)).user.id).toBe(before.user.id);
  });
});
