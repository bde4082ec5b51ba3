import { readDataset } from "@whetstone/formats";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { loadCases } from "./cases";
import { csvFile, messages } from "./testing/files";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const newDatasets = async () => (await server.signUp()).caller.datasets;
const jsonLines = (rows: unknown[]) =>
  new File([rows.map((row) => JSON.stringify(row)).join("\n")], "a.jsonl");

it("previews counts, checks and the split without saving", async () => {
  const datasets = await newDatasets();
  const preview = await datasets.preview(form({ file: messages(200) }));

  expect(preview).toMatchObject({
    problem: null,
    grader: "label",
    caseCount: 200,
    labelCount: 4,
    sealedCount: 40,
    split: { train: 80, validation: 80, sealed: 40 },
    suggestedName: "messages",
  });
  expect(preview.rows).toHaveLength(100);
  expect(preview.rows[1]?.parsed?.checks).toEqual([{ grader: "label", oneOf: ["topic_1"] }]);
  expect(preview).not.toHaveProperty("cases");
  expect((await datasets.list()).items).toEqual([]);
});

it("counts a version's sealed cases afresh once a later version has added marks", async () => {
  const datasets = await newDatasets();
  const { datasetId, datasetVersionId } = await datasets.save(form({ name: "grows", file: messages(25) }));
  const sealedInFirst = async () => [
    (await datasets.get({ datasetId })).versions.at(-1).sealedCount,
    (await datasets.cases({ datasetVersionId })).items.filter(({ sealed }) => sealed).length,
  ];
  expect(await sealedInFirst()).toEqual([0, 0]);

  const later = await datasets.save(form({ datasetId, file: messages(160) }));
  const { items } = await datasets.cases({ datasetVersionId: later.datasetVersionId, limit: 25 });
  const marked = items.filter(({ sealed }) => sealed).length;
  expect(marked).toBeGreaterThan(0);
  expect(await sealedInFirst()).toEqual([marked, marked]);
});

it("loads the cases that the reader gave, in order, across chunks", async () => {
  const { actor, caller } = await server.signUp();
  const odd = {
    input: 'NULL, {"a"} \\ café 🙂\nnext',
    required_terms: ["red, not blue", "0071"],
    id: "NULL",
  };
  const rest = Array.from({ length: 5200 }, (_, n) => ({
    id: `c${n}`,
    input: `Ask ${n}`,
    required_terms: ["x"],
  }));
  const file = jsonLines([odd, ...rest]);
  const { datasetVersionId } = await caller.datasets.save(form({ file, name: "big" }));

  const loaded = await loadCases(server.app.db, actor.workspaceId, datasetVersionId);
  expect(loaded[0]).toMatchObject({ id: "NULL", input: odd.input });
  expect(loaded).toEqual(readDataset(new Uint8Array(await file.arrayBuffer())).cases);
  expect(await loadCases(server.app.db, "another workspace", datasetVersionId)).toEqual([]);
});

it("follows a person's mapping and grader", async () => {
  const datasets = await newDatasets();
  const file = csvFile(["ask,gold", "Capital of France?,Paris", "Capital of Peru?,Lima"]);
  expect((await datasets.preview(form({ file }))).problem).not.toBeNull();
  await expect(datasets.save(form({ file, name: "capitals" }))).rejects.toMatchObject({
    code: "BAD_REQUEST",
  });

  const mapping = JSON.stringify({ ask: "input", gold: "expected" });
  const saved = await datasets.save(form({ file, name: "capitals", mapping, grader: "exact" }));
  expect((await datasets.cases(saved)).items[1]).toMatchObject({
    input: "Capital of Peru?",
    checks: [{ grader: "exact", oneOf: ["Lima"] }],
  });
  expect((await datasets.get(saved)).latest).toMatchObject({ grader: "exact", runnableCount: 2 });
});

it("saves a file as a person says to read it", async () => {
  const datasets = await newDatasets();
  const file = csvFile(["a,b;c", "d,e;f"]);
  const mapping = JSON.stringify({ "Column 1": "input", "Column 2": "expectations" });
  const fields = { file, mapping, format: "csv", encoding: "utf-8", separator: "semicolon", headerLine: "0" };
  expect(await datasets.preview(form(fields))).toMatchObject({
    caseCount: 2,
    judgedCount: 2,
    splitProblem: null,
  });
  const saved = await datasets.save(form({ ...fields, name: "a" }));
  expect((await datasets.cases(saved)).items.map(({ input }) => input)).toEqual(["a,b", "d,e"]);
});

it("saves nothing while there are bad rows, until they are skipped", async () => {
  const datasets = await newDatasets();
  const rows = ['{"input":"a","expected":"b"}', '{"input": oops}', '{"input":"c","expected":"d"}'];
  const fields = { file: new File([rows.join("\n")], "a.jsonl"), name: "a" };

  await expect(datasets.save(form({ ...fields, skipBadRows: "false" }))).rejects.toThrow("Line 2");
  expect((await datasets.list()).items).toEqual([]);
  const { latest } = await datasets.get(await datasets.save(form({ ...fields, skipBadRows: "true" })));
  expect(latest.caseCount).toBe(2);
  expect(latest.warnings).toContainEqual(expect.objectContaining({ code: "skipped-rows", lines: [2] }));
});

it.each([
  ["a skill", { file: new File(["---\nname: a\ndescription: b\n---\nGo."], "SKILL.md") }, "like a skill"],
  ["no file", {}, "no file"],
  ["a blank name", { file: messages(3), name: " " }, "no name"],
  ["NUL in the name", { file: messages(3), name: "a\0" }, "NUL"],
  ["a mapping that is not JSON", { file: messages(3), mapping: "{" }, "The mapping must"],
  ["a header line that is no number", { file: messages(3), headerLine: "-1" }, "The header line must"],
  ["an unknown role", { file: messages(3), mapping: '{"input":"boss"}' }, "The mapping must"],
])("refuses %s with its cause", async (_what, fields, cause) => {
  await expect((await newDatasets()).save(form({ name: "set", ...fields }))).rejects.toMatchObject({
    code: "BAD_REQUEST",
    message: expect.stringContaining(cause),
  });
});

it("stores NUL and half a surrogate pair, wherever a file has them", async () => {
  const datasets = await newDatasets();
  const row = (n: number) => ({
    id: `i\0${n}`,
    input: `a\0${n}\ud800`,
    expected: `b\0${n % 2}`,
    "c\0\ud800": 1,
  });
  const file = new File([jsonLines([0, 1, 2, 3].map(row))], "a\0.jsonl");

  expect((await datasets.preview(form({ file }))).caseCount).toBe(4);
  const saved = await datasets.save(form({ file, name: "odd" }));
  expect((await datasets.cases({ ...saved, search: "a\u00001" })).items).toMatchObject([
    { input: "a\uFFFD1\uFFFD" },
  ]);
});

it("numbers versions that race, audits each, and refuses a taken name", async () => {
  const datasets = await newDatasets();
  const { datasetId } = await datasets.save(form({ file: messages(40), name: "messages" }));
  const saves = await Promise.all(
    [50, 60, 70].map((n) => datasets.save(form({ file: messages(n), datasetId }))),
  );

  expect(saves.map(({ number }) => number).sort()).toEqual([2, 3, 4]);
  const events = await server.app.db.auditEvent.findMany({
    where: { targetId: datasetId },
    orderBy: { id: "asc" },
  });
  expect(events.map(({ action }) => action)).toEqual([
    "dataset.create",
    ...Array(3).fill("dataset.add-version"),
  ]);
  expect((await datasets.preview(form({ file: messages(3) }))).existing?.id).toBe(datasetId);
  await expect(datasets.save(form({ file: messages(3), name: "messages" }))).rejects.toMatchObject({
    code: "CONFLICT",
  });
});

it("pages the cases that match a search, both ways", async () => {
  const datasets = await newDatasets();
  const saved = await datasets.save(form({ file: messages(40), name: "a" }));
  const page = (from: number) => datasets.cases({ ...saved, search: "TOPIC_1", from, limit: 4 });

  expect(await page(0)).toMatchObject({ total: 10, before: 0, previous: null, next: 17 });
  expect((await page(17)).items.map(({ position }) => position)).toEqual([17, 21, 25, 29]);
  expect(await page(33)).toMatchObject({ before: 8, previous: 17, next: null });
});

it("searches for the text itself, and not the names of graders", async () => {
  const datasets = await newDatasets();
  const file = csvFile(["input,expected", "100% sure,yes", "a_b,yes", "a\\b,no", "axb,no"]);
  const saved = await datasets.save(form({ file, name: "a" }));
  const find = async (search: string) =>
    (await datasets.cases({ ...saved, search })).items.map(({ id }) => id);

  expect(await Promise.all(["%", "a_b", "\\", "label"].map(find))).toEqual([["1"], ["2"], ["3"], []]);
});

it("searches in any letter case, and takes no text for a pattern", async () => {
  const datasets = await newDatasets();
  const file = csvFile(["input,expected", "Café (open?),Élan", "Cafe open,no"]);
  const saved = await datasets.save(form({ file, name: "a" }));
  const totals = ["CAFÉ", "élan", "(open?", "caf.", "***"].map(
    async (search) => (await datasets.cases({ ...saved, search })).total,
  );
  expect(await Promise.all(totals)).toEqual([1, 1, 1, 0, 0]);
});

it("warns before a new version changes the grader", async () => {
  const datasets = await newDatasets();
  const file = csvFile(["input,expected", "a,first", "b,second"]);
  const { datasetId } = await datasets.save(form({ file, name: "a", grader: "exact" }));
  const warnings = async (fields) => (await datasets.preview(form({ file, datasetId, ...fields }))).warnings;

  expect(await warnings({})).toEqual([
    { code: "grader-changed", message: expect.stringMatching(/exact.*terms/) },
  ]);
  expect(await warnings({ grader: "exact" })).toEqual([]);
});

it("pages datasets by name", async () => {
  const datasets = await newDatasets();
  for (const name of ["c", "a", "b"]) await datasets.save(form({ file: messages(3), name }));

  const first = await datasets.list({ limit: 2 });
  const second = await datasets.list({ limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(["a", "b", "c"]);
  expect(second.nextCursor).toBeNull();
});
