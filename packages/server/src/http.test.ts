import { randomUUID } from "node:crypto";

import { LIMITS } from "@whetstone/core";
import { pino } from "pino";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createAuth } from "./auth/auth";
import { handleHealth } from "./http";
import type { Settings } from "./settings";
import { openBrowser } from "./testing/browser";
import { createTestApp, type TestApp } from "./testing/harness";
import { createRunner } from "./workflow/runner";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp({ settings: { openSignUp: true } });
});
afterAll(() => test.close());

const CREATE = "/api/trpc/connections.create";
const connection = {
  json: { name: "Mine", provider: "openai", baseUrl: null, apiKey: "k", models: ["m"], concurrency: 1 },
};

async function signedIn(origin?: string, settings: Partial<Settings> = {}) {
  const page = openBrowser({ ...test.app, settings: { ...test.app.settings, ...settings } }, origin);
  return { page, reply: await page.signUp(`${randomUUID()}@example.com`) };
}

it.each([
  ["http://127.0.0.1:4567", {}],
  ["http://localhost:3000", {}],
  ["http://[::1]:3000", {}],
  ["http://team.example:3000", { host: "0.0.0.0" }],
])("works at %s with no address set", async (origin, settings) => {
  const { page, reply } = await signedIn(origin, settings);
  expect(reply.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
  expect(reply.headers.get("set-cookie")).not.toMatch(/Secure/);
  expect((await page.post(CREATE, connection)).status).toBe(200);
});

it("works behind a proxy at the public address, with a Secure cookie", async () => {
  const { page, reply } = await signedIn("https://skills.example", { publicUrl: "https://skills.example/" });
  expect(reply.headers.get("set-cookie")).toMatch(/; Secure/);
  expect((await page.post(CREATE, connection, { host: "127.0.0.1:3000" })).status).toBe(200);
});

it.each(["https://other.example", "http://127.0.0.1:3001", "null", null])(
  "refuses a change whose origin is %s",
  async (origin) => {
    const { page } = await signedIn();
    const upload = { method: "POST", body: new FormData() };

    expect((await page.post(CREATE, connection, { origin })).status).toBe(403);
    expect((await page.send(CREATE, upload, { origin })).status).toBe(403);
    expect((await page.post("/api/auth/sign-out", {}, { origin })).status).toBe(403);
    expect((await page.list()).body.result.data.json).toEqual([]);
  },
);

it("makes no change for a GET", async () => {
  const { page } = await signedIn();
  const input = encodeURIComponent(JSON.stringify(connection));
  expect((await page.send(`${CREATE}?input=${input}`)).status).toBe(405);
});

it("refuses a name that merely points at a loopback server", async () => {
  const { reply } = await signedIn("http://other.example:3000");
  expect(reply).toMatchObject({ status: 403, message: expect.stringContaining("WHETSTONE_URL") });
});

it.each([
  ["application/json", null],
  ["multipart/form-data; boundary=b", null],
  ["multipart/form-data; boundary=b", String(2 * LIMITS.datasetBytes)],
])("stops reading an endless %s body (length %s), and names the limit", async (type, length) => {
  const { page } = await signedIn();
  const chunk = new Uint8Array(1024 * 1024).fill(32);
  let sentBytes = 0;
  const body = new ReadableStream({
    pull(controller) {
      sentBytes += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const init = { method: "POST", body, duplex: "half" } as const;
  const reply = await page.send(CREATE, init, { "content-type": type, "content-length": length });

  expect(reply).toMatchObject({ status: 413, message: expect.stringContaining("100 MB") });
  expect(sentBytes).toBeLessThan(LIMITS.datasetBytes * (length ? 0.1 : 1.1));
});

it("is healthy only while the database has its tables, and keeps the database's words to itself", async () => {
  const { app, close } = await createTestApp({ log: pino({ level: "silent" }) });
  const runtime = { app, auth: createAuth(app, app.db), runner: createRunner(app) };
  const page = openBrowser(app);
  await page.signUp("a@example.com");
  expect((await handleHealth(runtime)).status).toBe(200);

  await app.db.$executeRaw`DROP TABLE "Workspace" CASCADE`;
  expect((await handleHealth(runtime)).status).toBe(503);
  expect(await page.list()).toMatchObject({ status: 503, message: expect.not.stringContaining("Workspace") });
  await close();
});
