import { isJudgeRequest, judgeHandler } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it, vi } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { job, routingWorkspace } from "./testing/routing-run";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

/** The routing job, with each label as an expectation. */
async function judgedWorkspace(count: number, judge = judgeHandler) {
  const workspace = await routingWorkspace(test, (request) => {
    if (isJudgeRequest(request)) return judge(request);
    // The routing job's optimizer reads a label grader's words.
    const messages = request.messages.map((message) => ({
      ...message,
      content: message.content.replace(/Not met: "Names (\w+)"/g, "Expected $1."),
    }));
    return job.handler({ ...request, messages });
  });
  const evals = job.cases
    .slice(0, count)
    .map(({ text, category }) => ({ prompt: text, expectations: [`Names ${category}`] }));
  const file = new File([JSON.stringify({ evals })], "evals.json");
  const { datasetVersionId } = await workspace.caller.datasets.save(form({ name: "evals", file }));
  const settings = {
    datasetVersionId,
    judge: { connectionId: workspace.connectionId, modelId: "optimizer" },
  };
  return { ...workspace, settings, measure: () => workspace.start({ ...settings, method: null }) };
}

it("says in the plan whether a set needs a judge, and starts none that lacks one", async () => {
  const { caller, start, settings, datasetVersionId, server } = await judgedWorkspace(4);
  expect(await caller.runs.plan({ datasetVersionId: settings.datasetVersionId, method: null })).toMatchObject(
    {
      needsJudge: true,
      mostCalls: { target: 4, judge: 8, total: 12 },
    },
  );
  expect((await caller.runs.plan({ datasetVersionId, method: null })).needsJudge).toBe(false);
  await expect(start({ ...settings, judge: null })).rejects.toThrow("has no judge");
  expect(server.requests).toEqual([]);

  const { config, models } = await (await start({ judge: settings.judge, method: null })).get();
  expect([config.judge, Object.keys(models)]).toEqual([null, ["local/target"]]);
});

it("shows each decision with its evidence, and counts marks without changing the score", async () => {
  const { caller, measure, actor } = await judgedWorkspace(4);
  const { runNumber, finish, get } = await measure();
  const { measurement, usage } = await finish();
  expect(usage.calls).toEqual({ target: 4, optimizer: 0, judge: 4 });
  const trials = async () =>
    (await caller.runs.cases({ runNumber })).items.flatMap(({ original }) => original);
  const [first, second] = await trials();
  expect(first).toMatchObject({
    note: "",
    judgements: [{ evidence: expect.stringContaining("The answer"), mark: null }],
  });
  const call = await caller.runs.callDetail({ runNumber, key: first.judgeCallKey });
  expect(isJudgeRequest(call.prompt)).toBe(true);

  const mark = ({ callKey }, right, position = 0) =>
    caller.runs.mark({ runNumber, callKey, position, right });
  await mark(first, false);
  await mark(first, true);
  await mark(second, false);
  expect((await trials())[1].judgements[0].mark).toEqual({ right: false, by: actor.name });
  expect(await get()).toMatchObject({ measurement, agreement: { decisions: 4, marked: 2, right: 1 } });
  expect(await caller.runs.report({ runNumber })).toContain("of 2 marked decisions");
  await mark(second, null);
  expect(JSON.parse(await caller.runs.download({ runNumber })).judge_marks).toEqual({ marked: 1, right: 1 });
  await expect(mark(first, true, 1)).rejects.toThrow("no such decision");
  expect(
    await test.app.db.auditEvent.count({ where: { workspaceId: actor.workspaceId, action: "run.mark" } }),
  ).toBe(4);
});

it("asks the judge again after an unreadable reply, and links the trial to the reply that counts", async () => {
  let faults = 1;
  const { caller, measure } = await judgedWorkspace(4, (request) =>
    faults-- > 0 ? "Looks good to me!" : judgeHandler(request),
  );
  const { runNumber, finish } = await measure();
  expect(await finish()).toMatchObject({
    stop: "measured",
    usage: { calls: { target: 4, judge: 5 }, trials: { judged: 4, unjudged: 0 } },
  });
  for (const { original } of (await caller.runs.cases({ runNumber })).items) {
    const call = await caller.runs.callDetail({ runNumber, key: original[0].judgeCallKey });
    expect(call.answer).toContain('"verdicts"');
  }
});

it("keeps replies that were unreadable twice, and on resume asks only the judge again", async () => {
  let faults = 8;
  const { caller, measure, server } = await judgedWorkspace(4, (request) =>
    faults-- > 0 ? '{"note":"fine"}' : judgeHandler(request),
  );
  const { runNumber, finish } = await measure();
  expect(await finish()).toMatchObject({
    status: "paused",
    measurement: null,
    haltReason: expect.stringContaining('{"note":"fine"}'),
  });

  await caller.runs.resume({ runNumber });
  expect(await finish()).toMatchObject({
    stop: "measured",
    measurement: { score: { judged: 4, unjudged: 0 } },
  });
  expect(server.requests.filter((request) => !isJudgeRequest(request))).toHaveLength(4);
  const { items } = await caller.runs.calls({ runNumber, role: "judge" });
  expect(items.filter(({ answerStart }) => answerStart === '{"note":"fine"}')).toHaveLength(8);
  expect(items).toHaveLength(12);
});

it("does not buy an answer again in a later epoch because its judge's call failed", async () => {
  let faults = 1;
  const { start, settings, server } = await judgedWorkspace(20, (request) =>
    faults-- > 0 ? { status: 400 } : judgeHandler(request),
  );
  const { finish } = await start({ ...settings, tuning: { epochs: 1, workers: 1 } });
  const { usage, status } = await finish();
  const asked = server.requests
    .filter(({ model }) => model === "target")
    .map(({ system, user }) => system + user);
  expect([status, asked.length, new Set(asked).size]).toEqual([
    "done",
    usage.calls.target,
    usage.calls.target,
  ]);
});

it("withholds the decisions on sealed cases until the run ends", async () => {
  let allowed = Number.POSITIVE_INFINITY;
  const { caller, start, settings } = await judgedWorkspace(50, (request) =>
    allowed-- > 0 ? judgeHandler(request) : new Promise(() => {}),
  );
  const { id, runNumber, step, get, finish } = await start({
    ...settings,
    // Too few calls for folds.
    tuning: { preset: "auto", epochs: 1, maxEdits: 1, maxCalls: 900 },
  });
  while ((await get()).stop === null) await step();
  const { agreement, best } = await get();
  expect(best).toBe(1);
  allowed = 3;
  const stepping = step();
  const { key } = await vi.waitFor(
    () =>
      test.app.db.call.findFirstOrThrow({
        where: { runId: id, purpose: "verdict", role: "judge", status: "answered" },
      }),
    { timeout: 30_000 },
  );
  await caller.runs.cancel({ runNumber });
  await stepping;

  const mark = { runNumber, callKey: key.replace(":judge", ""), position: 0, right: true };
  await expect(caller.runs.mark(mark)).rejects.toThrow("no such decision");
  expect(await caller.runs.callDetail({ runNumber, key })).toBeNull();
  expect((await get()).agreement).toEqual(agreement);

  allowed = Number.POSITIVE_INFINITY;
  await caller.runs.resume({ runNumber });
  expect((await finish()).paired).toMatchObject({ cases: 10, modelWritten: 0 });
  await caller.runs.mark(mark);
  expect((await get()).agreement.marked).toBe(1);
});
