import { afterAll, beforeAll, expect, it } from "vitest";

import { reviewTeam } from "../reviews/testing/team";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const breakBilling = (text: string) => text.replace("answer billing", "answer nobody");
const CSV =
  "id,text,category\nother,Hello there,login\nbill,My invoice is wrong,billing\nsame,Hmm,I cannot tell.\n";

/** Three cases, which are too few for a verdict. The first version passes `bill`, and any version passes `same`. */
async function smallTeam() {
  const team = await reviewTeam(test);
  await team.author.datasets.save(form({ name: "small", file: new File([CSV], "small.csv") }));
  const where = { workspaceId: team.workspaceId, dataset: { name: "small" } };
  const { id: datasetVersionId } = await test.app.db.datasetVersion.findFirstOrThrow({ where });
  const measure = async (settings, tuning = {}) =>
    (
      await team.start({
        method: null,
        datasetVersionId,
        ...settings,
        tuning: { openSealed: true, ...tuning },
      })
    ).finish();
  return { ...team, datasetVersionId, measure };
}

it("counts a second round in calls alone, shows its tries, and finishes it under a higher limit", async () => {
  const { caller, measure, open, server } = await smallTeam();
  const cut = await measure({ withoutSkill: true }, { maxCalls: 15 });
  expect((await caller.runs.grid({ runNumber: cut.number })).result.answer).toBeNull();
  const { runNumber } = await caller.runs.resume({ runNumber: cut.number, maxCalls: 100 });
  const { usage, paired, measurement } = await (await open(runNumber)).finish();
  expect([usage.calls.target, server.requests.length, usage.trials.judged]).toEqual([28, 28, 12]);
  expect([paired, measurement.score.judged]).toEqual([null, 6]);

  const { result, items } = await caller.runs.grid({ runNumber });
  expect(result).toMatchObject({ answer: "better", rounds: 2, tested: 1 });
  expect(items).toMatchObject([
    { id: "bill", change: "fixed", checks: [{ after: { passed: 10, tried: 10 }, showsNothing: false }] },
    { id: "other", change: null, after: { second: [] } },
    { id: "same", checks: [{ showsNothing: true }] },
  ]);
  const key = items[0].after.second[7].callKey;
  expect((await caller.runs.callDetail({ runNumber, key })).prompt.system).toContain("answer billing");
  expect(await caller.episodes.get({ runNumber, key })).toMatchObject({ candidate: 1, secondRound: true });
  expect((await caller.runs.cases({ runNumber, search: "bill" })).items[0].candidate).toHaveLength(2);
  expect(JSON.parse(await caller.runs.download({ runNumber })).on_these_cases).toBe("better");
});

it("tests two stored runs on the tries that both have, and never on cases that a run was fitted to", async () => {
  const { caller, measure, save, start } = await smallTeam();
  const gridOf = (baseline, run) =>
    caller.compare.grid({ baselineRunNumber: baseline.number, runNumber: run.number });
  const skillVersionId = await save(breakBilling);
  const [good, bad] = [await measure({}, { repeats: 4 }), await measure({ skillVersionId }, { repeats: 6 })];
  expect((await gridOf(good, bad)).result).toMatchObject({
    answer: "worse",
    broken: [{ id: "bill", before: { passed: 4, tried: 4 }, after: { passed: 0, tried: 4 } }],
  });
  expect((await gridOf(bad, good)).result.answer).toBe("better");
  expect(await gridOf(good, await measure({ skillVersionId }, { harness: "agent" }))).toBeNull();

  const whole = await (await start({ method: null, tuning: { openSealed: true } })).finish();
  const optimized = await (await start({ tuning: { preset: "auto" } })).finish();
  expect((await gridOf(whole, optimized)).total).toBe(10);
  expect(await caller.runs.grid({ runNumber: optimized.number })).toBeNull();
});

it("brings a text that does worse on these cases to its approvers, though it has no verdict", async () => {
  const { reviewer, addMember, propose, approve, open, connectionId, datasetVersionId, workspaceId } =
    await smallTeam();
  await test.app.db.workspace.update({ where: { id: workspaceId }, data: { approvalsNeeded: 2 } });
  const { caller: second } = await addMember("reviewer");
  const review = await propose(breakBilling);
  const targets = [{ connectionId, modelId: "target" }];
  const { runNumber } = await reviewer.reviews.measure({
    ...review,
    datasetVersionId,
    targets,
    tuning: { openSealed: true },
  });
  await approve(review);
  await (await open(runNumber)).finish();

  const { checks, stamp } = await second.reviews.get(review);
  expect(checks).toMatchObject({
    verdict: { verdict: "untested" },
    theseCases: { state: "warning", answer: "worse", broken: 1, runNumber },
  });
  await expect(second.reviews.approve({ ...review, stamp })).rejects.toThrow(/the result on these cases/);
  await approve(review, second);
  expect((await reviewer.reviews.list({ show: "waiting" })).items).toMatchObject([
    { worseRunNumber: runNumber },
  ]);
  expect((await second.reviews.list({ show: "waiting" })).items).toEqual([]);
});
