import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";

import type { Settings } from "../settings";
import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";
import { createAuth } from "./auth";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());
beforeEach(async () => {
  await test.app.db.$executeRaw`TRUNCATE "User", "Workspace" CASCADE`;
});

const browser = (settings: Partial<Settings> = {}) =>
  openBrowser({ ...test.app, settings: { ...test.app.settings, ...settings } });

describe("signing up", () => {
  it("makes the first account the admin of a new workspace, signed in", async () => {
    const page = browser();
    await page.signUp("first@example.com", { workspaceName: "Support" });

    expect((await page.list()).status).toBe(200);
    expect(await test.app.db.member.findMany({ include: { workspace: true } })).toMatchObject([
      { role: "admin", workspace: { name: "Support" } },
    ]);
    expect(await test.app.db.auditEvent.findMany()).toMatchObject([{ action: "workspace.create" }]);
  });

  it("lets one of several be first, and tells the rest that it is closed", async () => {
    const replies = await Promise.all([1, 2, 3, 4, 5].map((n) => browser().signUp(`p${n}@example.com`)));

    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 403, 403, 403, 403]);
    expect(replies.find((reply) => reply.status === 403)?.message).toMatch(/Sign-up is closed/);
    expect([await test.app.db.user.count(), await test.app.db.workspace.count()]).toEqual([1, 1]);
  });

  it.each([false, true])("needs the setup token for the first account (open: %s)", async (openSignUp) => {
    const page = browser({ setupToken: "the-token", openSignUp });
    expect((await page.signUp("a@example.com")).message).toMatch(/setup token/);
    expect((await page.signUp("a@example.com", { setupToken: "another" })).status).toBe(403);
    expect((await page.signUp("a@example.com", { setupToken: " the-token " })).status).toBe(200);
  });

  it("takes the setup token only once", async () => {
    const page = browser({ setupToken: "the-token" });
    await page.signUp("a@example.com", { setupToken: "the-token" });
    expect((await page.signUp("b@example.com", { setupToken: "the-token" })).message).toMatch(/closed/);
  });

  it("gives each account its own workspace when sign-up is open, and each address one account", async () => {
    const page = browser({ openSignUp: true });
    await page.signUp("a@example.com");
    await page.signUp("b@example.com");

    expect((await page.signUp("A@example.com")).status).toBe(422);
    expect(
      await test.app.db.workspace.findMany({ select: { _count: { select: { members: true } } } }),
    ).toEqual([{ _count: { members: 1 } }, { _count: { members: 1 } }]);
  });

  it.each([
    [{ password: "short" }, /at least 8/],
    [{ email: "nobody" }, /email address/],
    [{ name: "  " }, /your name/],
    [{ name: "n".repeat(20_000) }, /16 KB/],
  ])("refuses bad input and saves nothing (%#)", async (change, message) => {
    expect((await browser().signUp("a@example.com", change)).message).toMatch(message);
    expect(await test.app.db.user.count()).toBe(0);
  });
});

describe("a session", () => {
  it("ends at sign-out, and starts again with the right password only", async () => {
    const page = browser();
    const cookie = (await page.signUp("a@example.com")).headers.getSetCookie()[0]?.split(";")[0] ?? "";
    await page.post("/api/auth/sign-out", {});

    expect((await page.send("/api/trpc/connections.list", {}, { cookie })).status).toBe(401);
    expect((await page.signIn("a@example.com", "not the password")).status).toBe(401);
    await page.signIn("A@Example.com");
    expect((await page.list()).status).toBe(200);
  });

  it("follows a change of role, and a removal, at once", async () => {
    const page = browser();
    await page.signUp("a@example.com");

    await test.app.db.member.updateMany({ data: { role: "viewer" } });
    expect((await page.post("/api/trpc/connections.delete", { json: {} })).message).toMatch(/admin role/);
    await test.app.db.member.deleteMany();
    expect((await page.list()).status).toBe(401);
    expect((await page.signIn("a@example.com")).status).toBe(200);
    expect((await page.list()).status).toBe(401);
  });

  it("is prolonged by use, and refused once it has expired", async () => {
    const page = browser();
    await page.signUp("a@example.com");

    await test.app.db.session.updateMany({ data: { expiresAt: new Date(Date.now() + 3_600_000) } });
    expect((await page.list()).headers.get("set-cookie")).toMatch(/Max-Age=604800/);
    await test.app.db.session.updateMany({ data: { expiresAt: new Date(0) } });
    expect((await page.list()).status).toBe(401);
  });
});

describe("Better Auth", () => {
  it("has none of its other endpoints reachable", async () => {
    const page = browser();
    await page.signUp("a@example.com");
    const used = ["/sign-up/email", "/sign-in/email", "/sign-out", "/get-session"];
    const paths = Object.values(createAuth(test.app, test.app.db).api)
      .map((endpoint) => endpoint.path)
      .filter((path) => path && !used.includes(path));

    expect(paths).toContain("/organization/create");
    for (const path of paths) {
      expect((await page.send(`/api/auth${path}`)).status, path).toBe(404);
      expect((await page.post(`/api/auth${path}`, {})).status, path).toBe(404);
    }
  });

  it("finds a column for each of its fields", async () => {
    const { tables } = await createAuth(test.app, test.app.db).$context;
    const columns = await test.app.db.$queryRaw<{ name: string }[]>`
      SELECT lower(table_name) || '.' || column_name AS name FROM information_schema.columns
      WHERE table_schema = 'public'`;
    const wanted = Object.values(tables).flatMap(({ modelName, fields }) =>
      Object.entries(fields).map(([name, field]) => `${modelName}.${field.fieldName ?? name}`),
    );

    expect(wanted).toContain("invitation.workspaceId");
    expect(wanted.filter((name) => !columns.some((column) => column.name === name))).toEqual([]);
  });
});
