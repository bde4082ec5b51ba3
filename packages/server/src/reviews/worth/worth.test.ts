import { referenceJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";
import { readStored } from "../../runs/stored";
import { createTestApp, type TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";
import { advance } from "../../workflow/advance";
import { loadSkillFolders } from "../../workflow/files";
import { loadVariants } from "../../workflow/load";
import { folderTeam, reviewTeam } from "../testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const choiceOf = ({ datasetVersionId, connectionId }, tuning = {}) => ({
  datasetVersionId,
  targets: [{ connectionId, modelId: "target" }],
  tuning,
});

/** The same team, on a dataset of its own. */
async function onCases(team, csv: string) {
  const { datasetVersionId } = await team.author.datasets.save(
    form({ name: "own", file: new File([csv], "own.csv") }),
  );
  return { ...team, datasetVersionId };
}

async function startEach(team, review, tuning = {}) {
  const { runNumber } = await team.reviewer.reviews.measureEdits({ ...review, ...choiceOf(team, tuning) });
  return team.open(runNumber);
}

async function measureEach(team, review, tuning = {}) {
  const run = await (await startEach(team, review, tuning)).finish();
  return { run, ...(await team.reviewer.reviews.get(review)) };
}

/** Edit 1 is to the description, edit 2 does nothing, and edit 3 routes the fifth of the cases that is about logins. */
const threeEdits = (text: string) =>
  `${text.replace("Routes a", "Sends a").replace("nothing else.", "nothing more.")}- When the message mentions \`password\`, answer login.\n`;

it("gives each edit its worth within the plan, survives being cut short, and is no verdict", async () => {
  const team = await reviewTeam(test);
  const review = await team.propose(threeEdits);
  const { proposedVersionId: skillVersionId, checks: before } = await team.reviewer.reviews.get(review);
  const plan = await team.reviewer.runs.plan({
    ...choiceOf(team),
    skillVersionId,
    method: null,
    editsOf: review,
  });
  const cases = plan.sizes.measured;
  expect([plan.mostCalls.total, plan.opensSealed, plan.optimistic]).toEqual([3 * cases, false, undefined]);
  expect(plan.warnings).toEqual([expect.stringMatching(/leaves out edit 1\. A task case never sees/)]);

  const started = await startEach(team, review);
  const shouldYield = () => team.server.requests.length >= 20;
  await advance(test.app, started.id, { signal: new AbortController().signal, shouldYield });
  expect((await team.reviewer.reviews.get(review)).worth).toMatchObject({ status: "running", edits: [] });
  const run = await started.finish();
  expect([team.server.requests.length, run.verdict]).toEqual([3 * cases, null]);

  const { worth, checks } = await team.reviewer.reviews.get(review);
  const [description, idle, rule] = worth.edits;
  expect(description.why).toMatch(/never sees the description/);
  expect(idle.worth).toMatchObject({ cases, gain: { mean: 0 } });
  expect(rule.worth.scoreWith).toBe(run.measurement.score.mean);
  expect(rule.worth.gain.low).toBeGreaterThan(0);
  expect(worth).toMatchObject({
    stale: false,
    optimistic: false,
    cases: expect.stringContaining("No run used"),
  });
  expect(checks.verdict).toEqual(before.verdict);
});

it("goes stale with the text, measures an unticked edit, and warns a verdict on the same cases", async () => {
  const team = await reviewTeam(test);
  const review = await team.propose(threeEdits);
  const first = await measureEach(team, review);
  const worthNow = async () => (await team.reviewer.reviews.get(review)).worth;
  const tick = (edit, ticked) => team.reviewer.reviews.tick({ ...review, edit, ticked });

  await tick(3, false);
  expect(await worthNow()).toMatchObject({ stale: true, edits: [] });
  await expect(startEach(team, { ...review, revision: first.revision })).rejects.toThrow(/has changed/);
  expect((await measureEach(team, review)).worth.edits[2]).toEqual(first.worth.edits[2]);
  await tick(3, true);
  expect(await worthNow()).toEqual(first.worth);

  await tick(2, false);
  await team.measure(review);
  const { verdict } = (await team.reviewer.reviews.get(review)).checks;
  expect(verdict).toMatchObject({ state: "warning", verdict: "improved" });
  expect(verdict.caveats).toContainEqual(
    expect.stringMatching(/measured each edit on some of the same cases/),
  );
});

it("leaves out the cases that a run's edit cites, and opens sealed ones only when asked", async () => {
  const team = await reviewTeam(test);
  const made = await team.start({ datasetVersionId: team.datasetVersionId, tuning: { epochs: 1 } });
  const { plan, epochs } = await made.finish();
  const review = await team.author.reviews.request({ runNumber: made.runNumber });
  const cited = epochs[1].applied[0].cases;
  const open = plan.sizes.train + plan.sizes.validation;

  const seen = await measureEach(team, review);
  expect(seen.worth).toMatchObject({ optimistic: true, cases: expect.stringMatching(/^No case is left/) });
  expect(seen.worth.edits).toMatchObject([{ cited: cited.length, worth: { cases: open - cited.length } }]);
  expect([seen.run.calls.made, seen.run.openings.total]).toEqual([2 * open - cited.length, 0]);

  const fresh = await measureEach(team, review, { openSealed: true });
  expect(fresh.worth).toMatchObject({ optimistic: false, edits: [{ worth: { cases: 10 } }] });
  expect([fresh.run.openings.total, fresh.checks.verdict]).toEqual([1, seen.checks.verdict]);
});

it("stops at its budget with whole cases, and goes on under a higher one", async () => {
  const team = await reviewTeam(test);
  const review = await team.propose(threeEdits);
  await expect(startEach(team, review, { maxCalls: 60 })).rejects.toThrow(/gives no score/);
  const short = await measureEach(team, review, { maxCalls: 100 });
  expect(short.worth).toMatchObject({ limitReached: "budget" });
  expect(short.worth.edits.slice(1).map(({ worth }) => worth.cases)).toEqual([33, 33]);

  const { runNumber } = await team.reviewer.runs.resume({ runNumber: short.run.number, maxCalls: 120 });
  await (await team.open(runNumber)).finish();
  const { worth } = await team.reviewer.reviews.get(review);
  expect(worth).toMatchObject({ runNumber, limitReached: null });
  expect([worth.edits[2].worth.cases, team.server.requests.length]).toEqual([40, 120]);
});

it("measures an agent without a changed line of a reference, and without an added file", async () => {
  const { files, improved, handler, csv } = referenceJob({ cases: 6 });
  const team = await onCases(await folderTeam(test, files, { name: "mail-desk", handler }), csv);
  const review = await team.propose({ ...improved, "README.md": "Ask anyone.\n" });
  await expect(startEach(team, review, { harness: "chat" })).rejects.toThrow(/Only an agent reads/);
  const { worth } = await measureEach(team, review);
  expect(worth.edits).toMatchObject([
    { why: "An agent is not given this file." },
    { worth: { scoreWith: 1 } },
    { worth: { scoreWith: 1, scoreWithout: 1 } },
  ]);
  expect(worth.edits[1].worth.scoreWithout).toBeLessThan(0.5);

  const stored = readStored(
    await test.app.db.run.findFirstOrThrow({ where: { workspaceId: team.workspaceId } }),
  );
  const { filesOf } = await loadSkillFolders(test.app.db, stored);
  const [withoutLine, withoutFile] = (await loadVariants(test.app.db, stored)).map(({ documents }) =>
    filesOf(documents),
  );
  expect(withoutLine["references/queues.md"]).toBe(files["references/queues.md"].slice(1));
  expect(["references/unsure.md" in withoutLine, "references/unsure.md" in withoutFile]).toEqual([
    true,
    false,
  ]);
});
