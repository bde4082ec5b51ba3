import { setTimeout as sleep } from "node:timers/promises";

import { createDb } from "@whetstone/db";
import { routingJob, TABLE_SKILL } from "@whetstone/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { openModel } from "../connections/models";
import { placesGivenBack } from "../connections/shared-limit";
import { ROUTER_CHOICE } from "../runs/built-ins";
import { job, routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { createStepper } from "./stepper";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

/** Another server on the same database. */
function secondServer() {
  const app = { ...test.app, db: createDb(test.app.settings.databaseUrl) };
  const stepper = createStepper(app);
  onTestFinished(async () => {
    await stepper.stop();
    await app.db.$disconnect();
  });
  async function finish({ id }) {
    while ((await stepper.advance(id)) === "more");
  }
  return { app, finish };
}

/** A workspace whose connection has this limit, and whose model counts the calls in flight. */
async function limitedTo(concurrency, wait = () => sleep(15)) {
  const calls = { now: 0, most: 0 };
  const workspace = await routingWorkspace(test, async (request) => {
    calls.most = Math.max(calls.most, ++calls.now);
    await wait();
    calls.now -= 1;
    return job.handler(request);
  });
  const { caller, connection, connectionId } = workspace;
  const setLimit = (limit) => caller.connections.update({ ...connection, connectionId, concurrency: limit });
  await setLimit(concurrency);
  return { ...workspace, calls, setLimit };
}

describe("a connection's limit", () => {
  it("holds across runs, servers, drafts and tests, and is given back", async () => {
    // Calls are slow until five overlap, since on a busy machine quick ones might never do so.
    const wait = () => sleep(calls.most < 5 ? 500 : 15);
    const { start, calls, caller, actor, connection, connectionId } = await limitedTo(5, wait);
    const other = secondServer();
    const runs = [
      await start({ method: null }),
      await start({ method: null }),
      await start({ method: null }),
    ];
    const drafter = await openModel(other.app, actor.workspaceId, { connectionId, modelId: "target" });
    const request = { system: "", messages: [{ role: "user", content: "Draft" }], timeoutMs: 20_000 };
    const [tested] = await Promise.all([
      caller.connections.test({ ...connection, connectionId }),
      drafter.complete(request, new AbortController().signal),
      runs[0].finish(),
      runs[1].finish(),
      other.finish(runs[2]),
    ]);

    expect(calls.most).toBe(5);
    expect(tested).toMatchObject([{ ok: true }, { ok: true }]);
    for (const run of runs) expect(await run.get()).toMatchObject({ status: "done", calls: { made: 40 } });
    await Promise.all([placesGivenBack(test.app), placesGivenBack(other.app)]);
    expect(await test.app.db.connectionPlaces.findUnique({ where: { connectionId } })).toMatchObject({
      claims: [],
    });
  });

  it.each(["this", "another"])("of one lets a short run on %s server pass a long one", async (where) => {
    const { start, calls, caller, server } = await limitedTo(1);
    const long = await start({ method: null, tuning: { workers: 128, repeats: 10 } });
    const ended = long.finish();
    await until(() => expect(server.requests.length).toBeGreaterThan(0));
    const short = await start({ method: null, tuning: { workers: 2 } });
    await (where === "this" ? short.finish() : secondServer().finish(short));

    expect([(await short.get()).status, (await long.get()).status]).toEqual(["done", "running"]);
    expect(calls.most).toBe(1);
    await caller.runs.cancel(long);
    await ended;
  });

  it("follows an edit in the middle of a step, and waits out a dead server's claim", async () => {
    let release: () => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const { start, calls, setLimit, actor, connectionId } = await limitedTo(5, () => released);
    const { db } = test.app;
    const dead = { holder: "dead", places: 3, wants: [8], until: Date.now() + 600_000, turnEnds: null };
    await db.connectionPlaces.create({
      data: { connectionId, workspaceId: actor.workspaceId, claims: [dead], version: 1 },
    });
    const ended = (await start({ method: null })).finish();
    await until(() => expect(calls.now).toBe(2));
    await db.$executeRaw`
      UPDATE "ConnectionPlaces" SET claims = jsonb_set(claims, '{0,until}', '0'), version = version + 1
      WHERE "connectionId" = ${connectionId}`;
    await until(() => expect(calls.now).toBe(5));
    await setLimit(7);
    await until(() => expect(calls.now).toBe(7));
    release();
    expect((await ended).status).toBe("done");
    expect(calls.most).toBe(7);
  });

  it("sends no request on a place that lapsed while the server was suspended", async () => {
    const { server, actor, connectionId } = await limitedTo(1);
    const { db } = test.app;
    const setClaims = (claims) =>
      db.connectionPlaces.update({ where: { connectionId }, data: { claims, version: { increment: 1 } } });
    const events = [];
    async function suspendWhileAnotherServerTakesThePlace() {
      const now = performance.now.bind(performance);
      const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 15_000);
      onTestFinished(() => clock.mockRestore());
      await setClaims([
        { holder: "other", places: 1, wants: [1], until: Date.now() + 600_000, turnEnds: null },
      ]);
      await until(async () => {
        const { claims } = await db.connectionPlaces.findUnique({ where: { connectionId } });
        expect(claims).toHaveLength(2);
      });
    }
    const watch = {
      stop: new AbortController().signal,
      sending: async () => events.push("sending") === 1 && suspendWhileAnotherServerTakesThePlace(),
      turnedAway: () => events.push("held back"),
      waiting: () => {},
    };
    const model = await openModel(secondServer().app, actor.workspaceId, { connectionId, modelId: "target" });
    const request = { system: "", messages: [{ role: "user", content: "Hello" }], timeoutMs: 20_000 };
    const reply = model.complete(request, new AbortController().signal, watch);

    await until(() => expect(events).toEqual(["sending", "held back"]));
    expect(server.requests).toEqual([]);
    await setClaims([]);
    await reply;
    expect(server.requests).toHaveLength(1);
  });
});

describe("one workspace does not hold up another", () => {
  it("with a long run of the keyword router", async () => {
    const [busy, quiet] = [await routingWorkspace(test), await routingWorkspace(test)];
    const file = new File([routingJob({ cases: 5000 }).csv], "many.csv");
    const { datasetVersionId } = await busy.caller.datasets.save(form({ name: "many", file }));
    const free = async ({ caller }) => ({
      ...(await caller.skills.create(form({ file: new File([TABLE_SKILL], "SKILL.md") }))),
      ...{ method: null, targets: [ROUTER_CHOICE], optimizer: null },
    });
    const long = await busy.start({
      ...(await free(busy)),
      datasetVersionId,
      tuning: { workers: 128, repeats: 10 },
    });
    const ended = long.finish();
    await until(async () => expect((await long.get()).calls.made).toBeGreaterThan(0));

    const short = [await quiet.start(await free(quiet)), await quiet.start({ method: null })];
    for (const run of short) expect((await run.finish()).status).toBe("done");
    await busy.caller.runs.cancel(long);
    const { status, calls } = await ended;
    expect(status).toBe("cancelled");
    expect(calls.made).toBeLessThan(40_000);
  });

  it("with more runs than the server has database connections, whose writes are slow", async () => {
    const [busy, quiet] = [await routingWorkspace(test), await routingWorkspace(test)];
    const { db } = test.app;
    await db.$executeRawUnsafe(`
      CREATE FUNCTION slowly() RETURNS boolean AS 'SELECT pg_sleep(0.3) IS NOT NULL' LANGUAGE sql`);
    await db.$executeRawUnsafe(`ALTER TABLE "Call" ADD CONSTRAINT slow
      CHECK (CASE WHEN "workspaceId" = '${busy.actor.workspaceId}' THEN slowly() ELSE true END) NOT VALID`);
    const runs = [];
    while (runs.length < 12) runs.push(await busy.start({ method: null, tuning: { workers: 1 } }));
    const ended = Promise.all(runs.map((run) => run.finish()));
    await until(() => expect(busy.server.requests.length).toBeGreaterThan(0));

    let most = 0;
    const watch = setInterval(async () => {
      const [{ count }] = await db.$queryRaw`
        SELECT count(*)::int FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`;
      most = Math.max(most, count);
    }, 100);
    const short = await quiet.start({ method: null, tuning: { workers: 16 } });
    const { status } = await short.finish().finally(() => clearInterval(watch));
    await Promise.all(runs.map((run) => busy.caller.runs.cancel(run)));
    expect([status, most]).toEqual(["done", 4]);
    expect((await ended).map((run) => run.status)).toEqual(runs.map(() => "cancelled"));
  });
});
