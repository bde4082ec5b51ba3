import { routingJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { routingWorkspace } from "./testing/routing-run";

const job = routingJob({ cases: 30 });
const files = { skill: new File([job.skill], "SKILL.md"), cases: new File([job.csv], "messages.csv") };
const AUTO = { tuning: { preset: "auto" as const, epochs: 3 } };

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

it("gives a small dataset a verdict from folds, and is no dead end once every case is seen", async () => {
  const {
    caller,
    start,
    skillVersionId: baselineVersionId,
  } = await routingWorkspace(test, job.handler, files);
  const { id, runNumber, finish } = await start(AUTO);
  const run = await finish();
  expect(run).toMatchObject({
    verdict: "improved",
    paired: { folds: 3, cases: 30 },
    plan: { sizes: { sealed: 0 } },
    scores: { folds: 3 },
    openings: { total: 1, before: 0 },
  });
  expect(run.folds.bests.map(({ tested }) => tested.cases)).toEqual([10, 10, 10]);
  const again = await caller.datasets.save(form({ name: "again", file: files.cases }));
  expect(await caller.datasets.get(again)).toMatchObject({ openings: 1, latest: { inFolds: true } });

  const { skillVersionId } = await caller.runs.saveBest({ runNumber });
  // An earlier search reached the same text, but the reasons in its review are those of the last.
  const best = await test.app.db.candidate.findFirstOrThrow({
    where: { runId: id, kept: true },
    orderBy: { number: "desc" },
  });
  expect(await test.app.db.candidate.count({ where: { runId: id, hash: best.hash } })).toBeGreaterThan(1);
  const { edits } = await caller.reviews.get(await caller.reviews.request({ runNumber }));
  const epochs = edits.flatMap(({ notes }) => notes.map(({ source }) => source.epoch));
  expect(Math.max(...epochs)).toBe(best.epoch);

  const compared = await (await start({ method: null, skillVersionId, baselineVersionId })).finish();
  expect(compared).toMatchObject({
    verdict: "untested",
    paired: null,
    optimistic: true,
    plan: { verdict: null, seen: 30 },
    measurement: { compared: { cases: 30, before: 0.2 } },
  });

  const later = await (await start({ ...AUTO, skillVersionId })).get();
  expect(later).toMatchObject({ plan: { verdict: { folds: 3, cases: 30 } }, openings: { before: 1 } });

  // As the run was just before its verdict was committed.
  const { key } = await test.app.db.call.findFirstOrThrow({ where: { runId: id, purpose: "verdict" } });
  await test.app.db
    .$executeRaw`UPDATE "Run" SET status = 'cancelled', state = state || '{"phase": "verdict"}' WHERE id = ${id}`;
  expect(await caller.runs.callDetail({ runNumber, key })).toBeNull();
  expect((await caller.runs.cases({ runNumber })).total).toBe(30);
});
