import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { advance } from "../workflow/advance";
import { readPastResults } from "../workflow/past";

const unhurried = { signal: new AbortController().signal, shouldYield: () => false };

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

it("imports once, shares a run between clicks, and leaves a team's skill of that name alone", async () => {
  const { caller } = await test.signUp();
  await caller.skills.create(form({ text: "---\nname: helpdesk-example\n---\nOurs." }));
  const started = await Promise.all([caller.example.run(), caller.example.run()]);
  expect([...started, await caller.example.run()]).toEqual(Array(3).fill({ runNumber: 1 }));
  await caller.runs.cancel({ runNumber: 1 });
  expect(await caller.example.run()).toEqual({ runNumber: 2 });

  const { items } = await caller.skills.list({});
  expect(items.map(({ name }) => name)).toEqual(["helpdesk-example", "helpdesk-example-2"]);
  expect((await caller.datasets.list({})).items).toHaveLength(1);
  expect((await caller.workspace.overview()).has).toMatchObject({
    example: true,
    dataset: false,
    run: false,
  });
});

it("tells a later run of the skill how the training cases of an earlier one did, and no others", async () => {
  const { db } = test.app;
  const { caller, actor } = await test.signUp();
  const runOf = async () => {
    const { runNumber } = await caller.example.run();
    return db.run.findFirstOrThrow({ where: { workspaceId: actor.workspaceId, number: runNumber } });
  };
  const first = await runOf();
  while ((await advance(test.app, first.id, unhurried)) === "more");
  expect(await readPastResults(db, first)).toEqual([]);

  const past = await readPastResults(db, await runOf());
  const trained = await db.runCase.findMany({ where: { runId: first.id, use: "train" } });
  const caseId = { in: trained.map((row) => row.caseId) };
  const rows = await db.case.findMany({ where: { versionId: first.datasetVersionId, caseId } });
  expect(rows.map(({ contentKey }) => contentKey)).toEqual(
    expect.arrayContaining(past.map((p) => p.contentKey)),
  );
  expect(past.find(({ score }) => score === 0)).toMatchObject({
    runsAgo: 1,
    feedback: expect.stringContaining("Expected"),
  });
});
