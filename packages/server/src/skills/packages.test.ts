import { type PackageFile, readPackage, writeZip } from "@whetstone/formats/package";
import { afterAll, beforeAll, expect, it } from "vitest";

import { handleApi } from "../api/http";
import { createAuth } from "../auth/auth";
import type { Runtime } from "../runtime";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let server: TestApp;
let runtime: Runtime;
beforeAll(async () => {
  server = await createTestApp();
  runtime = { app: server.app, auth: createAuth(server.app, server.app.db) } as Runtime;
});
afterAll(() => server.close());

const NAME = "mail/sorter 100%";
const PATH = `skills/${encodeURIComponent(NAME)}`;
const file = (path: string, text: string, executable?: boolean) => ({
  path,
  bytes: Buffer.from(text),
  executable,
});
const skill = (body: string) =>
  file("SKILL.md", `\uFEFF---\r\nname: ${NAME}\r\ndescription: Sorts.\r\n---\r\n${body}`);
const zip = (...files: PackageFile[]) => new File([writeZip(files)], "mail.skill");
const FIRST = [
  skill("Bills first."),
  file("SKILL.guidance.md", "Be brief.\n"),
  file("logo.png", "\0\x01"),
  file("notes.md", "One."),
  file("scripts/run.sh", "echo", true),
];

async function withPackage() {
  const { caller } = await server.signUp();
  const { skills } = caller;
  const first = await skills.create(form({ file: zip(...FIRST) }));
  const { key } = await caller.apiKeys.create({ name: "CI", role: "viewer" });
  const get = (path: string, headers = {}) =>
    handleApi(
      runtime,
      new Request(`http://127.0.0.1/api/v1/${path}`, {
        headers: { authorization: `Bearer ${key}`, ...headers },
      }),
    );
  const push = (files: PackageFile[], more = {}) =>
    skills.push(form({ name: NAME, file: zip(...files), ...more }));
  return { skills, first, get, push };
}

it("serves the live version, with enough to rebuild every byte", async () => {
  const { get, push } = await withPackage();
  await push([skill("Not approved.")]);
  const body = await (await get(PATH)).json();

  expect(body).toMatchObject({ name: NAME, version: 1, description: "Sorts.", guidance: "Be brief.\n" });
  expect(body.text).toBe(`---\nname: ${NAME}\ndescription: Sorts.\n---\nBills first.`);
  expect(body.files).toMatchObject(
    FIRST.map(({ path, bytes, executable = false }) => ({
      path,
      executable,
      base64: bytes.toString("base64"),
    })),
  );
});

it("answers 304 until another version is live", async () => {
  const { get, push, first } = await withPackage();
  const etag = (await get(PATH)).headers.get("etag");
  const { skillVersionId } = await push([skill("New.")]);

  for (const sent of [etag, `"other", W/${etag}`]) {
    const response = await get(PATH, { "if-none-match": sent });
    expect([response.status, response.headers.get("etag"), await response.text()]).toEqual([304, etag, ""]);
  }
  await server.app.db.skill.update({ where: { id: first.skillId }, data: { liveVersionId: skillVersionId } });
  expect(await (await get(PATH, { "if-none-match": etag })).json()).toMatchObject({ version: 2 });
});

it("gives a lone SKILL.md the live version's files, not those of a later one", async () => {
  const { get, push } = await withPackage();
  await push([skill("Bills first."), file("notes.md", "Not approved.")]);
  await push([skill("Alone.")], { keepFiles: "true" });
  const { files } = await (await get(`${PATH}?version=3`)).json();
  expect(files).toContainEqual(expect.objectContaining({ path: "notes.md", base64: btoa("One.") }));
});

it("takes the live version for the parent of a push that has all its changes", async () => {
  const { get, push, first } = await withPackage();
  const { content_hash: parentHash } = await (await get(PATH)).json();
  const edit = (more: string) =>
    push([skill(`Bills first.\r\n${more}`), ...FIRST.slice(1)], { parentHash, origin: more });
  const { skillVersionId } = await edit("One.\r\n");
  await server.app.db.skill.update({ where: { id: first.skillId }, data: { liveVersionId: skillVersionId } });

  expect(await edit("One.\r\nTwo.\r\n")).toMatchObject({ parent: 2, liveNumber: 2 });
  expect(await edit("Two.\r\n")).toMatchObject({ parent: 1, liveNumber: 2 });
});

it("refuses no key, and names what it cannot find", async () => {
  const { get } = await withPackage();
  for (const authorization of ["", "Bearer wrong"]) {
    expect((await get(PATH, { authorization, "if-none-match": "*" })).status).toBe(401);
  }
  const paths = ["skills/other", "skills/%00%", `${PATH}?version=2`, "runs/1", `${PATH}?version=live`];
  const statuses = await Promise.all(paths.map(async (path) => (await get(path)).status));
  expect(statuses).toEqual([404, 404, 404, 404, 400]);
});

it("carries the other files through an edit, into a zip that uploads as the same version", async () => {
  const { skills, first, get } = await withPackage();
  const edited = await skills.addVersion(form({ skillId: first.skillId, guidance: "Be kind." }));
  const bytes = new Uint8Array(await (await get(`${PATH}/zip?version=2`)).arrayBuffer());

  expect(readPackage(bytes)).toMatchObject({
    guidance: "Be kind.",
    files: FIRST.slice(2).map(({ path }) => ({ path })),
  });
  const again = await skills.addVersion(form({ ...first, file: new File([bytes], "mail.zip") }));
  expect(again).toEqual({ ...edited, created: false });
});

it("pushes under the version that it most resembles, and the same content only once", async () => {
  const { skills, first, push } = await withPackage();
  const parentHash = (await skills.version(first)).contentHash;

  expect(await push([skill("Two.")])).toMatchObject({ number: 2, parent: 1, live: false, created: true });
  expect(await push([skill("Three."), ...FIRST.slice(1)], { parentHash })).toMatchObject({
    number: 3,
    parent: 1,
  });
  expect(await push([skill("Four.")], { parentHash: "unknown" })).toMatchObject({ number: 4, parent: 2 });
  // As from Windows, which marks no file as executable.
  const unmarked = FIRST.map(({ path, bytes }) => ({ path, bytes }));
  expect(await push(unmarked, { parentHash })).toMatchObject({ number: 1, live: true, created: false });
  expect(await push(FIRST.slice(0, 2), { parentHash, keepFiles: "true" })).toMatchObject({ number: 1 });

  const racing = await Promise.all([1, 2, 3].map(() => push([skill("New.")], { name: "new" })));
  expect(racing.map(({ number, created }) => `${number} ${created}`).sort()).toEqual([
    "1 false",
    "1 false",
    "1 true",
  ]);
});

it("lists the files that differ, with the texts of those that are small text", async () => {
  const { skills, first, push } = await withPackage();
  const big = file("big.txt", "a".repeat(300_000));
  const second = await push([
    skill("Two."),
    big,
    file("notes.md", "Two."),
    file("scripts/run.sh", "echo", false),
  ]);

  expect(await skills.fileChanges({ ...second, baselineVersionId: first.skillVersionId })).toMatchObject([
    { path: "big.txt", before: null, after: { size: 300_000 }, texts: null },
    { path: "logo.png", after: null, texts: null },
    { path: "notes.md", texts: { before: "One.", after: "Two." } },
    { path: "scripts/run.sh", before: { executable: true }, after: { executable: false } },
  ]);
});
