import { Prisma } from "@whetstone/db";
import { sha256 } from "@whetstone/formats/package";
import { FAKE_KEY } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { restore } from "../releases/testing/restore";
import { reviewTeam } from "../reviews/testing/team";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { addReceiver } from "../webhooks/testing/receiver";
import { pushingTeam } from "./testing/team";
import { hashContent } from "./versions";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const SKILL = { "SKILL.md": "Refund under $50.\n" };
const OWN = { ".gitignore": "local.json\n", "notes.md": "Notes.\n" };
const STRAYS = {
  ".envrc": "A=hunter2",
  "evals/a.json": "[1]",
  "evals/b.json": "[2]",
  "local.json": "swordfish",
};

/** A team whose first version is as release 0.1.0 stored it, with every file of its folder. */
async function storedUnscreened(texts: Record<string, string>) {
  const { db } = test.app;
  const team = await pushingTeam(test, SKILL);
  const { workspaceId, skillId, firstId: id } = team;
  const files = [];
  for (const [path, text] of Object.entries(texts).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const bytes = Buffer.from(text);
    await db.skillFile.create({ data: { workspaceId, skillId, hash: sha256(bytes), bytes } });
    files.push({ path, hash: sha256(bytes), size: bytes.length, executable: false });
  }
  const contentHash = hashContent(Buffer.from(SKILL["SKILL.md"]), null, files);
  await db.skillVersion.update({ where: { id }, data: { files, contentHash, strays: Prisma.DbNull } });
  const stored = async () =>
    (await db.skillFile.findMany({ where: { skillId } }))
      .map(({ bytes }) => Buffer.from(bytes).toString())
      .sort();
  return { ...team, contentHash, stored };
}

it("keeps a stored version's bytes, and tells an admin what it holds", async () => {
  const more = { "credentials.json": "{}", "run.py": `import os\nKEY = "${FAKE_KEY}"\n` };
  const { author, reviewer, skillId, pull } = await storedUnscreened({ ...OWN, ...STRAYS, ...more });
  const found = await author.skills.findings({});

  expect(found).toMatchObject([{ skillId, name: "desk" }]);
  expect(found[0]?.findings).toMatchObject([
    { path: ".envrc", reason: "env", versions: [1], inLive: true },
    { path: "credentials.json", reason: "name" },
    { path: "evals/", reason: "suite" },
    { path: "local.json", reason: "ignored" },
    { path: "run.py", reason: "key", key: { line: 2 } },
  ]);
  expect(JSON.stringify(found)).not.toContain(FAKE_KEY);
  expect((await pull()).paths).toHaveLength(9);
  await expect(reviewer.skills.findings({})).rejects.toThrow("admin role");
});

it("tells webhooks when files leave the live version", async () => {
  const { author, skillId } = await storedUnscreened({ ...OWN, ...STRAYS });
  const { news } = await addReceiver(test, author);
  await author.skills.purge({ skillId, paths: [".envrc"] });
  expect(await news()).toMatchObject([
    { type: "skill.live_changed", data: { cause: "purge", to_version: 1 } },
  ]);
});

it("passes none of them on to an edit or a lone SKILL.md, and finds such a version as a push's parent", async () => {
  const { author, skillId, firstId, push, pull } = await storedUnscreened({ ...OWN, ...STRAYS });
  expect((await author.skills.version({ skillVersionId: firstId })).passedOn.warnings).toHaveLength(3);
  await author.skills.addVersion(form({ skillId, text: "Edited.\n" }));
  await push({ "SKILL.md": "Alone.\n" }, { keepFiles: "true" });

  for (const version of [2, 3])
    expect((await pull(version)).paths).toEqual(["SKILL.md", ...Object.keys(OWN)]);
  expect(await push({ ...SKILL, ...OWN, ...STRAYS })).toMatchObject({ number: 4, parent: 1 });
});

it("deletes the bytes, keeps the number and the hash, marks the version and records who did it", async () => {
  const { author, skillId, contentHash, get, pull, push, stored } = await storedUnscreened({
    ...OWN,
    ...STRAYS,
  });
  const etag = (await get()).headers.get("etag");
  const purge = (...paths: string[]) => author.skills.purge({ skillId, paths });

  expect(await purge(".envrc", "evals/", "local.json", "notes.md")).toEqual({ versions: [1] });
  expect(await stored()).toEqual(Object.values(OWN).sort());
  expect(await pull()).toMatchObject({
    ...{ version: 1, content_hash: contentHash, purged: Object.keys(STRAYS) },
    paths: ["SKILL.md", ...Object.keys(OWN)],
  });
  expect((await get("", { "if-none-match": etag })).status).toBe(200);
  expect((await author.skills.get({ skillId })).live).toMatchObject({ purged: true });
  expect(await author.skills.findings({})).toEqual([]);
  expect(
    await test.app.db.auditEvent.findMany({ where: { targetId: skillId, action: "skill.purge" } }),
  ).toMatchObject([{ details: { paths: [".envrc", "evals/", "local.json"], versions: [1] } }]);
  await expect(purge(".envrc")).rejects.toThrow("any more");
  // The folder that it came from is still that version.
  expect(await push({ ...SKILL, ...OWN, ...STRAYS })).toMatchObject({
    number: 1,
    created: false,
    live: true,
  });
});

it("purges a script with a key from the versions and reviews that have it, and spares the mended one", async () => {
  const { author, skillId, firstId, propose, see, approve, pull, stored } = await storedUnscreened({
    "run.py": `${FAKE_KEY}\n`,
  });
  const mended = await propose({ ...SKILL, "run.py": "os.environ\n" });
  await author.reviews.comment({ ...mended, edit: 1, text: "Good." });
  const edit = await author.skills.addVersion(form({ skillId, skillVersionId: firstId, text: "Edited.\n" }));
  const edited = await author.reviews.request({ skillVersionId: edit.skillVersionId });

  expect(await author.skills.purge({ skillId, paths: ["run.py"] })).toEqual({ versions: [1, 3] });
  expect(await stored()).toEqual(["os.environ\n"]);
  expect(JSON.stringify(await test.app.db.review.findMany({ where: { skillId } }))).not.toContain(FAKE_KEY);
  expect(await see(edited)).toMatchObject({ edits: [{ path: "SKILL.md" }], version: { number: 3 } });
  await approve(mended);
  expect((await pull()).bytes["run.py"]).toEqual(Buffer.from("os.environ\n"));
});

it("stops listing a doubtful file that an admin keeps, but not an environment file", async () => {
  const { author, skillId, pull } = await storedUnscreened({
    ...OWN,
    ".envrc": "A=1",
    "local.json": "[]",
    "secrets.yaml": "a: b",
  });
  for (const path of [".envrc", "local.json", "secrets.yaml", "secrets.yaml"])
    await author.skills.keep({ skillId, path });

  expect((await author.skills.findings({}))[0]?.findings).toMatchObject([
    { path: ".envrc", keepable: false },
  ]);
  expect(await test.app.db.auditEvent.count({ where: { targetId: skillId, action: "skill.keep" } })).toBe(2);
  await author.skills.addVersion(form({ skillId, text: "Edited.\n" }));
  expect((await pull(2)).paths).toEqual(["SKILL.md", ".gitignore", "local.json", "notes.md", "secrets.yaml"]);
});

it("saves a run's best without such files, and with its guidance's own line ends", async () => {
  const { author, firstId, skillId, start } = await reviewTeam(test);
  const guidance = "\uFEFFBe brief.\r\nBe kind.\r\n";
  const files = [{ path: ".envrc", hash: "gone", size: 1, executable: false }];
  await test.app.db.skillVersion.update({
    where: { id: firstId },
    data: { files, guidance, strays: Prisma.DbNull },
  });
  const run = await start();
  await run.finish();
  const { skillVersionId: id } = await author.runs.saveBest(run);

  const saved = await test.app.db.skillVersion.findFirstOrThrow({ where: { id, skillId } });
  expect(saved).toMatchObject({ number: 2, files: [], guidance });
});

it("says where SKILL.md holds a key, and does not purge that file", async () => {
  const { author, skillId, firstId: id } = await storedUnscreened({});
  await test.app.db.skillVersion.update({ where: { id }, data: { bytes: Buffer.from(FAKE_KEY) } });

  expect((await author.skills.findings({ skillId }))[0]?.findings).toMatchObject([
    { path: "SKILL.md", purgeable: false },
  ]);
  await expect(author.skills.purge({ skillId, paths: ["SKILL.md"] })).rejects.toThrow("No version holds");
});

it("finds and purges a file in a database that 0.1.0 left, and knows which reviews a push opened", async () => {
  const { app, caller } = await restore(
    "0.1.0",
    `UPDATE "SkillVersion" SET files = jsonb_set(files, '{0,path}', '"a.env"') WHERE files <> '[]'`,
    `UPDATE "Review" SET "requestedByName" = 'API key "CI" of Admin' WHERE number = 1`,
  );
  const [found] = await caller.skills.findings({});
  expect(found?.findings).toMatchObject([{ path: "a.env", inLive: true }]);
  await caller.skills.purge({ skillId: found?.skillId ?? "", paths: ["a.env"] });
  expect(await caller.skills.findings({})).toEqual([]);

  const reviews = await app.db.review.findMany();
  for (const { number, pushed } of reviews) {
    expect(pushed).toBe(number === 1);
    await caller.reviews.get({ reviewNumber: number });
  }
});
