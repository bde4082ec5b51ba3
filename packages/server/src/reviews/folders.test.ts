import { readPackage } from "@whetstone/formats/package";
import { referenceJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { folderTeam } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const job = referenceJob({ cases: 50, testSplit: true });
const [QUEUES, UNSURE, SCRIPT] = ["references/queues.md", "references/unsure.md", "scripts/count.sh"];

async function mailDesk() {
  const team = await folderTeam(test, job.files, { name: "mail-desk", handler: job.handler });
  async function optimize() {
    const run = await team.start({ skillVersionId: team.firstId, tuning: { preset: "auto", epochs: 1 } });
    await run.finish();
    return { runNumber: run.runNumber };
  }
  const verdictOf = async (review: { reviewNumber: number }) => (await team.see(review)).checks.verdict;
  return { ...team, optimize, verdictOf };
}

it("takes an agent's edits to references through a review, and keeps the verdict only for that folder", async () => {
  const { author, reviewer, skillId, optimize, see, verdictOf, approve, live } = await mailDesk();
  const run = await optimize();
  const { base64 } = await reviewer.runs.bestFolder(run);
  const zipped = readPackage(Buffer.from(base64, "base64")).files;
  const { "SKILL.md": _skill, ...others } = job.improved;
  expect(Object.fromEntries(zipped.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]))).toEqual(
    others,
  );
  expect(zipped.filter(({ executable }) => executable).map(({ path }) => path)).toEqual([SCRIPT]);

  const { reviewNumber } = await author.reviews.request(run);
  const review = { reviewNumber };
  const { edits, checks } = await see(review);
  const cited = { caseIds: [expect.any(String), expect.any(String)] };
  expect(edits).toMatchObject([
    {
      path: QUEUES,
      whole: null,
      notes: [{ source: { ...cited, reason: "Every message went to billing." } }],
    },
    { path: UNSURE, whole: "added", notes: [{ source: { reason: "Some messages fit two teams." } }] },
  ]);
  const whole = { state: "passed", verdict: "improved", covered: [QUEUES, UNSURE], uncovered: [] };
  expect(checks.verdict).toMatchObject({ ...whole, neverRead: [UNSURE] });
  expect(checks.regressions.found).toMatchObject({ broken: 0, use: "sealed" });

  const untested = { verdict: "untested", runs: [], covered: [] };
  await reviewer.reviews.tick({ ...review, edit: 2, ticked: false });
  expect(await verdictOf(review)).toMatchObject(untested);
  await reviewer.reviews.tick({ ...review, edit: 2, ticked: true });
  const type = (path: string, text: string) =>
    reviewer.reviews.touchUp({ ...review, files: [{ path, text }] });
  await type(UNSURE, "Guess.\n");
  expect(await verdictOf(review)).toMatchObject(untested);
  await type(UNSURE, job.improved[UNSURE]);
  await type("README.md", "Ask anyone.\n");
  expect(await verdictOf(review)).toMatchObject({ ...whole, state: "warning", uncovered: ["README.md"] });

  await approve(review);
  const { id, files } = await live();
  expect(files).toEqual({ ...job.improved, "README.md": "Ask anyone.\n" });
  const entries = (await author.skills.version({ skillVersionId: id })).files;
  expect(entries.filter(({ executable }) => executable).map(({ path }) => path)).toEqual([SCRIPT]);
  const [latest] = (await author.live.history({ skillId })).items;
  expect(latest.measured).toMatchObject({ ...run, scoredOn: "sealed", score: { mean: 1 } });
});

it("knows a pushed folder as the run's own, and measures it as an agent without the run's cases", async () => {
  const { author, optimize, propose, see, measure, verdictOf } = await mailDesk();
  const run = await optimize();
  const review = await propose(job.improved);
  expect(await see(review)).toMatchObject({ ...run, checks: { verdict: { verdict: "improved" } } });
  await expect(measure(review, true, undefined, "chat")).rejects.toThrow(/only an agent/);

  const runNumber = await measure(review, true);
  expect((await verdictOf(review)).decisive).toMatchObject({
    runNumber,
    harness: "agent",
    paired: { cases: 10 },
  });
  await expect(author.deletion.run.delete({ runNumber })).rejects.toThrow(/still open/);
  // The same SKILL.md with other references is nothing that the run made.
  const other = await propose({ ...job.files, [UNSURE]: "Guess.\n" });
  expect(await see(other)).toMatchObject({ runNumber: null, checks: { verdict: { runs: [] } } });
});

it("says which files a chat run's verdict leaves out, and lets no chat run replace an agent's verdict", async () => {
  const { propose, measure, verdictOf } = await mailDesk();
  const review = await propose({ ...job.improved, "SKILL.md": `${job.files["SKILL.md"]}Be brief.\n` });
  await measure(review, false, undefined, "chat");
  expect(await verdictOf(review)).toMatchObject({
    covered: [],
    uncovered: [QUEUES, UNSURE],
    caveats: [expect.stringMatching(/does not cover .*queues\.md.*unsure\.md/)],
  });
  const runNumber = await measure(review);
  await measure(review, false, undefined, "chat");
  expect(await verdictOf(review)).toMatchObject({ state: "passed", decisive: { runNumber }, uncovered: [] });
});

it("owes a measurement of a reference after a move, and tells the approver of a later, worse result", async () => {
  const { author, reviewer, propose, approve, see, live, start } = await mailDesk();
  const late = await propose({ ...job.files, [UNSURE]: "Guess.\n" });
  await approve(await propose(job.improved));
  const good = (await live()).id;
  await author.reviews.moveToLive({ ...late, keepText: true });
  expect((await see(late)).checks.base).toMatchObject({ state: "blocked", owed: true });

  const harmful = await propose({ ...job.improved, [QUEUES]: job.files[QUEUES] }, good);
  await approve(harmful);
  const { id: skillVersionId } = await live();
  const run = await start({ skillVersionId, baselineVersionId: good, method: null, optimizer: null });
  await run.finish();
  expect((await reviewer.reviews.get(harmful)).laterRuns).toMatchObject([{ verdict: "worse", unread: true }]);
});

it("checks the rules and the protected sections of references, and asks for a tick on a script", async () => {
  const kept = "<!-- whetstone:keep -->\nRefunds need a receipt.\n<!-- /whetstone:keep -->\n";
  const first = { ...job.files, "references/refunds.md": kept };
  const { reviewer, propose, see } = await folderTeam(test, first);
  const moved = await see(
    await propose({
      ...first,
      "SKILL.md": `${first["SKILL.md"]}\nNever name two teams.\n`,
      [QUEUES]: "# Queues\n",
      "references/refunds.md": kept.replace("need a", "need no"),
    }),
  );
  expect(moved.checks.protection).toMatchObject({ state: "blocked", touched: ["Refunds need a receipt."] });
  expect(moved.checks.removedRules.rules).toEqual(["Send every message to billing, whatever it is about."]);

  const review = await propose({
    ...first,
    [SCRIPT]: "#!/bin/sh\nwc -w\n",
    "logo.png": new Uint8Array([137, 0, 0, 1]),
  });
  const { edits, stamp } = await see(review);
  expect(edits.map(({ path, script }) => [path, script])).toEqual([
    ["logo.png", false],
    [SCRIPT, true],
  ]);
  const approval = reviewer.reviews.approve({ ...review, stamp, acknowledged: ["verdict"] });
  await expect(approval).rejects.toThrow("Read and tick the changed scripts");
});

it("counts a run that kept a file from its agent, and does not claim that file", async () => {
  const { author, propose, measure, verdictOf } = await mailDesk();
  const answers = { path: "fixtures/answers.txt", content: "The answers.\n" };
  const cases = job.cases.slice(0, 8).map(({ text, category }) => ({
    prompt: text,
    checks: [
      { type: "contains", value: category },
      { type: "command", run: "true", files: [answers] },
    ],
  }));
  const file = new File([JSON.stringify({ cases })], "checked.json");
  const { datasetVersionId } = await author.datasets.save(form({ name: "checked", file }));
  const review = await propose({ ...job.improved, [answers.path]: answers.content });
  const runNumber = await measure(review, true, datasetVersionId);
  expect(await verdictOf(review)).toMatchObject({
    decisive: { runNumber },
    covered: [QUEUES, UNSURE],
    uncovered: [answers.path],
  });
});
