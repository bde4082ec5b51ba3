import { type Case, filesOfCase } from "@whetstone/core";
import { writeZip } from "@whetstone/formats/package";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { digestOf, loadCases } from "./cases";
import { datasetFile } from "./files";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const CASES = `
cases:
  - id: sum
    prompt: Add up the orders.
    files: [fixtures, { path: copy.csv, from: fixtures/orders.csv }]
    setup: git init -q
    replies: [Go ahead.]
    allowed_tools: []
    mocks: [{ name: rates, description: Gives rates., result: "1.1" }]
    env: { MONTH: March }
    max_turns: 3
    checks: [{ type: command, run: sh check.sh, files: [check.sh] }]
`;
const FILES = {
  "suite/cases.yaml": CASES,
  "suite/fixtures/orders.csv": "1\n",
  "suite/fixtures/logo.png": "\0",
  "suite/check.sh": "true",
  "suite/unused.txt": "a",
};

const zipOf = (files: Record<string, string>) =>
  new File(
    [writeZip(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })))],
    "suite.zip",
  );

async function imported() {
  const { caller, actor } = await server.signUp();
  const { workspaceId } = actor;
  const saved = await caller.datasets.save(form({ file: zipOf(FILES), name: "Orders" }));
  const casesOf = ({ datasetVersionId }: typeof saved) =>
    loadCases(server.app.db, workspaceId, datasetVersionId);
  const [first] = (await casesOf(saved)) as [Case];
  const edit = (changed: object) =>
    caller.cases.save({
      ...saved,
      edit: [{ caseId: "sum", digest: digestOf(first), content: { ...first, ...changed } }],
    });
  const stored = () => server.app.db.datasetFile.count({ where: { workspaceId } });
  return { caller, workspaceId, saved, first, casesOf, edit, stored };
}

it("stores each attached file once, keeps them through an edit, exports them, and deletes them with the dataset", async () => {
  const { caller, workspaceId, saved, first, casesOf, edit, stored } = await imported();
  const [copy, logo] = filesOfCase(first).map(({ hash }) => hash) as [string, string];
  expect(await stored()).toBe(3);
  expect(
    Buffer.from(await datasetFile(server.app.db, workspaceId, saved.datasetVersionId, copy)).toString(),
  ).toBe("1\n");
  expect(await caller.cases.file({ ...saved, hash: logo })).toMatchObject({ text: null });

  const added = await caller.cases.addFile(form({ datasetId: saved.datasetId, file: new File(["2"], "a") }));
  const edited = await edit({
    input: "Total them.",
    files: [...(first.files ?? []), { ...added, path: "./a.txt" }],
  });
  const cases = await casesOf(edited);
  expect(cases).toEqual([
    { ...first, input: "Total them.", files: [{ ...added, path: "a.txt" }, ...(first.files ?? [])] },
  ]);

  const { fileName, text } = await caller.cases.export({ ...edited, format: "csv" });
  const again = await caller.datasets.save(
    form({ file: new File([Buffer.from(text, "base64")], fileName), datasetId: saved.datasetId }),
  );
  expect([fileName, await casesOf(again), await stored()]).toEqual(["Orders-v2.zip", cases, 4]);

  await caller.deletion.dataset.delete({ datasetId: saved.datasetId });
  expect(await stored()).toBe(0);
});

it("refuses a file that the dataset lacks or that would land in the skill's place, and shows none to another workspace", async () => {
  const { saved, first, edit } = await imported();
  const [file] = filesOfCase(first);
  await expect(edit({ files: [{ ...file, hash: "0".repeat(64) }] })).rejects.toThrow(
    "does not have the file",
  );
  await expect(edit({ files: [{ ...file, path: ".skills/a" }] })).rejects.toThrow("kept for the skill");
  const { caller } = await server.signUp();
  await expect(caller.cases.file({ ...saved, hash: file?.hash ?? "" })).rejects.toThrow("file");
});

it("asks which dataset to import when a zip holds several", async () => {
  const { datasets } = (await server.signUp()).caller;
  const file = zipOf({
    ...FILES,
    "suite/evals/evals.json": '[{"prompt": "Hi", "expectations": ["Greets."]}]',
  });
  const suites = ["suite/cases.yaml", "suite/evals/evals.json"];
  expect(await datasets.preview(form({ file }))).toMatchObject({ archive: { suites }, fileCount: 3 });
  await expect(datasets.save(form({ file, name: "a" }))).rejects.toThrow(suites.join(", "));
  expect(await datasets.preview(form({ file, suite: suites[1] }))).toMatchObject({
    fileCount: 0,
    caseCount: 1,
  });
});
