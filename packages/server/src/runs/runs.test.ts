import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { job, routingWorkspace } from "./testing/routing-run";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

async function allPages(list, input) {
  const items = [];
  for (let cursor: number | null | undefined; cursor !== null; ) {
    const page = await list({ ...input, cursor });
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

it("runs the plan that it showed, and sends no sealed case to any model", async () => {
  const { start, caller, server, datasetVersionId } = await routingWorkspace(test);
  const { maxCalls, cost, needsJudge, kind, claim, harness, whyHarness, sandbox, ...plan } =
    await caller.runs.plan({
      datasetVersionId,
      method: "edits",
      tuning: { preset: "classic" },
    });
  expect(cost.mostUsd).toBeNull();
  expect(needsJudge).toBe(false);
  const run = await start();
  expect(await run.finish()).toMatchObject({
    plan,
    config: { kind, claim, harness, whyHarness, sandbox },
    calls: { budget: maxCalls },
  });
  expect(plan.sizes).toEqual({ train: 20, validation: 20, sealed: 10, measured: 0 });

  const inputs = async (use) => (await caller.runs.cases({ ...run, use })).items.map(({ input }) => input);
  const sentTo = (model) =>
    server.requests.filter((request) => request.model === model).map(({ user }) => user);
  for (const input of await inputs("sealed")) expect(sentTo("target")).not.toContain(input);
  for (const input of [...(await inputs("sealed")), ...(await inputs("validation"))]) {
    expect(sentTo("optimizer").join()).not.toContain(`>${input}<`);
  }
});

it("counts an opening only when a measuring run takes the sealed cases", async () => {
  const { start } = await routingWorkspace(test);
  const opened = async (tuning) => {
    const { id } = await start({ method: null, tuning });
    return test.app.db.run.findUnique({ where: { id }, select: { openedSealed: true, plan: true } });
  };
  expect(await opened({})).toMatchObject({ openedSealed: false, plan: { sizes: { measured: 40 } } });
  expect(await opened({ openSealed: true })).toMatchObject({
    openedSealed: true,
    plan: { sizes: { measured: 50 } },
  });
});

it("refuses a bad setting or an unlisted model, and saves nothing", async () => {
  const { start, caller, connectionId } = await routingWorkspace(test);
  await expect(start({ tuning: { epochs: 51 } })).rejects.toThrow("from 0 to 50");
  await expect(start({ optimizer: null })).rejects.toThrow("needs an optimizer");
  await expect(start({ optimizer: { connectionId, modelId: "dear" } })).rejects.toThrow(
    "does not list that model",
  );
  expect((await caller.runs.list({})).items).toEqual([]);
  expect((await start()).runNumber).toBe(1);
});

it("shows the same figures in its cases, calls and download as the gate decided on", async () => {
  const { start, caller, server } = await routingWorkspace(test);
  const run = await start({ tuning: { epochs: 2 } });
  const { epochs, usage } = await run.finish();
  const { comparison, applied } = epochs[1];
  const { before, after } = comparison;
  expect(await caller.runs.comparison(run)).toEqual({
    ...comparison,
    before: expect.closeTo(before, 9),
    after: expect.closeTo(after, 9),
  });

  const total = async (filter) => (await caller.runs.cases({ ...run, use: "validation", ...filter })).total;
  expect(await total({ show: "fixed" })).toBe(comparison.fixed);
  expect(await total({ show: "failing" })).toBe(20 - epochs[1].validationAfter.passed);
  expect(await total({ show: "broken" })).toBe(0);
  expect(await total({ show: "broken", candidate: 2 })).toBe(epochs[0].validationAfter.passed);
  expect(await allPages(caller.runs.cases, { ...run, limit: 7 })).toHaveLength(50);
  expect((await caller.runs.cases({ ...run, search: "7" })).items).toMatchObject([{ id: "7" }]);
  expect((await caller.runs.cases({ ...run, search: "%" })).total).toBe(0);

  const evidence = await caller.runs.evidence({ ...run, epoch: 1 });
  expect(evidence.map(({ id }) => id).sort()).toEqual(applied[0].cases.toSorted());
  expect(evidence[0].trials).toMatchObject([{ score: 0, answer: "I cannot tell." }]);

  const calls = await allPages(caller.runs.calls, { ...run, limit: 40 });
  expect(calls).toHaveLength(server.requests.length);
  expect(usage.bySteps).toMatchObject({ 0: { calls: 20 }, 1: { calls: 41 }, 2: { calls: 41 } });
  for (const role of ["target", "optimizer"]) {
    const { prompt } = await caller.runs.callDetail({
      ...run,
      key: calls.findLast((call) => call.role === role).key,
    });
    expect(server.requests).toContainEqual(
      expect.objectContaining({ system: prompt.system, user: prompt.messages[0].content }),
    );
  }

  expect(JSON.parse(await caller.runs.download(run))).toMatchObject({
    verdict: "untested",
    sealed_gain: null,
    exit_reason: "max_iterations (2)",
    calls: { target: 100, optimizer: 2, judge: 0 },
    seed_val_score: before,
    best_val_score: after,
    accepted_edit_count: 1,
    rejected_edit_count: 1,
    epochs: [{ accepted: true }, { accepted: false }],
  });
});

it("saves the best as a version that keeps the file's line ends and is not live", async () => {
  const { start, caller } = await routingWorkspace(test);
  const run = await start({ tuning: { epochs: 1 } });
  await expect(caller.runs.saveBest(run)).rejects.toThrow("kept no change");
  const { epochs } = await run.finish();
  const { skillVersionId } = await caller.runs.saveBest(run);
  const saved = await test.app.db.skillVersion.findUnique({
    where: { id: skillVersionId },
    include: { liveIn: true },
  });
  expect(Buffer.from(saved.bytes).toString()).toBe(
    `${job.skill}${epochs[1].applied[0].text}\n`.replaceAll("\n", "\r\n"),
  );
  expect(saved).toMatchObject({ number: 2, liveIn: null });
});

it("lists each run once in every order, with unscored runs last", async () => {
  const { start, caller } = await routingWorkspace(test);
  await start();
  for (const epochs of [1, 0, 1]) await (await start({ tuning: { epochs } })).finish();
  await start();
  const numbers = async (input) =>
    (await allPages(caller.runs.list, { ...input, limit: 1 })).map(({ number }) => number);
  expect(await numbers({})).toEqual([5, 4, 3, 2, 1]);
  expect(await numbers({ direction: "asc" })).toEqual([1, 2, 3, 4, 5]);
  expect(await numbers({ sort: "score" })).toEqual([4, 2, 3, 5, 1]);
  expect(await numbers({ sort: "score", direction: "asc" })).toEqual([3, 4, 2, 5, 1]);
  expect(await numbers({ sort: "calls", direction: "asc" })).toEqual([5, 1, 3, 4, 2]);
  expect(await numbers({ status: "active" })).toEqual([5, 1]);
});
