import { inputKey } from "@whetstone/core";
import { expect, it } from "vitest";

import { form } from "../uploads/testing/form";
import { findCopiesAfterUpgrade } from "./find-copies";
import { restore } from "./testing/restore";
import { findRun, finishRun } from "./testing/server";

/** The run of 0.1.0's database that was stopped before its verdict. */
const AUTO = 3;

it("leaves a sealed case with an unsealed copy out of the dataset's count and a stopped run's verdict", async () => {
  const untouched = await restore("0.1.0");
  const run = await findRun(untouched.app, AUTO);
  const split = (use: string) =>
    untouched.app.db.runCase.findMany({ where: { runId: run.id, use }, orderBy: { position: "asc" } });
  const [sealed, [trained]] = [await split("sealed"), await split("train")];
  const where = { versionId: run.datasetVersionId, caseId: sealed[0].caseId };
  const { input, details } = await untouched.app.db.case.findFirstOrThrow({ where });
  const copy = `Hello, ${input}`;
  const reworded = `"inputKey" = '${inputKey({ input: copy })}'`;

  const { app, caller } = await restore(
    "0.1.0",
    `UPDATE "Case" SET input = $$${copy}$$, details = $$${JSON.stringify(details)}$$, ${reworded}
      WHERE "versionId" = '${run.datasetVersionId}' AND "caseId" = '${trained.caseId}'`,
    `UPDATE "RunCase" SET ${reworded} WHERE "runId" = '${run.id}' AND "caseId" = '${trained.caseId}'`,
  );
  const versions = (await caller.datasets.list({})).items.flatMap((dataset) => dataset.versions);
  const version = versions.find(({ id }) => id === run.datasetVersionId);
  expect(version).toMatchObject({ sealedCount: sealed.length - 1, exposedCount: 1 });
  expect(version.questionCount).toBe(version.caseCount - 1);

  await finishRun(app, AUTO);

  expect((await caller.runs.get({ runNumber: AUTO })).paired.cases).toBe(sealed.length - 1);
  expect(await app.db.call.count({ where: { runId: run.id, caseId: sealed[0].caseId } })).toBe(0);
  expect(await app.db.runCase.count({ where: { runId: run.id, use: "sealed" } })).toBe(sealed.length);
});

it("carries over the openings of deleted runs, and keeps them when the cases come back under another name", async () => {
  const { app, caller } = await restore("0.1.0", `UPDATE "Dataset" SET "deletedOpenings" = 2`);
  const { datasetVersionId } = await findRun(app, AUTO);
  const { items } = await caller.datasets.list({});
  const { openings } = items.find(({ versions }) => versions.some(({ id }) => id === datasetVersionId));
  expect(openings).toBe(2);

  const { text } = await caller.cases.export({ datasetVersionId, format: "csv" });
  const saved = await caller.datasets.save(form({ name: "again", file: new File([text], "again.csv") }));
  expect((await caller.datasets.get(saved)).openings).toBe(2);
});

it("counts the questions of every stored version when a server starts", async () => {
  const { app } = await restore("0.1.0");
  await findCopiesAfterUpgrade(app);

  const versions = await app.db.datasetVersion.findMany();
  expect(versions.map(({ questionCount }) => questionCount)).toEqual(
    versions.map(({ caseCount }) => caseCount),
  );
});
