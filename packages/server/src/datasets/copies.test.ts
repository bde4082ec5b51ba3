import { planRun } from "@whetstone/core";
import { readDataset } from "@whetstone/formats";
import { afterAll, beforeAll, expect, it } from "vitest";

import { job, routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { loadRunCases } from "../workflow/load";
import { csvFile } from "./testing/files";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const AUTO = { tuning: { preset: "auto" as const } };
const OPEN = { method: null, tuning: { openSealed: true } };

const rowsOf = (reword: (text: string) => string, cases = job.cases) =>
  cases.map(({ text, category }) => `"${reword(text)}",${category}`);
const same = (text: string) => text;
const polite = (text: string) => `Hello, ${text.toLowerCase()} Thanks!`;
const urgent = (text: string) => `Urgent enquiry: ${text}`;
const fileOf = (rows: string[], header = "text,category") => csvFile([header, ...rows]);

async function newTeam() {
  const team = await routingWorkspace(test);
  const { datasets } = team.caller;
  const [{ id: datasetId }] = (await datasets.list({})).items;
  const save = (file: File) => datasets.save(form({ file, name: crypto.randomUUID() }));
  async function sealedIn(saved: { datasetVersionId: string }) {
    const { items } = await datasets.cases({ ...saved, limit: 200 });
    return items.filter(({ sealed }) => sealed).map(({ input }) => input);
  }
  const plan = ({ datasetVersionId }: { datasetVersionId: string }) =>
    team.caller.runs.plan({ datasetVersionId, method: "edits", ...AUTO });
  return { ...team, datasets, datasetId, save, sealedIn, plan };
}

it("counts distinct questions on import, and splits as the command line does", async () => {
  const { datasets, start, actor } = await newTeam();
  const numbered = job.cases.map((each, index) => ({
    ...each,
    text: `${each.text} (ticket ${7001 + index})`,
  }));
  const file = fileOf([same, polite, urgent].flatMap((reword) => rowsOf(reword, numbered)));
  const counts = { caseCount: 150, questionCount: 50, sealedCount: 0, inFolds: true };

  expect(await datasets.preview(form({ file }))).toMatchObject(counts);
  const { datasetId, datasetVersionId } = await datasets.save(form({ file, name: "reworded" }));
  expect((await datasets.get({ datasetId })).latest).toMatchObject(counts);

  const { id: runId } = await start({ datasetVersionId, tuning: { preset: "auto", seed: 5 } });
  const { cases } = readDataset(new Uint8Array(await file.arrayBuffer()), {});
  const local = planRun({ method: "edits", targets: ["a"], optimizer: "b", seed: 5 }, cases);
  expect(await loadRunCases(test.app.db, { ...actor, runId }, datasetVersionId)).toEqual(local.cases);
});

it("counts the fourth opening under another name, in other words, with new ids and after a deletion", async () => {
  const team = await newTeam();
  const { datasets, start, save, caller } = team;
  await (await start(AUTO)).finish();
  await (await start(OPEN)).finish();
  await (await start(OPEN)).finish();
  const openings = async (file: File) => (await datasets.get(await save(file))).openings;

  const withIds = rowsOf(same).map((row, index) => `new-${index},${row}`);
  expect(await openings(fileOf(withIds.toReversed(), "id,text,category"))).toBe(3);
  expect(await openings(fileOf(rowsOf(urgent)))).toBe(3);
  expect(await openings(fileOf(rowsOf((text) => `${text} It is about order 9001.`)))).toBe(0);

  for (const { id } of (await datasets.list({})).items)
    await caller.deletion.dataset.delete({ datasetId: id });
  const again = await save(fileOf(rowsOf(polite)));
  const run = await (await start({ ...AUTO, datasetVersionId: again.datasetVersionId })).finish();
  expect(run.openings).toEqual({ total: 4, before: 3 });
  expect((await newTeam().then((other) => other.datasets.get(other))).openings).toBe(0);
});

it("seals the same questions when they come again in other words", async () => {
  const team = await newTeam();
  const sealed = await team.sealedIn(team);

  expect(await team.sealedIn(await team.save(fileOf(rowsOf(polite))))).toEqual(sealed.map(polite));
  const some = job.cases.slice(0, 35);
  const kept = some.filter(({ text }) => sealed.includes(text)).map(({ text }) => urgent(text));
  expect(kept.length).toBeGreaterThan(0);
  expect(await team.sealedIn(await team.save(fileOf(rowsOf(urgent, some))))).toEqual(
    expect.arrayContaining(kept),
  );
});

it("takes no verdict from copies of trained cases, though a file seals them", async () => {
  const team = await newTeam();
  const sealed = await team.sealedIn(team);
  await team.start(AUTO);
  const trained = job.cases.filter(({ text }) => !sealed.includes(text));
  const rows = rowsOf(polite, trained).map((row, index) => `${row},${index < 10 ? "test" : ""}`);

  const plan = await team.plan(await team.save(fileOf(rows, "text,category,split")));
  expect(plan).toMatchObject({ sizes: { sealed: 0 }, verdict: null });
  expect(plan.warnings).toContainEqual(expect.stringContaining("leaves out 10 sealed cases"));
});

it("says when a file has sealed cases' copies trained on, and then leaves those cases out of verdicts", async () => {
  const team = await newTeam();
  const rows = rowsOf(polite).map((row, index) => `${row},${index % 2 ? "train" : "validation"}`);
  const other = await team.save(fileOf(rows, "text,category,split"));
  expect((await team.plan(other)).warnings).toContainEqual(
    expect.stringContaining("10 cases that another dataset has sealed"),
  );
  expect((await team.plan(team)).verdict).toMatchObject({ cases: 10 });

  await team.start({ datasetVersionId: other.datasetVersionId });
  expect((await team.plan(team)).verdict).toBeNull();
});

it("seals a new version's copy of a sealed case, and stops counting the case if the copy is to be trained on", async () => {
  const team = await newTeam();
  const { datasets, datasetId } = team;
  const sealed = await team.sealedIn(team);
  const [first, second] = rowsOf(
    polite,
    job.cases.filter(({ text }) => sealed.includes(text)),
  );
  const rows = [...rowsOf(same).map((row) => `${row},`), `${first},`, `${second},train`];
  const file = fileOf(rows, "text,category,split");
  const counts = { questionCount: 50, sealedCount: 10, sealedQuestionCount: 9, exposedCount: 1 };

  expect(await datasets.preview(form({ file, datasetId }))).toMatchObject(counts);
  const saved = await datasets.save(form({ file, datasetId }));
  expect((await datasets.get(saved)).latest).toMatchObject(counts);
  expect(await team.sealedIn(saved)).toContain(polite(sealed[0]));
  expect(await team.sealedIn(saved)).not.toContain(sealed[1]);
  const { sizes, questions } = await team.plan(saved);
  expect([sizes.sealed, questions.sealed]).toEqual([10, 9]);
});
