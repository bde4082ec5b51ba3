import { inspect } from "node:util";

import { afterAll, beforeAll, expect, it } from "vitest";

import type { Role } from "../access/roles";
import { newTeam } from "../members/testing/team";
import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";
import { findKeyActor } from "./actor";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp({ settings: { openSignUp: true } });
});
afterAll(() => test.close());

async function withKey(role: Role = "editor") {
  const admin = await test.signUp();
  return { ...admin, ...(await admin.caller.apiKeys.create({ name: "CI", role })) };
}

const listWith = (authorization: string, page = openBrowser(test.app)) =>
  page.send("/api/trpc/apiKeys.list", {}, { authorization, origin: null });

it("shows a key once, and keeps it nowhere", async () => {
  const { actor, caller, key } = await withKey();
  const where = { workspaceId: actor.workspaceId };
  const listed = await caller.apiKeys.list();
  const kept = [
    listed,
    await test.app.db.apiKey.findMany({ where }),
    await test.app.db.auditEvent.findMany({ where }),
  ];

  expect(key).toMatch(/^whetstone_[0-9a-f]{64}$/);
  expect(listed).toMatchObject([{ name: "CI", role: "editor", prefix: key.slice(0, 16), lastUsedAt: null }]);
  expect(listed[0]).not.toHaveProperty("hash");
  expect(inspect(kept, { depth: null })).not.toContain(key.slice(16));
});

it("acts for its maker, with its own role and a name that says it is a key", async () => {
  const { actor, key, apiKeyId } = await withKey("viewer");
  const name = `API key "CI" of ${actor.name}`;
  expect(await findKeyActor(test.app.db, key)).toEqual({ ...actor, role: "viewer", apiKeyId, name });
});

it("stops at the first request after it is revoked, and frees its name", async () => {
  const { actor, caller, key, apiKeyId } = await withKey();
  expect((await listWith(`bearer  ${key}`)).status).toBe(200);
  await expect(caller.apiKeys.create({ name: " CI ", role: "viewer" })).rejects.toThrow(
    'already have a key named "CI"',
  );

  await caller.apiKeys.revoke({ apiKeyId });
  await caller.apiKeys.revoke({ apiKeyId });

  expect(await listWith(`Bearer ${key}`)).toMatchObject({
    status: 401,
    message: expect.stringContaining("API key"),
  });
  expect(await caller.apiKeys.list()).toEqual([]);
  const where = { workspaceId: actor.workspaceId, action: "key.revoke" };
  expect(await test.app.db.auditEvent.count({ where })).toBe(1);
  await caller.apiKeys.create({ name: "CI", role: "viewer" });
});

it("lets each person make keys up to their role, and revoke their own", async () => {
  const team = await newTeam(test);
  const [editor, viewer] = [await team.join("editor"), await team.join("viewer")];
  const { apiKeys } = editor.caller;
  const own = await apiKeys.create({ name: "Laptop", role: "editor" });
  const other = await viewer.caller.apiKeys.create({ name: "Laptop", role: "viewer" });

  await expect(apiKeys.create({ name: "More", role: "reviewer" })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  expect(await findKeyActor(test.app.db, own.key)).toMatchObject({
    userId: editor.actor.userId,
    role: "editor",
  });
  expect(await apiKeys.list()).toMatchObject([{ mine: false }, { mine: true }]);
  await expect(apiKeys.revoke(other)).rejects.toMatchObject({ code: "FORBIDDEN" });
  await apiKeys.revoke(own);
  await team.admin.caller.apiKeys.revoke(other);
  expect(await apiKeys.list()).toEqual([]);
});

it("revokes for good the keys above a person's new role, and all of them when they leave", async () => {
  const team = await newTeam(test);
  const { members } = team.admin.caller;
  const { caller, memberId } = await team.join("reviewer");
  const keys = [
    await caller.apiKeys.create({ name: "Pull", role: "viewer" }),
    await caller.apiKeys.create({ name: "Push", role: "editor" }),
  ];
  const working = () =>
    Promise.all(keys.map(async ({ key }) => (await findKeyActor(test.app.db, key)) !== null));

  expect((await members.holdings({ memberId, role: "viewer" })).keys).toEqual(["Push"]);
  await members.changeRole({ memberId, role: "editor" });
  expect(await working()).toEqual([true, true]);
  await members.changeRole({ memberId, role: "viewer" });
  // This caller was made while they were a reviewer, as a request that is under way would have been.
  await expect(caller.apiKeys.create({ name: "Late", role: "editor" })).rejects.toThrow("editor role");
  await members.changeRole({ memberId, role: "admin" });
  expect(await working()).toEqual([true, false]);
  await members.changeRole({ memberId, role: "viewer" });
  await caller.members.leave();
  expect(await team.admin.caller.apiKeys.list()).toEqual([]);
});

it("does not work while its maker lacks its role", async () => {
  const { actor, key } = await withKey("editor");
  await test.app.db.member.updateMany({ where: { userId: actor.userId }, data: { role: "viewer" } });
  expect(await findKeyActor(test.app.db, key)).toBeNull();
});

it("never falls back to the cookie, but leaves a proxy's own scheme alone", async () => {
  const page = openBrowser(test.app);
  await page.signUp("cookie@example.com");
  for (const header of ["Bearer whetstone_0", "Bearer", "Bearer a b"]) {
    expect((await listWith(header, page)).status, header).toBe(401);
  }
  expect((await listWith("Basic YTpi", page)).status).toBe(200);
});

it("records its last use once a minute at most", async () => {
  const { db } = test.app;
  const { key, apiKeyId: id } = await withKey();
  async function useAfter(lastUsedAt: Date | null) {
    await db.apiKey.update({ where: { id }, data: { lastUsedAt } });
    await findKeyActor(db, key);
    return (await db.apiKey.findUniqueOrThrow({ where: { id } })).lastUsedAt;
  }
  const [recent, old] = [new Date(), new Date(0)];

  expect(await useAfter(null)).toBeInstanceOf(Date);
  expect(await useAfter(recent)).toEqual(recent);
  expect(await useAfter(old)).not.toEqual(old);
});
