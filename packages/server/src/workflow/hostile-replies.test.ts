import { isJudgeRequest, judgeHandler } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { job, routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { inBatches } from "./journal-rows";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const GARBAGE = `\0 \ud800 \\u0000 \u001b[2J \u202e '); DROP TABLE "Run"; -- <script> $1 %s {"a":[`;
const STORED = GARBAGE.replace("\0", "\uFFFD").toWellFormed();

/** Garbage after a plain answer, and inside each of these fields of a JSON one. */
function soiled(reply) {
  if (!reply.startsWith("{")) return `${reply} ${GARBAGE}`;
  const free = ["text", "reason", "rationale", "evidence"];
  return JSON.stringify(JSON.parse(reply), (key, value) =>
    free.includes(key) ? `${value} ${GARBAGE}` : value,
  );
}

it("stores and grades garbage from the target, the optimizer and the judge", async () => {
  const { start, caller, connectionId } = await routingWorkspace(test, (request) =>
    soiled(isJudgeRequest(request) ? judgeHandler(request) : job.handler(request)),
  );
  const file = new File([job.judgedJson], "judged.json");
  const { datasetVersionId } = await caller.datasets.save(form({ name: "judged", file }));
  const run = await start({
    datasetVersionId,
    judge: { connectionId, modelId: "target" },
    tuning: { epochs: 1 },
  });

  const { status, epochs, usage } = await run.finish();
  expect([status, usage.trials.unjudged]).toEqual(["done", 0]);
  expect(epochs[1]).toMatchObject({ outcome: "kept", rationale: expect.stringContaining(STORED) });
  const calls = await test.app.db.call.findMany({ where: { runId: run.id, role: "target" } });
  expect(calls.filter(({ answer }) => !answer.endsWith(STORED))).toEqual([]);
  expect(await caller.runs.download(run)).not.toMatch(/(?<!\\)\\u0000/);
});

it("stores and grades a huge reply whole, and keeps it out of the run's state and the optimizer's prompt", async () => {
  const padding = " x".repeat(2_000_000);
  const huge = job.cases.slice(0, 6).map(({ text }) => text);
  const { start, server } = await routingWorkspace(test, (request) =>
    huge.includes(request.user) ? job.handler(request) + padding : job.handler(request),
  );
  const tuning = { epochs: 1 };
  const calm = await (await (await routingWorkspace(test)).start({ tuning })).finish();
  const run = await start({ tuning });
  expect(await run.finish()).toMatchObject({ status: "done", scores: calm.scores, calls: calm.calls });

  const [{ longest, state }] = await test.app.db.$queryRaw`
    SELECT (SELECT max(length(answer)) FROM "Call" WHERE "runId" = r.id) AS longest, length(state::text) AS state
    FROM "Run" r WHERE id = ${run.id}`;
  expect(longest).toBeGreaterThan(padding.length);
  expect(state).toBeLessThan(20_000);
  expect(server.requests.find(({ model }) => model === "optimizer").user.length).toBeLessThan(100_000);
});

it("saves huge replies that end together in a statement each, before their trials", () => {
  const call = { key: "k", result: { kind: "answered", text: "x".repeat(2_000_000) } };
  const trial = {
    callKey: "k",
    answer: call.result.text,
    outcome: { kind: "judged", score: 1, feedback: "" },
  };
  const sizes = [...inBatches([call, call], [trial, trial])].map(({ calls, trials }) => [
    calls.length,
    trials.length,
  ]);
  expect(sizes).toEqual([
    [1, 0],
    [1, 0],
    [0, 2],
  ]);
});
