import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { job, routingWorkspace } from "./testing/routing-run";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp({ log: pino({ level: "silent" }) });
});
afterAll(() => test.close());

/** With replies of at most 100 tokens, a target's request reserves $0.10. */
async function pricedWorkspace(handler = job.handler) {
  const space = await routingWorkspace(test, handler);
  const prices = { target: { input: 0, output: 1000 }, optimizer: { input: 0, output: 1 } };
  await space.caller.connections.update({ ...space.connection, connectionId: space.connectionId, prices });
  return {
    ...space,
    start: (tuning, method = null) => space.start({ method, tuning: { maxOutputTokens: 100, ...tuning } }),
  };
}

it("pauses when time-outs use up the limit, and goes on with a longer time-out and a higher limit", async () => {
  let slow = true;
  const { start, server, caller } = await pricedWorkspace((request) =>
    slow ? { fault: "hang" } : job.handler(request),
  );
  const run = await start({ maxCostUsd: 0.6, timeoutMs: 300 });
  const paused = await run.finish();
  expect(paused).toMatchObject({
    status: "paused",
    limitReached: "cost",
    haltReason: expect.stringContaining("Raise the time-out"),
    usage: { costUsd: 0, lost: { timedOut: 6, usd: expect.closeTo(0.6) } },
  });
  expect(server.requests).toHaveLength(6);
  expect(JSON.parse(await caller.runs.download(run))).toMatchObject({
    lost_requests: 6,
    lost_usd: expect.closeTo(0.6),
  });
  expect(await caller.runs.report(run)).toContain("may have cost up to $0.60 more");

  slow = false;
  await expect(caller.runs.resume({ ...run, maxCostUsd: 0.5 })).rejects.toThrow("can only be raised");
  expect(await caller.runs.resume({ ...run, maxCostUsd: 2, timeoutMs: 60_000 })).toEqual({
    runNumber: run.runNumber,
  });
  expect(await run.finish()).toMatchObject({
    status: "done",
    limitReached: null,
    config: { maxCostUsd: 2, timeoutMs: 60_000 },
    plan: { cost: { limitUsd: 2 } },
    measurement: { score: { judged: 40 } },
  });
  const { items } = await caller.audit.list({});
  expect(items[0].sentence.after).toBe(" (with a spending limit of $2.00 and a time-out of 60 s)");
});

it("shows a dead server's request as lost on a run that was then cancelled, and counts it once", async () => {
  const { start, caller, actor } = await pricedWorkspace();
  const run = await start({ maxCostUsd: 5 });
  const { db } = test.app;
  const { workspaceId } = actor;
  const { id: runId } = await db.run.findFirstOrThrow({ where: { workspaceId } });
  const call = {
    key: "left",
    role: "target",
    purpose: "measure",
    epoch: 0,
    model: "local/target",
    documentsHash: "",
  };
  await db.call.create({ data: { ...call, workspaceId, runId, status: "started", reservedUsd: 0.1 } });
  await db.run.update({ where: { id: runId }, data: { status: "running", leaseUntil: new Date(0) } });
  await caller.runs.cancel(run);

  const lost = { interrupted: 1, usd: 0.1 };
  expect((await run.get()).usage.lost).toMatchObject(lost);
  await caller.runs.resume(run);
  expect((await run.finish()).usage.lost).toMatchObject(lost);
});

it("refuses in the plan, and at the start, a measurement whose budget gives no score", async () => {
  const { start, caller, datasetVersionId } = await pricedWorkspace();
  const plan = caller.runs.plan({ datasetVersionId, method: null, tuning: { maxCalls: 31 } });
  await expect(plan).rejects.toThrow("That takes at least 32 calls.");
  await expect(start({ maxCostUsd: 0.1 })).rejects.toThrow("A spending limit of $0.10 gives no score");
});

describe("a run that ended at a limit", () => {
  it("goes on as a new run that pays for no answer again, and keeps its own result", async () => {
    const { start, open, server, caller } = await pricedWorkspace();
    const run = await start({ maxCalls: 33 });
    const ended = await run.finish();
    expect(ended).toMatchObject({
      status: "done",
      limitReached: "budget",
      measurement: { score: { judged: 33 } },
    });
    await expect(caller.runs.resume(run)).rejects.toThrow(
      "reached its budget of 33 calls. Give a higher one.",
    );

    expect(await caller.runs.resume({ ...run, maxCalls: 40 })).toEqual({ runNumber: 2 });
    expect(await (await open(2)).finish()).toMatchObject({
      ...{ status: "done", stop: "measured", continues: 1, limitReached: null },
      calls: { made: 40, budget: 40 },
      plan: { warnings: [] },
      measurement: { score: { judged: 40 } },
    });
    expect(server.requests).toHaveLength(40);
    expect(await run.get()).toEqual({ ...ended, continuedAs: 2 });
    await expect(caller.runs.resume({ ...run, maxCalls: 50 })).rejects.toThrow("resumed already, as run 2");
    await expect(caller.runs.resume({ runNumber: 2, maxCalls: 50 })).rejects.toThrow(
      "finished within its limits",
    );
  });

  it.each([
    ["its baseline", { maxCalls: 10 }, { maxCalls: 500 }],
    ["an epoch", { maxCostUsd: 0.3 }, { maxCostUsd: 5 }],
  ])("goes on from %s to the end that a classic run with no limit has", async (_name, low, high) => {
    const free = await (await (await pricedWorkspace()).start({}, "edits")).finish();
    const { start, open, server, caller } = await pricedWorkspace();
    const run = await start(low, "edits");
    expect((await run.finish()).epochs.length).toBeLessThan(free.epochs.length);
    const { runNumber } = await caller.runs.resume({ ...run, ...high });
    expect(await (await open(runNumber)).finish()).toMatchObject({ epochs: free.epochs, stop: free.stop });
    expect(server.requests).toHaveLength(free.calls.made);
  });

  it("counts a second verdict as a second opening of the sealed cases", async () => {
    const { start, open, server, caller } = await pricedWorkspace();
    const run = await start({ preset: "auto", maxCalls: 130 }, "edits");
    const ended = await run.finish();
    expect(ended).toMatchObject({ stop: "budget", paired: { tried: 10 }, openings: { total: 1, before: 0 } });
    await expect(caller.runs.resume({ ...run, maxCalls: 131 })).rejects.toThrow(
      "does not cover another epoch",
    );

    const later = await (
      await open((await caller.runs.resume({ ...run, maxCalls: 1000 })).runNumber)
    ).finish();
    expect(later).toMatchObject({ status: "done", paired: { tried: 10 }, openings: { total: 2, before: 1 } });
    expect(later.epochs.slice(0, ended.epochs.length)).toEqual(ended.epochs);
    expect(later.calls.made).toBeGreaterThan(ended.calls.made);
    expect(server.requests).toHaveLength(later.calls.made);
    expect((await run.get()).paired).toEqual(ended.paired);
  });
});
