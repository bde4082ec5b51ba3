import { createDb } from "@whetstone/db";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished, vi } from "vitest";

import { job, routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";
import { createRunner } from "./runner";
import { createStepper } from "./stepper";
import { sweep } from "./sweep";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp({ log: pino({ level: "silent" }) });
});
afterAll(() => test.close());

const OUTCOMES = ["baseline", "kept", "rejected", "kept", "kept", "kept"];
const CALLS = 20 + 4 * 20 + 5 + 5 * 20;
const outcomesOf = (run) => run.epochs.map(({ outcome }) => outcome);
const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });
const down = { status: 500, headers: { "retry-after": "0" } };
const lapse = (id) =>
  test.app.db.run.update({ where: { id }, data: { leaseUntil: new Date(Date.now() - 1) } });

/** Answers the first `count` requests, and holds the next 8 until `release`. */
function holdingAfter(count) {
  let seen = 0;
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const handler = async (request) => {
    seen += 1;
    if (seen > count && seen <= count + 8) await released;
    return job.handler(request);
  };
  const full = () => until(() => expect(seen).toBe(count + 8));
  return { handler, release, full };
}

it("takes the baseline, each epoch and the verdict as one step each", async () => {
  const { start, server } = await routingWorkspace(test);
  const run = await start();
  expect(test.sent).toContain(run.id);
  for (const index of OUTCOMES.keys()) {
    expect(await run.step()).toBe("more");
    expect(outcomesOf(await run.get())).toEqual(OUTCOMES.slice(0, index + 1));
  }
  expect(await run.step()).toBe("done");
  expect(await run.get()).toMatchObject({
    status: "done",
    verdict: "untested",
    calls: { made: CALLS, lost: 0 },
  });
  expect(await run.step()).toBe("done");
  expect(server.requests).toHaveLength(CALLS);
});

it("goes on in the next step when an epoch outlasts its slice, and pays for no call twice", async () => {
  const { start, server } = await routingWorkspace(test);
  const run = await start();
  const stepper = createStepper(test.app, 0);
  let steps = 1;
  while ((await stepper.advance(run.id)) === "more") steps += 1;
  expect(steps).toBeGreaterThan(20);
  expect(outcomesOf(await run.get())).toEqual(OUTCOMES);
  expect(server.requests).toHaveLength(CALLS);
});

describe("the lease", () => {
  it("lets one of several callers step at a time", async () => {
    const { start, server } = await routingWorkspace(test);
    const run = await start();
    const drive = async () => {
      while ((await run.step()) !== "done");
    };
    await Promise.all([drive(), drive(), drive()]);
    expect(outcomesOf(await run.get())).toEqual(OUTCOMES);
    expect(server.requests).toHaveLength(CALLS);
  });

  it.each([
    ["the default budget", {}, { status: "done", calls: { made: 40, lost: 8 } }],
    [
      "a budget that a person set, which pauses the run",
      { maxCalls: 42 },
      { status: "paused", limitReached: "budget", calls: { made: 34, lost: 8 } },
    ],
  ])(
    "passes to a new step, which repeats only the calls in flight, under %s",
    async (_name, tuning, expected) => {
      const model = holdingAfter(20);
      const { start, server } = await routingWorkspace(test, model.handler);
      const run = await start({ method: null, tuning });
      // A stalled process: it neither renews its lease nor hears that it has lost it.
      vi.useFakeTimers({ toFake: ["setInterval"] });
      onTestFinished(() => void vi.useRealTimers());
      const stalled = run.step();
      while (server.requests.length < 28) await new Promise((resolve) => setTimeout(resolve, 20));
      expect(await run.step()).toBe("busy");
      await lapse(run.id);
      expect((await run.get()).status).toBe("interrupted");

      const done = await run.finish();
      expect(done).toMatchObject(expected);
      model.release();
      expect(await stalled).toBe("busy");
      expect(await run.get()).toEqual(done);
      expect(server.requests).toHaveLength(expected.calls.made + 8);
    },
  );
});

describe("a step that throws", () => {
  async function refuseCandidates(runId) {
    const sql = `ALTER TABLE "Candidate" ADD CONSTRAINT refuse CHECK ("runId" <> '${runId}') NOT VALID`;
    await test.app.db.$executeRawUnsafe(sql);
    return () => test.app.db.$executeRawUnsafe('ALTER TABLE "Candidate" DROP CONSTRAINT refuse');
  }

  it("commits neither its epoch nor its state, and replays its calls when it is retried", async () => {
    const { start, server } = await routingWorkspace(test);
    const run = await start();
    await run.step();
    const allow = await refuseCandidates(run.id);
    await expect(run.step()).rejects.toThrow();
    await allow();
    expect(await test.app.db.epoch.count({ where: { runId: run.id } })).toBe(1);
    expect(await run.get()).toMatchObject({ status: "running", epoch: 0, best: 0 });
    expect(outcomesOf(await run.finish())).toEqual(OUTCOMES);
    expect(server.requests).toHaveLength(CALLS);
  });

  it("fails the run after five in a row, and it can be resumed", async () => {
    const { start, caller } = await routingWorkspace(test);
    const run = await start({ tuning: { epochs: 1 } });
    await run.step();
    const allow = await refuseCandidates(run.id);
    for (let tries = 0; tries < 5; tries += 1) await expect(run.step()).rejects.toThrow();
    await allow();
    expect(await run.get()).toMatchObject({
      status: "failed",
      haltReason: expect.stringMatching(/^The database said: .* constraint "refuse"\. .* 5 times/),
    });
    await caller.runs.resume(run);
    expect(outcomesOf(await run.finish())).toEqual(["baseline", "kept"]);
  });

  it("fails the run at once when the disk is full, says so, and can be resumed", async () => {
    const { start, caller } = await routingWorkspace(test);
    const run = await start({ tuning: { epochs: 1 } });
    const sql = (text) => test.app.db.$executeRawUnsafe(text);
    await sql("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'");
    for (const table of ["Call", "Run"]) {
      await sql(`CREATE TRIGGER no_room BEFORE INSERT ON "${table}" FOR EACH ROW EXECUTE FUNCTION no_room()`);
    }
    await expect(run.step()).rejects.toThrow();
    await expect(start()).rejects.toThrow("is full. Free some space");
    await sql("DROP FUNCTION no_room CASCADE");
    expect(await run.get()).toMatchObject({
      status: "failed",
      haltReason: "The disk of the server or of its database is full. Free some space, then resume.",
    });
    await caller.runs.resume(run);
    expect(outcomesOf(await run.finish())).toEqual(["baseline", "kept"]);
  });
});

it("lets the calls in flight land after a cancel, and pays for none of them twice", async () => {
  const model = holdingAfter(25);
  const { start, server, caller } = await routingWorkspace(test, model.handler);
  const run = await start({ tuning: { epochs: 1 } });
  const stopped = run.finish();
  await model.full();
  await caller.runs.cancel(run);
  expect(await run.get()).toMatchObject({ status: "cancelled", windingDown: true });
  // Long enough for the step to hear of the cancel.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  model.release();
  expect(await stopped).toMatchObject({ status: "cancelled", windingDown: false, calls: { lost: 0 } });

  await caller.runs.resume(run);
  expect(outcomesOf(await run.finish())).toEqual(["baseline", "kept"]);
  expect(server.requests).toHaveLength(20 + 20 + 1 + 20);
});

it("loses only the request that was sent, and not the calls that wait for the connection", async () => {
  let seen = 0;
  const { start, server, caller, connection, connectionId } = await routingWorkspace(test, (request) =>
    ++seen === 7 ? { fault: "hang" } : job.handler(request),
  );
  await caller.connections.update({ ...connection, connectionId, concurrency: 1 });
  const run = await start({ method: null });
  const stopped = run.finish();
  await until(() => expect(seen).toBe(7));
  // These are the calls that a crash would lose.
  expect(await test.app.db.call.count({ where: { runId: run.id, status: "started", inFlight: true } })).toBe(
    1,
  );
  await caller.runs.cancel(run);
  expect((await stopped).calls).toMatchObject({ made: 6, lost: 1 });

  await caller.runs.resume(run);
  expect((await run.finish()).calls).toMatchObject({ made: 40, lost: 1 });
  expect(server.requests).toHaveLength(41);
});

it("drops the calls that outlast a cancel, keeps the rest, and resumes from there", async () => {
  const model = holdingAfter(25);
  const { start, server, caller } = await routingWorkspace(test, model.handler);
  const run = await start();
  const stopped = run.finish();
  await model.full();
  await until(async () =>
    expect((await run.get()).progress).toEqual({ epoch: 1, activity: "train", done: 5, total: 20 }),
  );
  await caller.runs.cancel(run);
  expect((await run.get()).status).toBe("cancelled");
  expect(await stopped).toMatchObject({ status: "cancelled", verdict: null, calls: { made: 25, lost: 8 } });
  expect(server.requests).toHaveLength(33);
  // A second cancel, as after a lost reply, changes nothing.
  await caller.runs.cancel(run);
  expect(await caller.runs.get(run)).toMatchObject({
    status: "cancelled",
    finishedAt: (await stopped).finishedAt,
  });

  await caller.runs.resume(run);
  expect(outcomesOf(await run.finish())).toEqual(OUTCOMES);
  expect(server.requests).toHaveLength(CALLS + 8);
});

it("holds its answers while the database is away, and pays for none of them twice", async () => {
  const model = holdingAfter(25);
  const { start, server } = await routingWorkspace(test, model.handler);
  const finished = (await start()).finish();
  await model.full();

  const admin = createDb(inject("postgresUrl"));
  onTestFinished(() => admin.$disconnect());
  const name = new URL(test.app.settings.databaseUrl).pathname.slice(1);
  await admin.$executeRawUnsafe(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await admin.$queryRaw`SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = ${name}`;
  model.release();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await admin.$executeRawUnsafe(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);

  expect(await finished).toMatchObject({ status: "done", calls: { made: CALLS, lost: 0 } });
  expect(server.requests).toHaveLength(CALLS);
});

describe("a provider", () => {
  it("that fails a fifth of its requests gives the same run", async () => {
    const calm = await (await (await routingWorkspace(test)).start()).finish();
    let seen = 0;
    const { start } = await routingWorkspace(test, (request) =>
      ++seen % 5 === 0 ? down : job.handler(request),
    );
    const stormy = await (await start()).finish();
    expect(stormy.epochs).toEqual(calm.epochs);
    expect(stormy.calls).toEqual(calm.calls);
  });

  it("that goes down pauses the run, and a resume retries only what failed", async () => {
    let answers = 30;
    const { start, caller } = await routingWorkspace(test, (request) =>
      answers-- > 0 ? job.handler(request) : down,
    );
    const run = await start({ method: null });
    expect(await run.finish()).toMatchObject({
      status: "paused",
      measurement: null,
      haltReason: expect.stringContaining("30 of 40"),
    });

    answers = 10;
    await caller.runs.resume(run);
    expect(await run.finish()).toMatchObject({
      status: "done",
      calls: { made: 40 },
      measurement: { score: { judged: 40 } },
    });
  });

  it("that refuses the key fails the run with its reason and no score, until the key is put right", async () => {
    const { start, caller, connection, connectionId } = await routingWorkspace(test, (request) =>
      request.headers.authorization ? job.handler(request) : { status: 401, text: "Who are you?" },
    );
    const run = await start();
    expect(await run.finish()).toMatchObject({
      status: "failed",
      haltReason: expect.stringContaining("Who are you?"),
      scores: { original: null, best: null },
      verdict: null,
    });
    await caller.connections.update({ ...connection, connectionId, apiKey: "a-test-key" });
    await caller.runs.resume(run);
    expect(await run.finish()).toMatchObject({
      status: "done",
      calls: { made: CALLS },
      usage: { trials: { unjudged: 0 } },
    });
  });
});

describe("the sweeper", () => {
  it("sends a run whose event was lost or whose lease has lapsed, once", async () => {
    const { start } = await routingWorkspace(test);
    const [lost, lapsed, waiting, held] = [await start(), await start(), await start(), await start()];
    const set = (run, data) => test.app.db.run.update({ where: { id: run.id }, data });
    const ago = (seconds) => new Date(Date.now() - seconds * 1000);
    await set(lost, { scheduledAt: ago(60) });
    await set(lapsed, { status: "running", scheduledAt: ago(2), leaseUntil: ago(1) });
    await set(held, { status: "running", scheduledAt: ago(60), leaseUntil: ago(-600) });
    await set(waiting, { scheduledAt: ago(-600) });
    test.sent.length = 0;
    await sweep(test.app);
    await sweep(test.app);
    const times = ({ id }) => test.sent.filter((sent) => sent === id).length;
    expect([lost, lapsed, waiting, held].map(times)).toEqual([1, 1, 0, 0]);
  });

  it("passes over a run whose row a stalled server has locked", async () => {
    const { start } = await routingWorkspace(test);
    const [locked, free] = [await start(), await start()];
    test.sent.length = 0;
    await test.app.db.$transaction(async (tx) => {
      await tx.run.update({ where: { id: locked.id }, data: { stepErrors: 0 } });
      await sweep(test.app, 0);
    });
    expect([locked, free].map(({ id }) => test.sent.includes(id))).toEqual([false, true]);
  });

  it("hands a run from a server that stops to another", async () => {
    const own = await createTestApp();
    const model = holdingAfter(25);
    const { start, server } = await routingWorkspace(own, model.handler);
    const boot = () => {
      const runner = createRunner({ ...own.app, scheduler: { send: (id) => runner.send(id) } });
      runner.start();
      return runner;
    };
    const run = await start();
    const first = boot();
    await model.full();
    const stopped = first.stop();
    model.release();
    await stopped;
    expect(await run.get()).toMatchObject({ status: "running", calls: { made: 33, lost: 0 } });
    own.sent.length = 0;
    await sweep(own.app, 600);
    expect(own.sent).toEqual([run.id]);

    const second = boot();
    await until(async () => expect((await run.get()).status).toBe("done"));
    expect(server.requests).toHaveLength(CALLS);
    expect((await second.handleInngest(new Request("http://127.0.0.1/api/inngest"))).status).toBe(404);
    await second.stop();
    await own.close();
  });
});

it("refuses an unsigned request to the Inngest route", async () => {
  const inngest = { baseUrl: "http://127.0.0.1:1", eventKey: "key", signingKey: "abcd", dev: false };
  const runner = createRunner({ ...test.app, settings: { ...test.app.settings, inngest } });
  for (const method of ["GET", "POST", "PUT"]) {
    const body = method === "GET" ? undefined : "{}";
    const request = new Request("http://127.0.0.1/api/inngest?fnId=whetstone-run", {
      method,
      body,
      headers: { host: "127.0.0.1", "content-length": "2" },
    });
    const response = await runner.handleInngest(request);
    expect(response.status, await response.text()).toBe(401);
  }
});
