import { inputKey } from "@whetstone/core";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { csvFile, messages } from "./testing/files";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

type Saved = { datasetId: string; datasetVersionId: string };

async function newTeam() {
  const { actor, caller } = await server.signUp();
  const { workspaceId } = actor;
  const { datasets } = caller;
  const { skillVersionId } = await caller.skills.create(form({ text: "Route it.", name: "router" }));
  let runs = 0;

  /** The rows that a run leaves behind. */
  async function recordRun({ datasetVersionId }: Saved, uses: [string, string][], openedSealed = false) {
    const cases = uses.map(([input, use], position) => ({
      workspaceId,
      caseId: `${position}`,
      inputKey: inputKey({ input }),
      use,
      position,
    }));
    const frozen = { config: {}, plan: {}, models: {}, state: {} };
    const ids = { workspaceId, number: ++runs, skillVersionId, datasetVersionId };
    await server.app.db.run.create({ data: { ...ids, ...frozen, openedSealed, cases: { create: cases } } });
  }

  async function sealedInputs(saved: Saved) {
    const { items } = await datasets.cases({ ...saved, limit: 200 });
    return items.filter(({ sealed }) => sealed).map(({ input }) => input);
  }

  const save = (file: File, { datasetId }: Partial<Saved> = {}) =>
    datasets.save(form(datasetId ? { file, datasetId } : { file, name: crypto.randomUUID() }));
  return { datasets, save, recordRun, sealedInputs };
}

const inputs = (count: number) => Array.from({ length: count }, (_, index) => `Message ${index}`);

it.each([
  [150, 0],
  [151, 30],
])("of %i cases, marks %i", async (count, marks) => {
  const { datasets, save } = await newTeam();
  const { datasetId } = await save(messages(count));

  expect(await server.app.db.sealedMark.count({ where: { datasetId } })).toBe(marks);
  expect((await datasets.get({ datasetId })).latest.sealedCount).toBe(marks);
});

it("carries a mark with its input into later versions, however small or reworded", async () => {
  const { save, sealedInputs } = await newTeam();
  const first = await save(messages(160));
  const marked = await sealedInputs(first);
  expect(marked).toHaveLength(32);

  const grown = await sealedInputs(await save(messages(200), first));
  expect(grown).toHaveLength(40);
  expect(grown).toEqual(expect.arrayContaining(marked));

  const shouted = marked[0]?.toUpperCase();
  const tiny = await save(csvFile(["input,expected", "Something new,a", `${shouted},b`]), first);
  expect(await sealedInputs(tiny)).toEqual([shouted]);
});

it("gives no mark to an input that a run trained or selected on, in any dataset of the workspace", async () => {
  const { datasets, save, recordRun, sealedInputs } = await newTeam();
  const small = await save(messages(148));
  await recordRun(
    small,
    inputs(148).map((input, index) => [input, index % 2 ? "train" : "validation"]),
  );
  const file = messages(155);
  const preview = await datasets.preview(form({ file, datasetId: small.datasetId }));
  const unused = inputs(155).slice(148);

  expect(preview.sealedCount).toBe(unused.length);
  expect(await sealedInputs(await save(file, small))).toEqual(unused);
  expect(await sealedInputs(await save(file))).toEqual(unused);
});

it("is not held back by inputs that were only measured, or used in another workspace", async () => {
  const [team, other] = [await newTeam(), await newTeam()];
  const all = (use: string) => inputs(160).map((input): [string, string] => [input, use]);
  await team.recordRun(await team.save(messages(3)), all("measured"));
  await other.recordRun(await other.save(messages(3)), all("train"));

  expect(await team.sealedInputs(await team.save(messages(160)))).toHaveLength(32);
});

it("seals what the author chose and its repeats, even when used, but no case that cannot run", async () => {
  const { datasets, save, recordRun, sealedInputs } = await newTeam();
  await recordRun(await save(messages(3)), [["a", "train"]]);
  const file = csvFile(["input,expected,split", "a,x,test", "A,x,train", "b,y,train", "c,,test", "d,y,test"]);
  const saved = await save(file);

  expect(await sealedInputs(saved)).toEqual(["a", "A", "d"]);
  expect((await datasets.preview(form({ file }))).sealedCount).toBe(3);
  expect((await datasets.get(saved)).latest).toMatchObject({
    caseCount: 5,
    runnableCount: 4,
    sealedCount: 3,
  });
});

it("counts the runs that opened the sealed cases, across versions", async () => {
  const { datasets, save, recordRun } = await newTeam();
  const first = await save(messages(40));
  await recordRun(first, [], true);
  await recordRun(first, [], false);
  await recordRun(await save(messages(50), first), [], true);
  await recordRun(await save(messages(50)), [], true);

  expect((await datasets.get(first)).openings).toBe(2);
});
