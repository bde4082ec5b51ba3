import { HOSTILE, isJudgeRequest, judgeHandler, totalsJob, workJob } from "@whetstone/testing";
import superjson from "superjson";
import { afterAll, beforeAll, expect, it, vi } from "vitest";

import { routingWorkspace } from "../runs/testing/routing-run";
import { zipOf } from "../skills/testing/team";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

async function workspaceWith(handler, files, name: string, cases: string) {
  const workspace = await routingWorkspace(test, (request) =>
    isJudgeRequest(request) ? judgeHandler(request) : handler(request),
  );
  const { caller } = workspace;
  const { skillVersionId } = await caller.skills.create(form({ file: zipOf(files) }));
  const { datasetVersionId } = await caller.datasets.save(form({ name, file: new File([cases], name) }));
  const start = (settings = {}, tuning = {}) =>
    workspace.start({
      method: null,
      skillVersionId,
      datasetVersionId,
      ...settings,
      tuning: { sandbox: "portable", ...tuning },
    });
  async function episodeOf(runNumber: number, search: string) {
    const [{ original, candidate }] = (await caller.runs.cases({ runNumber, search })).items;
    return caller.episodes.get({ runNumber, key: (candidate ?? original)[0].callKey });
  }
  return { ...workspace, start, episodeOf };
}

it("gives an episode's steps, files and checks, while it goes and when it is over, and sums up the run", async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { caller, start, episodeOf, connectionId } = await workspaceWith(
    async (request) => {
      if (request.user.startsWith("Add up March") && request.turn === 2) await held;
      return totalsJob.agent(request);
    },
    ...[totalsJob.files, "totals.jsonl", totalsJob.jsonl],
  );
  const { runNumber, finish } = await start(
    { withoutSkill: true, judge: { connectionId, modelId: "target" } },
    { workers: 10, repeats: 1 },
  );
  const finished = finish();

  try {
    const key = await vi.waitFor(async () => {
      const { underWay } = await caller.episodes.live({ runNumber });
      const march = underWay.find(({ caseId, candidate }) => caseId === "march-total" && candidate === 1);
      expect(march).toMatchObject({ steps: 4, last: { tool: "Bash", failed: true } });
      return march.callKey;
    }, 60_000);
    expect(await caller.episodes.get({ runNumber, key })).toMatchObject({
      underWay: true,
      trial: null,
      steps: { length: 4 },
    });
  } finally {
    release();
    await finished;
  }

  const march = await episodeOf(runNumber, "march-total");
  expect(march).toMatchObject({
    underWay: false,
    work: { turns: 5, missing: ["csvstat"], stoppedAt: null },
    ofCase: [{ candidate: 0 }, { candidate: 1 }],
    files: [
      { path: "notes.md", change: "changed", before: expect.stringContaining("still open") },
      { path: "total.txt", change: "created", after: "1450\n" },
    ],
    checks: [
      { passed: true, steps: [4] },
      { passed: true, unscored: true },
      { passed: false, paths: ["total.txt"] },
      { passed: false, steps: [3] },
      { passed: true, command: { run: "grep done notes.md", stdout: "March total: done\n" } },
      { passed: true, judgement: 0 },
    ],
  });
  expect(march.steps[3]).toMatchObject({
    name: "Bash",
    summary: "csvstat --sum -c amount orders.csv",
    failed: true,
  });

  const odd = await episodeOf(runNumber, "odd/text?&");
  expect(march.nextFailing).toBe(odd.callKey);
  // The wire format refuses objects with keys such as `constructor`.
  expect(superjson.parse(superjson.stringify(odd))).toEqual(odd);
  expect(odd.steps.at(-1)).toEqual({ kind: "assistant", text: HOSTILE });
  expect(odd.files.map(({ path, change, after }) => [path, change, after])).toEqual([
    ["<b>odd.md", "created", HOSTILE],
    ["blob.bin", "created", undefined],
    ["old.txt", "deleted", undefined],
    ["kept.txt", "unchanged", "As it was.\n"],
  ]);
  expect(await episodeOf(runNumber, "no-database")).toMatchObject({
    trial: { leftOut: true },
    steps: [{ kind: "user" }],
  });

  const { versions, leftOut } = await caller.episodes.summary({ runNumber });
  expect(versions).toMatchObject([
    { candidate: 0, files: [], effort: { cases: 4 } },
    {
      ...{ candidate: 1, passed: 1, failed: 3, effort: { cases: 4, turns: (5 + 4 + 2 + 3) / 4 } },
      files: [
        { path: "SKILL.md", passed: 1, failed: 3 },
        { path: "references/amounts.md", passed: 1, failed: 1 },
        { path: "references/currencies.md", passed: 0, failed: 0 },
        { path: "scripts/sum.sh", passed: 1, failed: 1 },
      ],
      limits: [{ name: "its limit on turns", failed: 1 }],
      missing: [{ name: "csvstat", callKey: march.callKey }],
      failedChecks: { length: 4 },
    },
  ]);
  expect(leftOut).toMatchObject({
    total: 1,
    cases: [{ caseId: "no-database", cause: expect.stringContaining("No database here") }],
    byPlan: [expect.stringContaining("leaves out 1 case")],
  });
  const idsOf = async (show) => (await caller.runs.cases({ runNumber, show })).items.map(({ id }) => id);
  expect([await idsOf("limited"), await idsOf("left-out"), await idsOf("unjudged")]).toEqual([
    ["endless"],
    ["no-database"],
    [],
  ]);
});

it("hides sealed episodes until the run ends, and shows edits to files", async () => {
  const job = workJob({ cases: 30 });
  const { caller, start, actor } = await workspaceWith(job.handler, job.files, "invoices.json", job.json);
  const { db } = test.app;
  const {
    id: runId,
    runNumber,
    finish,
  } = await start({ method: "edits" }, { preset: "auto", epochs: 1, maxCalls: 1500 });
  const { best } = await finish();

  const edits = await caller.compare.files({
    runNumber,
    candidate: best,
    baselineRunNumber: runNumber,
    baselineCandidate: 0,
  });
  expect(edits).toContainEqual({
    path: "references/rates.md",
    change: "changed",
    texts: { before: job.files["references/rates.md"], after: expect.stringMatching(/GBP 3|CHF 4/) },
  });

  const { key, caseId, model, documentsHash } = await db.call.findFirstOrThrow({
    where: { runId, purpose: "verdict", part: "episode" },
  });
  const judged = async () =>
    (await caller.episodes.summary({ runNumber })).versions.reduce(
      (sum, { passed, failed }) => sum + passed + failed,
      0,
    );
  const whenDone = await judged();
  expect(await caller.episodes.get({ runNumber, key })).toMatchObject({ caseId });

  // As the run was just before its last step was committed.
  await db.$executeRaw`UPDATE "Run" SET status = 'cancelled', state = state || '{"phase": "verdict"}' WHERE id = ${runId}`;
  await db.liveEpisode.create({
    data: { workspaceId: actor.workspaceId, runId, callKey: key, caseId, model, documentsHash, steps: [] },
  });
  expect(await caller.episodes.get({ runNumber, key })).toBeNull();
  expect(await judged()).toBe(whenDone - 12);
  const sealed = (await caller.runs.cases({ runNumber, use: "sealed" })).items.map(({ id }) => id);
  const { underWay, finished } = await caller.episodes.live({ runNumber });
  expect([underWay, finished.length, finished.filter((each) => sealed.includes(each.caseId))]).toEqual([
    [],
    5,
    [],
  ]);
});

it("gives no verdict between a chat and an agent, on cases that would otherwise earn one", async () => {
  const { caller, start } = await routingWorkspace(test);
  const runNumbers = [];
  for (const harness of ["chat", "agent"] as const) {
    const { runNumber, finish } = await start({ method: null, tuning: { harness, sandbox: "portable" } });
    await finish();
    runNumbers.push(runNumber);
  }
  expect((await caller.compare.get({ runNumbers })).claims).toMatchObject([
    { verdict: null, gain: null, obstacles: ["harness"], unseen: { cases: 40 } },
  ]);
});
