import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

import { expect, test } from "@playwright/test";
import { startLocalPostgres } from "@whetstone/db/admin";
import { routingJob, startModelServer } from "@whetstone/testing";
import pg from "pg";

import { insistOnLoopback } from "./faults/inngest";
import { setUpJob } from "./support/api";
import { startDashboard } from "./support/dashboard";
import { temporaryFolder } from "./support/serve-process";

const program = process.env.WHETSTONE_INNGEST_BIN;
const KEYS = { INNGEST_EVENT_KEY: "test-event-key", INNGEST_SIGNING_KEY: "abcdef0123456789" };

// A step tries each write three times before it fails. A sequence is not rolled back, so this refuses
// just the first three commits of epoch 2, which makes one step fail.
const FAIL_ONCE = `
  CREATE SEQUENCE tries;
  ALTER TABLE "Epoch" ADD CHECK (CASE WHEN number = 2 THEN nextval('tries') > 3 ELSE true END)`;

/** Passes requests on to the app, and shows `onReply` each reply before its sender gets it. */
async function startRelay(
  target: () => string,
  onReply: (method: string, status: number, body: string) => Promise<void>,
) {
  const server = createServer((incoming, outgoing) => {
    const { method = "GET", headers } = incoming;
    const onward = request(
      target() + incoming.url,
      { method, headers: { ...headers, "accept-encoding": "identity" } },
      async (reply) => {
        const body = await buffer(reply);
        await onReply(method, reply.statusCode, body.toString());
        outgoing.writeHead(reply.statusCode, reply.headers).end(body);
      },
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

test("a run completes through Inngest, one step an epoch, and a failed step is retried", async () => {
  test.skip(!program, "Set WHETSTONE_INNGEST_BIN to the program that .ci/build-inngest builds.");
  insistOnLoopback();

  await using cleanUp = {
    steps: [],
    async [Symbol.asyncDispose]() {
      for (const undo of this.steps.reverse()) await undo();
    },
  };
  const job = routingJob({ cases: 50, testSplit: true });
  const model = await startModelServer(job.handler);
  const postgres = await startLocalPostgres(temporaryFolder(), { durable: false });
  cleanUp.steps.push(model.close, postgres.stop);
  let synced = false;
  const steps: string[] = [];
  const relay = await startRelay(
    () => dashboard.url,
    async (method, status, body) => {
      if (method === "PUT") synced ||= status === 200;
      if (method !== "POST" || status !== 206) return;
      const { rows } = await db.query('SELECT max(number) AS epoch FROM "Epoch"');
      for (const { op, displayName } of JSON.parse(body)) {
        if (op === "StepRun" || op === "StepError")
          steps.push(`${displayName}: ${op}, at epoch ${rows[0].epoch}`);
      }
    },
  );
  const dashboard = await startDashboard({
    env: {
      ...KEYS,
      INNGEST_BASE_URL: "http://127.0.0.1:8288",
      DATABASE_URL: postgres.url,
      WHETSTONE_URL: relay.url,
    },
  });
  const db = new pg.Client(postgres.url);
  await db.connect();
  cleanUp.steps.push(dashboard.stop, () => db.end());
  await db.query(FAIL_ONCE);

  const home = temporaryFolder();
  const flags = ["--host=127.0.0.1", "--no-ui", "--retry-interval=1", `--sdk-url=${relay.url}/api/inngest`];
  const inngest = spawn(program, ["start", ...flags], {
    cwd: home,
    env: { ...KEYS, HOME: home, DO_NOT_TRACK: "1" },
    stdio: "ignore",
  });
  cleanUp.steps.push(relay.close, () => inngest.kill("SIGKILL"));
  await expect.poll(() => synced, { timeout: 60_000 }).toBe(true);

  const read = await (await setUpJob(relay.url, job, model.url)).start();
  await expect.poll(() => steps, { timeout: 90_000 }).toHaveLength(8);
  expect(steps).toEqual([
    "advance-0: StepRun, at epoch 0",
    "advance-1: StepRun, at epoch 1",
    "advance-2: StepError, at epoch 1",
    "advance-2: StepRun, at epoch 2",
    "advance-3: StepRun, at epoch 3",
    "advance-4: StepRun, at epoch 4",
    "advance-5: StepRun, at epoch 5",
    "advance-6: StepRun, at epoch 5",
  ]);
  const run = await read();
  expect(run).toMatchObject({
    status: "done",
    verdict: "untested",
    calls: { made: model.requests.length, lost: 0 },
  });
  expect(run.epochs.map(({ outcome }) => outcome)).toEqual([
    "baseline",
    "kept",
    "rejected",
    "kept",
    "kept",
    "kept",
  ]);
});
