import { readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { runningPostgresUrl, startLocalPostgres } from "@whetstone/db/admin";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";
import pg from "pg";

import { adminApi, setUpJob } from "./support/api";
import { postgresProgram, runProgram } from "./support/command";
import { type Dashboard, startDashboard } from "./support/dashboard";
import { launchServe, temporaryFolder } from "./support/serve-process";

const KEY = "a-provider-key-0123456789";
const job = routingJob({ cases: 50, testSplit: true });

let model: ModelServer;
let original: Dashboard;
let finished: object;

/** The run is as it was, and the connection's key still reaches the model. */
async function expectWhole({ url }: Dashboard) {
  const api = await adminApi(url, "sign-in");
  expect(await api.runs.get.query({ runNumber: 1 })).toEqual(finished);
  const [{ id, provider, baseUrl, concurrency }] = await api.connections.list.query();
  model.requests.length = 0;
  await api.connections.test.mutate({ connectionId: id, provider, baseUrl, concurrency, models: ["target"] });
  expect(model.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`]);
}

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  [original, model] = await Promise.all([startDashboard(), startModelServer(job.handler)]);
  const get = await (await setUpJob(original.url, job, model.url, KEY)).start();
  await expect.poll(async () => (await get()).status, { timeout: 60_000 }).toBe("done");
  finished = await get();
});
test.afterAll(() => Promise.all([original.stop(), model.close()]));

test("a dump of a running server restores into another database, and its keys need the secret", async () => {
  const cwd = temporaryFolder();
  const source = runningPostgresUrl(path.join(original.dataDir, "postgres"));
  const dumped = await runProgram(
    postgresProgram("pg_dump"),
    ["--format=custom", "--file=whetstone.dump", source],
    { cwd },
  );
  expect(dumped).toMatchObject({ code: 0 });
  const postgres = await startLocalPostgres(temporaryFolder(), { durable: false });
  const restore = ["--no-owner", "--single-transaction", `--dbname=${postgres.url}`, "whetstone.dump"];
  expect(await runProgram(postgresProgram("pg_restore"), restore, { cwd })).toMatchObject({ code: 0 });

  const secret = readFileSync(path.join(original.dataDir, "secret"), "utf8").trim();
  const env = { DATABASE_URL: postgres.url, WHETSTONE_SECRET: secret };
  const restored = await startDashboard({ env });
  await expectWhole(restored);
  await restored.stop();

  const without = await startDashboard({ env: { DATABASE_URL: postgres.url } });
  await expect(expectWhole(without)).rejects.toThrow(/secret has changed.*type its key again/);
  await without.stop();

  // This is what a later release leaves behind.
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('later', '', '29990101000000_later', now())`);
  await client.end();
  const older = launchServe({ env });
  expect(await older.exited).toBe(1);
  expect(older.output()).toMatch(/^error: A newer release of Whetstone wrote this database.*_later.*\n$/);
  await postgres.stop();
});

test("a copy of the data folder serves the same data from another place", async () => {
  await original.stop();
  const cwd = temporaryFolder();
  expect(await runProgram("cp", ["-a", original.dataDir, "restored"], { cwd })).toMatchObject({ code: 0 });
  const restored = await startDashboard({ dataDir: path.join(cwd, "restored") });
  await expectWhole(restored);
  await restored.stop();
});
