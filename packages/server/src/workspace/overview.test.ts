import { afterAll, beforeAll, expect, it } from "vitest";

import { job, routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";

let testApp: TestApp;
beforeAll(async () => {
  testApp = await createTestApp();
});
afterAll(() => testApp.close());

it("ticks the steps that this workspace has taken, and not another's", async () => {
  const { caller, start } = await routingWorkspace(testApp);
  expect(await caller.workspace.overview()).toMatchObject({
    has: { connection: true, skill: true, dataset: true, run: false },
    skills: [{ name: "support-router", liveVersion: 1, measured: null }],
  });
  await (await start({ method: null })).finish();
  expect((await caller.workspace.overview()).has.run).toBe(true);

  const newcomer = await testApp.signUp();
  expect(await newcomer.caller.workspace.overview()).toEqual({
    has: { connection: false, skill: false, dataset: false, run: false, example: false },
    active: { items: [], nextCursor: null },
    recent: [],
    skills: [],
    skillCount: 0,
  });
});

it("lists a run as active until it stops, and then as recent", async () => {
  const { caller, start } = await routingWorkspace(testApp);
  const run = await start({ method: null });
  expect(await caller.workspace.overview()).toMatchObject({ active: { items: [{ number: 1 }] }, recent: [] });
  await run.finish();
  expect(await caller.workspace.overview()).toMatchObject({ active: { items: [] }, recent: [{ number: 1 }] });
});

it("gives the live version its own score, never that of a candidate or of another version", async () => {
  const { caller, start } = await routingWorkspace(testApp);
  await (await start({ method: null })).finish();
  const { scores, number: runNumber } = await (await start()).finish();
  expect(scores.best?.mean).toBe(1);
  const { skillVersionId } = await caller.runs.saveBest({ runNumber });
  await (await start({ skillVersionId, method: null })).finish();

  const [skill] = (await caller.workspace.overview()).skills;
  expect(skill?.measured).toEqual({
    runNumber,
    rules: 2,
    score: { mean: 0.25, cases: 20, passed: 5, judged: 20, unjudged: 0 },
    scoredOn: "validation",
    folds: null,
    optimistic: false,
    targets: ["local/target"],
    dataset: { name: "messages", version: 1 },
  });
});

it("passes over later runs that gave no score", async () => {
  let refusing = false;
  const { caller, start, connection, connectionId } = await routingWorkspace(testApp, (request) =>
    refusing ? { status: 401 } : job.handler(request).padEnd(400),
  );
  await (await start({ method: null })).finish();
  // Answers of 100 tokens at this price use up the limit long before there is a score.
  const prices = { target: { input: 0, output: 1000 } };
  await caller.connections.update({ ...connection, connectionId, prices });
  const cutShort = await (
    await start({ method: null, tuning: { maxCostUsd: 0.5, maxOutputTokens: 100 } })
  ).finish();
  expect(cutShort).toMatchObject({ status: "done", measurement: { score: { mean: null } } });
  refusing = true;
  expect((await (await start()).finish()).status).toBe("failed");

  const [skill] = (await caller.workspace.overview()).skills;
  expect(skill?.measured).toMatchObject({ runNumber: 1, scoredOn: "measured", score: { cases: 40 } });
});
