import { type MockName, serviceAccount, startProviderMock } from "@whetstone/testing/providers";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";

import { appRouter } from "../router";
import { createTestApp, type TestApp } from "../testing/harness";
import { openModel } from "./models";

const SECRET = "typed-secret-0123456789";
const OPERATORS = "the-operator's-key-0123456789";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());
afterEach(() => vi.unstubAllEnvs());

/** One workspace, on a server that has a key of its own for Azure, as it is with and without leave to use that. */
async function setUp(name: MockName) {
  const mock = await startProviderMock(name);
  onTestFinished(mock.close);
  vi.stubEnv("AZURE_OPENAI_API_KEY", OPERATORS);
  vi.stubEnv("AZURE_OPENAI_ENDPOINT", mock.origin);
  vi.stubEnv("AWS_BEARER_TOKEN_BEDROCK", OPERATORS);
  const { actor } = await test.signUp();
  function serve(cloudCredentials) {
    const app = { ...test.app, settings: { ...test.app.settings, cloudCredentials } };
    const open = (connectionId) => openModel(app, actor.workspaceId, { connectionId, modelId: mock.modelId });
    return { api: appRouter.createCaller({ app, actor }).connections, open };
  }
  const fields = {
    name,
    provider: name.split(" ")[0],
    baseUrl: mock.baseUrl,
    models: [mock.modelId],
    concurrency: 2,
  };
  return { mock, fields, actor, serve, ...serve([]) };
}

it.each([
  ["azure", { signIn: "key" }, SECRET],
  [
    "bedrock with Nova",
    { signIn: "access-key", region: "us-west-2", accessKeyId: "AKIATESTTESTTESTTEST" },
    SECRET,
  ],
  ["vertex with Gemini", { signIn: "service-account" }, serviceAccount().file],
])("keeps the typed credentials of %s secret, and calls with them alone", async (name, cloud, apiKey) => {
  const { mock, fields, actor, api, open } = await setUp(name);
  const saved = await api.create({ ...fields, cloud: { ...cloud, tenantId: "unused" }, apiKey });
  expect(saved).toMatchObject({ hasKey: true });
  expect(saved.cloud).toEqual(cloud);
  expect(await api.test({ ...fields, connectionId: saved.id })).toMatchObject([{ ok: true }]);
  await (await open(saved.id)).check();

  const where = { workspaceId: actor.workspaceId };
  const kept = [await test.app.db.connection.findMany({ where }), await api.list()];
  const audited = await test.app.db.auditEvent.findMany({ where, select: { details: true } });
  expect(JSON.stringify([kept, audited])).not.toMatch(/typed-secret|PRIVATE KEY/);
  expect(JSON.stringify(mock.requests)).not.toContain(OPERATORS);
});

it("never falls back on the server's key, or sends a saved secret as another kind", async () => {
  const { mock, fields, api } = await setUp("bedrock with Nova");
  const cloud = { signIn: "access-key", region: "us-west-2", accessKeyId: "AKIATESTTESTTESTTEST" };
  const asKey = { ...fields, cloud: { ...cloud, signIn: "key" } };
  await expect(api.test(asKey)).rejects.toThrow('"API key" is empty');
  const { id: connectionId } = await api.create({ ...fields, cloud, apiKey: SECRET });
  await expect(api.test({ ...asKey, connectionId })).rejects.toThrow("Type the key again");
  expect(mock.requests).toEqual([]);
});

it("uses the server's credentials only with the operator's leave, and only at the server's address", async () => {
  const { mock, fields, serve } = await setUp("azure");
  const [on, off] = [serve(["azure"]), serve(["bedrock"])];
  const own = { ...fields, baseUrl: null, cloud: { signIn: "machine" } };
  const { id: connectionId } = await on.api.create({ ...fields, apiKey: SECRET });
  expect(await on.api.update({ ...own, connectionId })).toMatchObject({ hasKey: false });
  for (const use of [off.api.create, off.api.update, off.api.test, () => off.open(connectionId)]) {
    await expect(use({ ...own, connectionId })).rejects.toThrow("WHETSTONE_CLOUD_CREDENTIALS=azure");
  }
  for (const typed of [
    { baseUrl: mock.origin },
    { headers: [{ name: "X-Next-Host", value: "elsewhere" }] },
  ]) {
    await expect(on.api.test({ ...own, ...typed })).rejects.toThrow("takes no address, key or header");
  }
  expect(mock.requests).toEqual([]);

  expect(await on.api.test({ ...own, connectionId })).toMatchObject([{ ok: true }]);
  expect(mock.requests[0].headers["api-key"]).toBe(OPERATORS);
});
