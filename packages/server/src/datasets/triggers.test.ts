import { triggerJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { csvFile, messages } from "./testing/files";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const newCaller = async () => (await server.signUp()).caller;
const queries = (...more: string[]) => csvFile([triggerJob().csv.trim(), ...more], "queries.csv");

it("previews, saves and plans a trigger set alike", async () => {
  const { datasets, runs } = await newCaller();
  const preview = await datasets.preview(form({ file: queries() }));
  const counts = {
    caseCount: 40,
    runnableCount: 40,
    shouldTriggerCount: 24,
    sealedCount: 0,
    inFolds: true,
    grader: null,
  };
  expect(preview).toMatchObject({ ...counts, kind: "trigger", problem: null });
  expect(preview.rows.map(({ parsed }) => parsed?.shouldTrigger)).toEqual(
    triggerJob().queries.map(({ shouldTrigger }) => shouldTrigger),
  );

  const { datasetId, datasetVersionId } = await datasets.save(form({ name: "set", file: queries() }));
  expect(await datasets.get({ datasetId })).toMatchObject({ kind: "trigger", latest: counts });
  const { items } = await datasets.cases({ datasetVersionId });
  expect(items.map(({ sealed }) => sealed)).toEqual(preview.rows.map(({ parsed }) => parsed?.sealed));
  const { sizes } = await runs.plan({ datasetVersionId, method: "rewrite" });
  expect(sizes).toEqual({ ...preview.split, measured: 0 });
});

it("finds queries by label and by text", async () => {
  const { datasets } = await newCaller();
  const { datasetVersionId } = await datasets.save(form({ name: "set", file: queries() }));
  const found = async (filter) => (await datasets.cases({ datasetVersionId, ...filter })).total;
  expect(await found({ shouldTrigger: true })).toBe(24);
  expect(await found({ shouldTrigger: false })).toBe(16);
  expect(await found({ search: "sdk" })).toBe(6);
  expect(await found({ search: "sdk", shouldTrigger: false })).toBe(2);
});

it("names the line of a label that is neither yes nor no", async () => {
  const { datasets } = await newCaller();
  await expect(datasets.save(form({ name: "set", file: queries("Is it out?,maybe") }))).rejects.toThrow(
    /Line 42: The trigger label .maybe. is not known/,
  );
});

it("imports a set of one class, and says that it can only be measured", async () => {
  const { datasets } = await newCaller();
  expect(
    await datasets.preview(form({ file: csvFile(["query,should_trigger", "a,yes", "b,1"]) })),
  ).toMatchObject({
    problem: null,
    split: null,
    splitProblem: expect.stringContaining("measured but not optimized"),
  });
});

it.each([
  ["task", messages(4), queries(), "This file is a trigger set"],
  ["trigger", queries(), messages(4), "This file holds task cases"],
])("keeps every version of a %s set of that kind", async (_kind, first, other, cause) => {
  const { datasets } = await newCaller();
  const { datasetId } = await datasets.save(form({ name: other.name.replace(".csv", ""), file: first }));
  expect((await datasets.preview(form({ file: other }))).existing).toMatchObject({ sameKind: false });
  expect((await datasets.preview(form({ datasetId, file: other }))).problem).toContain(cause);
  await expect(datasets.save(form({ datasetId, file: other }))).rejects.toThrow(cause);
  expect(await datasets.save(form({ datasetId, file: first }))).toMatchObject({ number: 2 });
});
