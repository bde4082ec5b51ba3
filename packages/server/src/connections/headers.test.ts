import { startModelServer } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { openModel } from "./models";

const TOKEN = "gw-0123456789abcdefgh";
const REQUEST = { system: "", messages: [{ role: "user" as const, content: "Hello" }], timeoutMs: 20_000 };

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

async function gateway() {
  const server = await startModelServer(({ headers }) => `Hello, ${headers["x-pass"]}.`);
  onTestFinished(server.close);
  return server;
}

async function setUp() {
  const server = await gateway();
  const { actor, caller } = await test.signUp();
  const fields = {
    name: "Gateway",
    provider: "compatible" as const,
    baseUrl: server.url,
    models: ["m"],
    concurrency: 2,
  };
  const saved = await caller.connections.create({ ...fields, headers: [{ name: "X-Pass", value: TOKEN }] });
  const open = () => openModel(test.app, actor.workspaceId, { connectionId: saved.id, modelId: "m" });
  const ask = async () => (await (await open()).complete(REQUEST, new AbortController().signal)).text;
  return { server, api: caller.connections, saved, ask, form: { ...fields, connectionId: saved.id } };
}

it("sends a header, and has its value in no row, answer or audit event", async () => {
  const { server, api, ask } = await setUp();
  expect(await ask()).toBe("Hello, [header].");
  expect(server.requests[0].headers["x-pass"]).toBe(TOKEN);
  expect(await api.list()).toMatchObject([{ headerNames: ["X-Pass"] }]);
  const { db } = test.app;
  const all = [
    await api.list(),
    await db.connection.findMany(),
    await db.auditEvent.findMany({ select: { details: true } }),
  ];
  expect(JSON.stringify(all)).not.toContain(TOKEN);
});

it("keeps a value that is not typed again, and replaces or removes one", async () => {
  const { server, api, ask, form } = await setUp();
  const team = { name: "X-Team", value: "search" };
  for (const headers of [undefined, [{ name: "x-pass" }, team], [{ name: "X-Pass", value: "new" }], []]) {
    await api.update({ ...form, headers });
    await ask();
  }
  expect(server.requests.map(({ headers }) => [headers["x-pass"], headers["x-team"]])).toEqual([
    [TOKEN, undefined],
    [TOKEN, "search"],
    ["new", undefined],
    [undefined, undefined],
  ]);
  await expect(api.update({ ...form, headers: [{ name: "X-Pass" }] })).rejects.toThrow("has no value");
  await expect(api.update({ ...form, headers: [team, { ...team, name: "x-team" }] })).rejects.toThrow(
    "same name",
  );
});

it("sends a saved value only to the address and provider that it was saved for", async () => {
  const { api, ask, form, saved } = await setUp();
  const other = await gateway();
  for (const change of [
    { baseUrl: other.url },
    { provider: "openai" as const, headers: [{ name: "X-Pass" }] },
  ]) {
    await expect(api.update({ ...form, ...change })).rejects.toThrow("Type its value again");
    await expect(api.test({ ...form, ...change })).rejects.toThrow("Type its value again");
  }
  await test.app.db.connection.update({ where: { id: saved.id }, data: { baseUrl: other.url } });
  await expect(ask()).rejects.toThrow("cannot be decrypted");
  expect(other.requests).toEqual([]);
});
