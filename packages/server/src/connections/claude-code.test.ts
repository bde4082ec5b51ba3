import { startClaudeStandIn } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

import { appRouter } from "../router";
import { readSettings } from "../settings";
import { createTestApp, type TestApp } from "../testing/harness";
import { openModel } from "./models";

const KEY = "sk-test-0123456789abcdef";
const FIELDS = { name: "Claude", provider: "claude-code", baseUrl: null, models: ["haiku"], concurrency: 2 };
const OPERATORS_OWN = {
  ANTHROPIC_API_KEY: "the-operator's-key",
  ANTHROPIC_AUTH_TOKEN: "the-operator's-token",
  ANTHROPIC_BASE_URL: "the-operator's-gateway",
  CLAUDE_CODE_OAUTH_TOKEN: "the-operator's-subscription",
  CLAUDE_CODE_USE_BEDROCK: "1",
  DATABASE_URL: "the-database",
  WHETSTONE_SECRET: "s".repeat(32),
};

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

/** One workspace, as servers started with different variables see it. */
async function setUp(options?) {
  const claude = await startClaudeStandIn(() => "OK", options);
  onTestFinished(claude.close);
  const { actor } = await test.signUp();
  function serve(variables) {
    const { claudeCode } = readSettings({ ...OPERATORS_OWN, PATH: claude.folder, ...variables });
    const app = { ...test.app, settings: { ...test.app.settings, claudeCode } };
    const open = (connectionId) => openModel(app, actor.workspaceId, { connectionId, modelId: "haiku" });
    return { api: appRouter.createCaller({ app, actor }).connections, open };
  }
  return { claude, serve, on: serve({ WHETSTONE_CLAUDE_CODE: "1" }) };
}

it("refuses Claude Code until the operator turns it on, even for a saved connection", async () => {
  const { claude, serve, on } = await setUp();
  const off = serve({});
  const { id: connectionId } = await on.api.create(FIELDS);
  expect([await off.api.claudeCodeOn(), await on.api.claudeCodeOn()]).toEqual([false, true]);
  for (const use of [off.api.create, off.api.update, off.api.test, () => off.open(connectionId)]) {
    await expect(use({ ...FIELDS, connectionId })).rejects.toThrow("WHETSTONE_CLAUDE_CODE=1");
  }
  await off.api.delete({ connectionId });
  expect([...claude.calls, ...claude.checks]).toEqual([]);
});

it("tests with the connection's key or none, and never with the server's", async () => {
  const { claude, on } = await setUp();
  const { id: connectionId } = await on.api.create({ ...FIELDS, apiKey: KEY });
  expect(await on.api.test({ ...FIELDS, connectionId })).toMatchObject([{ modelId: "haiku", ok: true }]);
  expect(await on.api.test(FIELDS)).toMatchObject([{ ok: true }]);
  const passed = ({ env }) => Object.entries(env).filter(([name]) => name in OPERATORS_OWN);
  expect(claude.calls.map(passed)).toEqual([[["ANTHROPIC_API_KEY", KEY]], []]);
});

it("names a missing program or sign-in", async () => {
  const { claude, serve, on } = await setUp({ auth: "signed-out" });
  const { id } = await on.api.create(FIELDS);
  await expect((await on.open(id)).check()).rejects.toThrow("not signed in");
  expect(await serve({ WHETSTONE_CLAUDE_CODE: "1", PATH: "" }).api.test(FIELDS)).toEqual([
    { modelId: "haiku", ok: false, reason: expect.stringContaining("no `claude` on PATH") },
  ]);
  expect(claude.calls).toEqual([]);
});

it("refuses an address", async () => {
  const { on } = await setUp();
  await expect(on.api.create({ ...FIELDS, baseUrl: "http://127.0.0.1:1" })).rejects.toThrow(
    "takes no address",
  );
});
