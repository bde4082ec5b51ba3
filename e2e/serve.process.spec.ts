import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";

import { type APIRequestContext, expect, test } from "@playwright/test";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { launchServe, postgresPid, type ServeOptions, temporaryFolder } from "./support/serve-process";

const ACCOUNT = { name: "Admin", email: "admin@example.com", password: "a long password" };

async function post(request: APIRequestContext, { url }: Dashboard, action: string, extra = {}) {
  const options = { data: { ...ACCOUNT, ...extra }, headers: { origin: url } };
  return (await request.post(`${url}/api/auth/${action}/email`, options)).status();
}

/** Holds a loopback port, and hangs up on whoever calls. */
async function occupyPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, [Symbol.dispose]: () => void server.close() };
}

async function refusal(options: ServeOptions) {
  const serve = launchServe(options);
  const code = await serve.exited;
  return { code, lines: serve.output().trim().split("\n") };
}

const portOf = ({ url }: Dashboard) => Number(new URL(url).port);

for (const signal of ["SIGTERM", "SIGINT"] as const) {
  test(`${signal} stops everything, and a start straight after has the same data`, async ({ request }) => {
    const first = await startDashboard();
    const { dataDir } = first;
    expect(first.output()).toBe(`Whetstone is running at ${first.url}\nIts data is in ${dataDir}\n`);
    expect((await request.get(`${first.url}/api/health`)).status()).toBe(200);
    expect(await post(request, first, "sign-up")).toBe(200);

    expect(await first.stop(signal)).toBe(0);
    expect(postgresPid(dataDir)).toBeNull();
    expect(readdirSync(dataDir).sort()).toEqual(["postgres", "secret"]);

    const second = await startDashboard({ dataDir, port: portOf(first) });
    const session = await request.get(`${second.url}/api/auth/get-session`);
    expect(await session.json()).toMatchObject({ user: { email: ACCOUNT.email } });
    await second.stop();
  });
}

test("serves the scripts and styles that a page asks for", async ({ request }) => {
  const { url, stop } = await startDashboard();
  const html = await (await request.get(`${url}/sign-up`)).text();
  const assets = new Set(html.match(/\/_next\/static\/[^"\\]+/g));

  expect(assets.size).toBeGreaterThan(0);
  for (const asset of assets) expect((await request.get(url + asset)).status(), asset).toBe(200);
  await stop();
});

test("SIGKILL leaves nothing serving, and the next start takes over the database", async ({ request }) => {
  const first = await startDashboard();
  const { dataDir } = first;
  expect(await post(request, first, "sign-up")).toBe(200);

  await first.kill();
  const orphan = postgresPid(dataDir);
  expect(orphan).not.toBeNull();

  const second = await startDashboard({ dataDir, port: portOf(first) });
  expect(postgresPid(dataDir)).not.toBe(orphan);
  expect(await post(request, second, "sign-in")).toBe(200);
  expect(await second.stop()).toBe(0);
  expect(postgresPid(dataDir)).toBeNull();
});

test("starts its Postgres again when that dies, and exits with the cause when it cannot", async ({
  request,
}) => {
  const serve = launchServe();
  await expect.poll(serve.output, { timeout: 60_000 }).toContain("is running at");
  const health = `${/running at (\S+)/.exec(serve.output())?.[1]}/api/health`;

  process.kill(postgresPid(serve.dataDir), "SIGKILL");
  await expect.poll(serve.output, { timeout: 30_000 }).toContain("was started again");
  await expect.poll(async () => (await request.get(health)).status()).toBe(200);

  writeFileSync(path.join(serve.dataDir, "postgres/data/postgresql.auto.conf"), "work_mem = plenty\n");
  process.kill(postgresPid(serve.dataDir), "SIGKILL");
  expect(await serve.exited).toBe(1);
  expect(serve.output()).toContain("error: PostgreSQL stopped, and did not start again (configuration file");
});

test("SIGTERM while it is starting leaves nothing running", async () => {
  const { child, dataDir, exited } = launchServe();
  await expect.poll(() => readdirSync(dataDir), { intervals: [10] }).toContain("postgres");

  child.kill("SIGTERM");

  expect(await exited).toBe(0);
  expect(postgresPid(dataDir)).toBeNull();
  expect(readdirSync(dataDir)).not.toContain("serve.lock");
});

test("makes a private data folder, whose secret the database's user cannot read", async () => {
  const dashboard = await startDashboard({
    dataDir: path.join(temporaryFolder(), "new folder's", "données"),
  });
  const secret = statSync(path.join(dashboard.dataDir, "secret"));

  expect(statSync(dashboard.dataDir).mode & 0o777).toBe(0o700);
  expect({ mode: secret.mode & 0o777, uid: secret.uid }).toEqual({ mode: 0o600, uid: process.getuid?.() });
  await dashboard.stop();
});

test("refuses a second server on one data folder, and leaves the first alone", async ({ request }) => {
  const first = await startDashboard();

  expect(await refusal({ dataDir: first.dataDir })).toEqual({
    code: 1,
    lines: [expect.stringContaining(`is already using the data folder ${first.dataDir}.`)],
  });
  expect((await request.get(`${first.url}/api/health`)).status()).toBe(200);
  await first.stop();
});

test("names a busy port before it makes a database", async () => {
  using busy = await occupyPort();
  const dataDir = temporaryFolder();

  expect(await refusal({ port: busy.port, dataDir })).toEqual({
    code: 1,
    lines: [expect.stringContaining(`Port ${busy.port} is already in use.`)],
  });
  expect(readdirSync(dataDir)).toEqual([]);
});

test("names an unreachable DATABASE_URL without its password", async () => {
  using silent = await occupyPort();
  const DATABASE_URL = `postgresql://app:hunter2@127.0.0.1:${silent.port}/app`;

  const { code, lines } = await refusal({ env: { DATABASE_URL } });

  expect(code).toBe(1);
  expect(lines).toEqual([
    expect.stringContaining(`Cannot connect to the database at 127.0.0.1:${silent.port}`),
  ]);
  expect(lines.join()).not.toContain("hunter2");
});

test("needs no data folder when it is given a database and a secret", async ({ request }) => {
  const owner = await startDashboard();
  expect(await post(request, owner, "sign-up")).toBe(200);
  const read = (file: string) => readFileSync(path.join(owner.dataDir, file), "utf8");
  const port = read("postgres/data/postmaster.pid").split("\n")[3];
  const DATABASE_URL = `postgresql://whetstone:${read("postgres/password")}@127.0.0.1:${port}/postgres`;

  const guest = await startDashboard({ env: { DATABASE_URL, WHETSTONE_SECRET: "s".repeat(32) } });

  expect(await post(request, guest, "sign-in")).toBe(200);
  expect(readdirSync(guest.dataDir)).toEqual([]);
  await guest.stop();
  expect((await request.get(`${owner.url}/api/health`)).status()).toBe(200);
  await owner.stop();
});

test("keeps a damaged secret, and stops the database that it had started", async () => {
  const dataDir = temporaryFolder();
  writeFileSync(path.join(dataDir, "secret"), "cut off");

  expect(await refusal({ dataDir })).toEqual({ code: 1, lines: [expect.stringContaining("is damaged")] });
  expect(readFileSync(path.join(dataDir, "secret"), "utf8")).toBe("cut off");
  expect(postgresPid(dataDir)).toBeNull();
});

test.describe("when other machines can reach it", () => {
  // A public address makes the server count as exposed, while it listens only on loopback.
  const env = { WHETSTONE_URL: "http://whetstone.example" };

  test("prints a setup token, which the first account needs, until there is an account", async ({
    request,
  }) => {
    const first = await startDashboard({ env });
    const setupToken = /Setup token for the first account: (\w+)/.exec(first.output())?.[1];

    expect(await post(request, first, "sign-up", { setupToken: "wrong" })).toBe(403);
    expect(await post(request, first, "sign-up", { setupToken })).toBe(200);
    await first.stop();

    const second = await startDashboard({ env, dataDir: first.dataDir });
    expect(second.output()).not.toContain("token");
    await second.stop();
  });

  test("refuses INNGEST_DEV", async () => {
    expect(await refusal({ env: { ...env, INNGEST_DEV: "1" } })).toEqual({
      code: 2,
      lines: [expect.stringContaining("INNGEST_DEV accepts unsigned requests")],
    });
  });
});
