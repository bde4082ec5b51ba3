import { afterAll, beforeAll, expect, it, vi } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { job, routingWorkspace } from "./testing/routing-run";

const AUTO = { tuning: { preset: "auto" as const } };

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

it("hides every sealed result until the end, and counts a verdict that is cancelled as an opening", async () => {
  let allowed = Number.POSITIVE_INFINITY;
  const { caller, start, server } = await routingWorkspace(test, (request) =>
    allowed-- > 0 ? job.handler(request) : new Promise(() => {}),
  );
  const { runNumber, step, get, finish } = await start(AUTO);
  while ((await get()).stop === null) await step();
  const before = server.requests.length;
  allowed = 12;
  const stepping = step();
  await vi.waitFor(() => expect(server.requests.length).toBe(before + 20), { timeout: 30_000 });
  await caller.runs.cancel({ runNumber });
  await stepping;

  const sealed = { runNumber, use: "sealed" as const };
  const { items } = await caller.runs.cases(sealed);
  expect(items.flatMap(({ original, candidate }) => [...original, ...candidate])).toEqual([]);
  expect((await caller.runs.cases({ ...sealed, show: "fixed" })).total).toBe(0);
  expect((await caller.runs.calls({ runNumber, epoch: "verdict" })).items).toEqual([]);
  const { key } = await test.app.db.call.findFirstOrThrow({ where: { purpose: "verdict" } });
  expect(await caller.runs.callDetail({ runNumber, key })).toBeNull();
  const report = await caller.runs.report({ runNumber });
  for (const { input } of items) expect(report).not.toContain(input);
  expect(await get()).toMatchObject({ paired: null, openings: { total: 1, before: 0 } });

  allowed = Number.POSITIVE_INFINITY;
  await caller.runs.resume({ runNumber });
  const { verdict, paired, scores } = await finish();
  expect([verdict, scores.sealed, scores.best.mean]).toEqual(["improved", true, 1]);
  expect((await caller.runs.cases({ ...sealed, show: "fixed" })).total).toBe(paired.fixed);
  expect((await (await start(AUTO)).finish()).openings).toEqual({ total: 2, before: 1 });
});

it("gives the prompt of an edit that was screened alone and dropped", async () => {
  const edits = [{ op: "add", find: "", text: "Be cheerful." }];
  const { caller, start } = await routingWorkspace(test, (request) =>
    request.model === "optimizer" ? JSON.stringify({ edits }) : job.handler(request),
  );
  const { runNumber, finish } = await start({ tuning: { preset: "auto", epochs: 1 } });
  expect(await finish()).toMatchObject({ verdict: "unchanged", openings: { total: 0 } });
  const { key } = (await caller.runs.calls({ runNumber })).items.find(({ purpose }) => purpose === "screen");
  expect((await caller.runs.callDetail({ runNumber, key })).prompt.system).toContain("Be cheerful.");
});

it("costs each call, epoch and run by the prices at its start, and holds a limit across a cancel", async () => {
  let hang = false;
  const { caller, start, server, connection, connectionId, skillVersionId, datasetVersionId } =
    await routingWorkspace(test, (request) => (hang ? new Promise(() => {}) : job.handler(request)));
  const tuning = { maxCostUsd: 1, maxOutputTokens: 100, workers: 4 };
  await expect(start({ method: null, tuning })).rejects.toThrow(/local\/target is unknown/);
  await caller.connections.update({
    ...connection,
    connectionId,
    prices: { target: { input: 0, output: 2000 } },
  });
  const targets = [{ connectionId, modelId: "target" }];
  const plan = await caller.runs.plan({ skillVersionId, datasetVersionId, method: null, targets, tuning });
  expect(plan.cost).toMatchObject({
    mostUsd: 1,
    warnings: [expect.stringContaining("typical cost is $0.80")],
  });

  // Four calls of up to $0.20 are lost, which leaves room to reserve one more.
  hang = true;
  const { runNumber, step, finish } = await start({ method: null, tuning });
  const stepping = step();
  await vi.waitFor(() => expect(server.requests).toHaveLength(4), { timeout: 30_000 });
  await caller.runs.cancel({ runNumber });
  await stepping;
  hang = false;
  await caller.connections.update({ ...connection, connectionId, prices: {} });
  await caller.runs.resume({ runNumber });
  const { status, limitReached, usage } = await finish();
  const { items } = await caller.runs.calls({ runNumber });
  expect([status, limitReached, items.length]).toEqual(["paused", "cost", 1]);
  expect(items[0].costUsd).toBeCloseTo(items[0].outputTokens * 0.002, 9);
  expect([usage.costUsd, usage.bySteps[0].costUsd]).toEqual([items[0].costUsd, items[0].costUsd]);
});

it("compares a saved best with its parent only on cases that did not make it", async () => {
  const { caller, start, skillVersionId: baselineVersionId } = await routingWorkspace(test);
  const { runNumber, finish } = await start();
  await finish();
  const { skillVersionId } = await caller.runs.saveBest({ runNumber });
  const comparing = { method: null, skillVersionId, baselineVersionId };
  await expect(start(comparing)).rejects.toThrow(/used every open case/);
  const run = await (await start({ ...comparing, tuning: { openSealed: true } })).finish();
  expect(run).toMatchObject({
    verdict: "improved",
    paired: { cases: 10 },
    baseline: { version: 1 },
    plan: { seen: 40 },
  });
  await expect(caller.runs.saveBest({ runNumber: run.number })).rejects.toThrow(/nothing to save/);
});
