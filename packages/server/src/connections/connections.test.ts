import { inspect } from "node:util";

import { type ChatHandler, routingJob, startModelServer } from "@whetstone/testing";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { NotFoundError } from "../errors";
import { appRouter } from "../router";
import { createTestApp, type TestApp } from "../testing/harness";
import { seedWorkspace } from "../testing/seed";
import { openModel } from "./models";

const KEY = "sk-test-0123456789abcdef";
const REQUEST = { system: "", messages: [{ role: "user" as const, content: "Hello" }], timeoutMs: 20_000 };
const never = new AbortController().signal;

let test: TestApp;
const logged: string[] = [];
beforeAll(async () => {
  test = await createTestApp({ log: pino({ level: "trace" }, { write: (line) => logged.push(line) }) });
});
afterAll(() => test.close());

async function modelServer(handler: ChatHandler = () => "OK") {
  const server = await startModelServer(handler);
  onTestFinished(server.close);
  return server;
}

/** A workspace with one saved connection. `form` is that connection as the edit form sends it. */
async function setUp(handler?: ChatHandler) {
  const server = await modelServer(handler);
  const { actor, caller } = await test.signUp();
  const fields = {
    name: "Local",
    provider: "compatible" as const,
    baseUrl: server.url,
    models: ["small"],
    concurrency: 2,
  };
  const saved = await caller.connections.create({ ...fields, apiKey: KEY });
  const open = (app = test.app, modelId = "small") =>
    openModel(app, actor.workspaceId, { connectionId: saved.id, modelId });
  return {
    server,
    actor,
    caller,
    api: caller.connections,
    fields,
    saved,
    open,
    form: { ...fields, connectionId: saved.id },
  };
}

describe("a saved connection", () => {
  it("is listed for any member, and changed by admins only", async () => {
    const { actor, fields, saved, form } = await setUp();
    const api = test.callerFor({ ...actor, role: "reviewer" }).connections;

    expect(await test.callerFor({ ...actor, role: "viewer" }).connections.list()).toEqual([
      { ...fields, id: saved.id, cloud: null, hasKey: true, headerNames: [], prices: {}, stamp: saved.stamp },
    ]);
    for (const change of [api.create, api.update, api.test, api.delete]) {
      await expect(change(form)).rejects.toMatchObject({ code: "FORBIDDEN" });
    }
  });

  it("leaves an audit row for each change", async () => {
    const { actor, api, form, saved } = await setUp();
    await api.update({ ...form, name: "Renamed" });
    await api.delete(form);

    expect(await api.list()).toEqual([]);
    expect(
      await test.app.db.auditEvent.findMany({ where: { targetId: saved.id }, orderBy: { id: "asc" } }),
    ).toMatchObject([
      { action: "connection.create", actorId: actor.userId, details: { keyTyped: true } },
      { action: "connection.update", details: { name: "Renamed", keyTyped: false } },
      { action: "connection.delete", details: { name: "Renamed" } },
    ]);
  });

  it.each([
    [{ name: "Local" }, /already a connection named "Local"/],
    [{ name: "a\0b" }, /control character/],
    [{ models: [] }, /at least one model/],
    [{ concurrency: 0 }, /from 1 to 128/],
    [{ baseUrl: null }, /address/],
    [{ baseUrl: "localhost:11434" }, /http or https/],
    [{ apiKey: "two\nlines" }, /line break/],
  ])("is refused with %j", async (change, message) => {
    const { api, fields } = await setUp();
    await expect(api.create({ ...fields, name: "Second", ...change })).rejects.toThrow(message);
    expect(await api.list()).toHaveLength(1);
  });
});

describe("a key", () => {
  it("is in no row, reply or log line, even when the provider repeats it", async () => {
    const { api, form, saved } = await setUp(() => ({ status: 401, text: `Incorrect key ${KEY}` }));
    const { db } = test.app;
    const replies = [
      saved,
      await api.list(),
      await api.test(form),
      await api.update({ ...form, apiKey: KEY }),
    ];
    const everything = inspect(
      [replies, await db.connection.findMany(), await db.auditEvent.findMany(), logged],
      { depth: null },
    );

    expect(everything).toContain("Incorrect key");
    expect(everything).not.toContain(KEY);
  });

  it("is kept by an edit that leaves it out, and can be replaced or removed", async () => {
    const { api, form, open, server } = await setUp();
    for (const apiKey of [undefined, "another", null]) {
      await api.update({ ...form, baseUrl: `${server.url}/`, apiKey });
      await (await open()).complete(REQUEST, never);
    }
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([
      `Bearer ${KEY}`,
      "Bearer another",
      undefined,
    ]);
  });

  it("must be typed again for another address or provider, to save or to test", async () => {
    const { api, form } = await setUp();
    const other = await modelServer();
    for (const change of [{ baseUrl: other.url }, { provider: "openai" as const }]) {
      await expect(api.update({ ...form, ...change })).rejects.toThrow(/Type the key again/);
      await expect(api.test({ ...form, ...change })).rejects.toThrow(/Type the key again/);
    }
    expect(other.requests).toEqual([]);
    expect(await api.update({ ...form, baseUrl: other.url, apiKey: KEY })).toMatchObject({
      baseUrl: other.url,
    });
  });

  it("does not decrypt in another row", async () => {
    const { api, fields, saved, open } = await setUp();
    const { id } = await api.create({ ...fields, name: "Second", apiKey: "another" });
    const { encryptedKey } = await test.app.db.connection.findUniqueOrThrow({ where: { id } });
    await test.app.db.connection.update({ where: { id: saved.id }, data: { encryptedKey } });

    await expect(open()).rejects.toThrow(/cannot be decrypted/);
  });

  it("asks to be typed again after the server's secret has changed", async () => {
    const { actor, form, open } = await setUp();
    const app = { ...test.app, settings: { ...test.app.settings, secret: "another secret".repeat(3) } };
    const api = appRouter.createCaller({ app, actor }).connections;

    await expect(open(app)).rejects.toThrow(/"Local" cannot be decrypted.*type its key again/);
    await expect(api.test(form)).rejects.toMatchObject({ code: "BAD_REQUEST" });
    await api.update({ ...form, apiKey: KEY });
    expect(await api.test(form)).toMatchObject([{ ok: true }]);
  });

  it("never comes from the environment", async () => {
    const { api, fields, server } = await setUp();
    vi.stubEnv("OPENAI_API_KEY", "from-the-environment");
    vi.stubEnv("WHETSTONE_MODEL_API_KEY", "from-the-environment");
    onTestFinished(() => void vi.unstubAllEnvs());

    await expect(api.test({ ...fields, provider: "openai" })).rejects.toThrow(/needs an API key/);
    await api.test(fields);
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});

it("tests each model once, before saving, and gives the time or the provider's reason", async () => {
  const server = await modelServer(({ model }) => {
    if (model === "busy") return { status: 503, text: "Overloaded" };
    return model === "typo" ? { status: 404, text: "No model named typo" } : "OK";
  });
  const { caller } = await test.signUp();
  const models = ["small", "typo", "busy", "small"];

  expect(
    await caller.connections.test({ provider: "compatible", baseUrl: server.url, models, concurrency: 1 }),
  ).toEqual([
    { modelId: "small", ok: true, durationMs: expect.any(Number) },
    { modelId: "typo", ok: false, reason: expect.stringContaining("No model named typo") },
    { modelId: "busy", ok: false, reason: expect.stringContaining("Overloaded") },
  ]);
  expect(server.requests).toHaveLength(3);
  expect(await caller.connections.list()).toEqual([]);
});

it.each([
  [" \n", "replied with nothing"],
  ["<think>They want OK.</think>", "replied with nothing"],
  [{ text: "<think>They wa", finishReason: "length" }, "used up its tokens"],
  [{ text: "I cannot", finishReason: "content_filter" }, "refused"],
])("does not pass a model that answers the test with %j", async (response, words) => {
  const { api, form } = await setUp(() => response);
  expect((await api.test(form))[0]).toMatchObject({ ok: false, reason: expect.stringContaining(words) });
});

describe("openModel", () => {
  it("keeps a server's pace from one opening to the next, until the connection's key changes", async () => {
    const { api, form, open, server } = await setUp(({ headers }) =>
      headers.authorization === `Bearer ${KEY}` ? { status: 429, headers: { "retry-after": "60" } } : "OK",
    );
    /** The answer, or what the call says that it is waiting for. */
    async function ask(modelId) {
      const stopper = new AbortController();
      const quiet = { sending: async () => {}, lost() {}, turnedAway() {} };
      const watch = { ...quiet, stop: stopper.signal, waiting: (wait) => stopper.abort(wait?.message) };
      const model = await open(test.app, modelId);
      return model.complete(REQUEST, never, watch).then(({ text }) => text, String);
    }

    expect(await ask("small")).toContain("limiting the rate");
    expect(await ask("large")).toContain("limiting the rate");
    expect(server.requests).toHaveLength(1);
    await api.update({ ...form, apiKey: "another" });
    expect(await ask("small")).toBe("OK");
  });

  it("holds every model of a connection to one limit", async () => {
    const waiting: (() => void)[] = [];
    let most = 0;
    const { open } = await setUp(
      () =>
        new Promise((resolve) => {
          most = Math.max(
            most,
            waiting.push(() => resolve("OK")),
          );
        }),
    );
    const models = [await open(), await open(test.app, "large"), await open()];
    const calls = [...models, ...models].map((model) => model.complete(REQUEST, never));
    for (let round = 0; round < 3; round++) {
      await expect.poll(() => waiting.length, { timeout: 20_000 }).toBeGreaterThanOrEqual(2);
      for (const answer of waiting.splice(0)) answer();
    }
    expect(most).toBe(2);
    await Promise.all(calls);
  });

  it("finds no connection of another workspace, nor a deleted one", async () => {
    const { api, form, open } = await setUp();
    const { actor } = await test.signUp();
    await expect(openModel(test.app, actor.workspaceId, { ...form, modelId: "small" })).rejects.toThrow(
      NotFoundError,
    );
    await api.delete(form);
    await expect(open()).rejects.toThrow(NotFoundError);
  });
});

it("refuses to delete a connection under an active run, and names the runs that could not resume", async () => {
  const server = await modelServer(routingJob().handler);
  const { caller, ids } = await seedWorkspace(test, server.url);
  const api = caller.connections;
  const unused = await api.create({
    name: "Unused",
    provider: "compatible",
    baseUrl: server.url,
    models: ["m"],
    concurrency: 1,
  });
  const targets = [{ connectionId: ids.connectionId, modelId: "target" }];
  const { runNumber } = await caller.runs.start({ ...ids, method: null, targets, optimizer: null });

  await expect(api.delete(ids)).rejects.toMatchObject({
    code: "CONFLICT",
    message: expect.stringContaining(`Run ${runNumber} is using`),
  });
  await api.delete({ connectionId: unused.id });
  await caller.runs.cancel({ runNumber });
  expect(await api.dependentRuns(ids)).toEqual([{ number: runNumber, status: "cancelled", active: false }]);
  await api.delete(ids);
  expect(await api.list()).toEqual([]);
});
