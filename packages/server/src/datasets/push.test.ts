import { writeZip } from "@whetstone/formats/package";
import { afterAll, beforeAll, expect, it } from "vitest";

import { findVersion } from "../reviews/version";
import { findWithheld } from "../runs/folder";
import { zipOf } from "../skills/testing/team";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const SKILL = "---\nname: mail\ndescription: Sorts mail.\n---\nCompare with answer.txt.\n";
const [FIRST, SECOND] = ["a".repeat(40), "b".repeat(40)];
const jsonl = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join("\n");
const casesFile = (count: number, from = 0, more = {}) =>
  new File(
    [
      jsonl(
        Array.from({ length: count }, (_, at) => ({
          input: `Letter ${from + at}`,
          expected: "bills",
          ...more,
        })),
      ),
    ],
    "cases.jsonl",
  );

async function team() {
  const { caller, actor } = await test.signUp();
  const pushSkill = (fields = {}, files = {}) =>
    caller.skills.push(form({ name: "mail", file: zipOf({ "SKILL.md": SKILL, ...files }), ...fields }));
  const { skillId } = await pushSkill();
  const push = (file: File, fields = {}) =>
    caller.remote.pushSuite(form({ skillId, file, suitePath: "evals/cases.jsonl", ...fields }));
  return { caller, actor, skillId, pushSkill, push };
}

it("makes a version only of a change, follows a moved suite, and keeps what is sealed", async () => {
  const { caller, skillId, push } = await team();
  const { datasetId } = await push(casesFile(160), { commit: FIRST, dirty: true });
  const marks = async () =>
    (await test.app.db.sealedMark.findMany({ where: { datasetId } })).map(({ inputKey }) => inputKey);
  const sealed = await marks();
  expect(sealed).toHaveLength(32);
  expect(await push(casesFile(160), { commit: SECOND })).toMatchObject({ number: 1, created: false });
  expect((await caller.datasets.get({ datasetId })).latest).toMatchObject({ commit: SECOND, dirty: false });

  const moved = { suitePath: "tests/cases.jsonl", suitePaths: ["tests/cases.jsonl"] };
  expect(await push(casesFile(170), moved)).toMatchObject({ datasetId, number: 2, created: true });
  expect(await marks()).toEqual(expect.arrayContaining(sealed));
  // A change that is undone must become the latest again.
  expect(await push(casesFile(160), moved)).toMatchObject({ datasetId, number: 3 });
  // Other cases under another path are another suite, though the first is gone.
  await push(casesFile(5, 500), { suitePath: "other.jsonl", suitePaths: ["other.jsonl"] });
  expect(await caller.datasets.ofSkill({ skillId })).toMatchObject([
    { name: "mail: evals/cases.jsonl", caseCount: 160 },
    { name: "mail: other.jsonl", caseCount: 5 },
  ]);
});

it("leaves alone a person's dataset, edits and link, and a run adds no version to a suite", async () => {
  const { caller, skillId, push } = await team();
  const mine = await caller.datasets.save(
    form({ name: "mail: evals/cases.jsonl", file: casesFile(2), skillId }),
  );
  const { datasetId, name } = await push(casesFile(3));
  expect(name).toBe("mail: evals/cases.jsonl (2)");
  expect(await caller.datasets.get(mine)).toMatchObject({ skill: { name: "mail" }, latest: { number: 1 } });

  // Nothing here calls the model, so no server listens at its address.
  const connection = { name: "local", baseUrl: "http://127.0.0.1:9", models: ["target"], concurrency: 1 };
  await caller.connections.create({ ...connection, provider: "compatible" });
  const run = { method: null, targets: ["compatible/target"] };
  const stage = (file: File) =>
    caller.remote.stage(
      form({ name: "mail", skill: zipOf({ "SKILL.md": SKILL }), datasetName: "mail/cases", file, run }),
    );
  expect((await stage(casesFile(3))).dataset).toMatchObject({ name, created: false });
  expect((await stage(casesFile(3, 0, { tags: "new" }))).dataset).toMatchObject({ name: "mail/cases" });

  await caller.cases.save({
    datasetId,
    add: [{ input: "Mine", checks: [{ grader: "exact", oneOf: ["x"] }] }],
  });
  await caller.datasets.link({ datasetId, skillId: null });
  expect(await push(casesFile(3))).toMatchObject({ created: false, warnings: [] });
  expect(await push(casesFile(4))).toMatchObject({
    number: 3,
    warnings: [expect.stringContaining("Version 2")],
  });
  expect((await caller.datasets.get({ datasetId })).skill).toBeNull();
});

it("links a suite again when its skill was deleted, and gives a version its first clean commit", async () => {
  const { caller, skillId: old, push, pushSkill } = await team();
  const { datasetId } = await push(casesFile(3));
  await caller.deletion.skill.delete({ skillId: old });
  const { skillId } = await pushSkill({ commit: FIRST, dirty: true });
  expect(await push(casesFile(3), { skillId })).toMatchObject({ datasetId, created: false });
  expect((await caller.datasets.get({ datasetId })).skill?.id).toBe(skillId);

  const latest = async () => (await caller.skills.get({ skillId })).latest;
  expect(await latest()).toMatchObject({ commit: FIRST, dirty: true });
  await pushSkill({ commit: SECOND });
  await pushSkill({ commit: "c".repeat(40) });
  expect(await latest()).toMatchObject({ number: 1, commit: SECOND, dirty: false });
});

it("keeps the files of every suite from an agent, whichever dataset is run", async () => {
  const { actor, push, pushSkill } = await team();
  const check = { type: "command", run: "sh check.sh", files: ["check.sh", "answer.txt"] };
  const files = {
    "check.sh": "grep 42 out",
    "answer.txt": "42",
    "data/in.txt": "6 x 7",
    "references/how.md": "How.",
  };
  const suite = jsonl([{ input: "Work it out.", files: ["data/in.txt"], checks: [check] }]);
  const { skillVersionId } = await pushSkill({}, { ...files, "evals/cases.jsonl": suite });
  const version = await findVersion(test.app.db, actor.workspaceId, skillVersionId);
  // SKILL.md names answer.txt, so it stays in the version.
  expect(version.files.map(({ path }) => path)).toEqual(["answer.txt", "references/how.md"]);

  const entries = Object.entries({ ...files, "cases.jsonl": suite }).map(([path, text]) => ({
    path,
    bytes: Buffer.from(text),
  }));
  await push(new File([writeZip(entries)], "suite.zip"));
  expect(await findWithheld(test.app.db, version, [])).toMatchObject([{ path: "answer.txt" }]);
});
