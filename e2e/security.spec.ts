import { readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { startLocalPostgres } from "@whetstone/db/admin";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";

import { ADMIN, adminApi, setUpJob } from "./support/api";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { button } from "./support/page";
import { postgresPid, temporaryFolder } from "./support/serve-process";

const KEY = "a-provider-key-0123456789";
const job = routingJob({ cases: 50, testSplit: true });

let dashboard: Dashboard;
let model: ModelServer;

test.beforeAll(async () => {
  // A careless gateway, which repeats the key in an answer and in each kind of error.
  const handler = (request) => {
    const echo = `Seen: ${request.headers.authorization}`;
    if (request.model === "optimizer") return { status: 401, text: echo };
    return request.user === job.cases[0].text
      ? { status: 400, text: echo }
      : `${job.handler(request)} ${echo}`;
  };
  const env = { WHETSTONE_LOG_LEVEL: "trace" };
  [dashboard, model] = await Promise.all([startDashboard({ env }), startModelServer(handler)]);
});
test.afterAll(() => Promise.all([dashboard.stop(), model.close()]));

test("a page runs its own scripts, and neither an injected one nor a remote image", async ({
  page,
  request,
}) => {
  const violations: string[] = [];
  await page.exposeFunction("report", (directive: string) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => globalThis.report(event.effectiveDirective)),
  );
  const headers = (await page.goto(`${dashboard.url}/sign-up`))?.headers();
  expect(headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
  await expect(button(page, "Create account")).toBeEnabled();
  expect(violations).toEqual([]);

  await page.evaluate((address) => {
    document.body.insertAdjacentHTML("beforeend", `<img src="${address}" onerror="document.title = 'run'">`);
  }, `${model.url}/picture.png`);
  await expect.poll(() => violations.toSorted()).toEqual(["img-src", "script-src-attr"]);
  expect(await page.title()).not.toBe("run");

  const policyOf = async (route: string) =>
    (await request.get(dashboard.url + route)).headers()["content-security-policy"];
  expect(await policyOf("/sign-up")).not.toBe(headers?.["content-security-policy"]);
  expect(await policyOf("/api/health")).toBe("default-src 'none'; frame-ancestors 'none'");
});

test("an address with a stray % is refused with the cause", async ({ request }) => {
  for (const route of ["/api/v1/skills/100%", "/api/trpc/%zz", "/datasets/%E0%A4%A"]) {
    const response = await request.get(dashboard.url + route);
    expect([response.status(), await response.text()]).toEqual([400, expect.stringContaining("%25")]);
  }
  expect((await request.get(`${dashboard.url}/api/v1/skills/100%25`)).status()).toBe(401);
});

test("no key appears in the log, an error, a report or an export", async () => {
  const { url } = dashboard;
  const { api, start } = await setUpJob(url, job, model.url, KEY);
  const { key } = await api.apiKeys.create.mutate({ name: "CI", role: "editor" });
  const get = await start();
  await expect.poll(async () => (await get()).status, { timeout: 60_000 }).toBe("failed");

  const run = { runNumber: 1 };
  const [connection] = await api.connections.list.query();
  const calls = await api.runs.calls.query({ ...run, limit: 200 });
  const withKey = async (route: string, bearer = key) =>
    (await fetch(url + route, { headers: { authorization: `Bearer ${bearer}` } })).text();
  const shown = {
    connection,
    calls,
    run: await get(),
    test: await api.connections.test.mutate({ ...connection, connectionId: connection.id }),
    details: await Promise.all(
      calls.items.map((call) => api.runs.callDetail.query({ ...run, key: call.key })),
    ),
    cases: await api.runs.cases.query(run),
    download: await api.runs.download.query(run),
    report: await api.runs.report.query(run),
    keys: await api.apiKeys.list.query(),
    audit: await withKey("/api/audit/export"),
    refusal: await withKey("/api/v1/skills/support-router", `${key}x`),
    log: dashboard.output(),
  };
  expect(shown.run.haltReason).toContain("Seen: Bearer");
  expect(shown.audit).toContain("key.create");
  for (const [name, value] of Object.entries(shown)) {
    for (const secret of [KEY, key]) expect(JSON.stringify(value), name).not.toContain(secret);
  }
});

test("no secret appears in the log or an error when the database goes away", async () => {
  const keys = { INNGEST_EVENT_KEY: "e1".repeat(32), INNGEST_SIGNING_KEY: "5a".repeat(32) };
  const env = { ...keys, INNGEST_BASE_URL: model.url, WHETSTONE_LOG_LEVEL: "trace" };
  // The server would start its own Postgres again, so it is given one.
  const dataDir = temporaryFolder();
  const postgres = await startLocalPostgres(path.join(dataDir, "postgres"), { durable: false });
  const { url, output, stop } = await startDashboard({
    dataDir,
    env: { ...env, DATABASE_URL: postgres.url },
  });
  const { api, start } = await setUpJob(url, job, model.url, KEY);
  const { key } = await api.apiKeys.create.mutate({ name: "CI", role: "viewer" });
  // An event's address holds the event key, and the model server answers it with a 404.
  await start();
  await expect.poll(output).toContain("could not be sent to Inngest");

  process.kill(postgresPid(dataDir), "SIGQUIT");
  await expect.poll(async () => (await fetch(`${url}/api/health`)).status).toBe(503);
  const headers = { authorization: `Bearer ${key}` };
  const errors = [
    await adminApi(url, "sign-in").catch(String),
    await api.connections.list.query().catch(String),
    await (await fetch(`${url}/api/v1/skills/support-router`, { headers })).text(),
    await (await fetch(`${url}/sign-in`)).text(),
  ];
  await stop();
  await postgres.stop();

  const kept = ["secret", "postgres/password"].map((file) =>
    readFileSync(path.join(dataDir, file), "utf8").trim(),
  );
  expect(output()).toContain("A sign-in request failed.");
  for (const secret of [...kept, ...Object.values(keys), ADMIN.password, key, KEY]) {
    expect([output(), ...errors].join("\n")).not.toContain(secret);
  }
});
