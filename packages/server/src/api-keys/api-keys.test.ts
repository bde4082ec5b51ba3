import { inspect } from "node:util";

import { afterAll, beforeAll, expect, it } from "vitest";

import type { Role } from "../access/roles";
import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";
import { findKeyActor } from "./actor";
import { revokeKeysOf } from "./service";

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
    'already a key named "CI"',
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

it("is dead while its maker is not an admin, and for good once their keys are revoked", async () => {
  const { db } = test.app;
  const { actor, key } = await withKey("viewer");
  const setRole = (role: Role) => db.member.updateMany({ where: { userId: actor.userId }, data: { role } });

  await setRole("reviewer");
  expect(await findKeyActor(db, key)).toBeNull();
  await db.$transaction((tx) => revokeKeysOf(tx, actor, actor.userId));
  await setRole("admin");
  expect(await findKeyActor(db, key)).toBeNull();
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
