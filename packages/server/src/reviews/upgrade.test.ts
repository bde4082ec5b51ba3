import { readFileSync } from "node:fs";

import { createTestDatabase } from "@whetstone/db/testing";
import { loadDump, upgrade } from "@whetstone/db/testing/dump";
import { afterAll, beforeAll, expect, it } from "vitest";

import type { App } from "../app";
import { readFixture } from "../releases/testing/restore";
import { type Caller, callerOf, closeApp, openApp } from "../releases/testing/server";
import { form } from "../uploads/testing/form";
import { TICK_NAMES } from "./checks/checks";

const read = (name: string) =>
  readFileSync(new URL(`./testing/release-0.1.0/${name}`, import.meta.url), "utf8");
const SHOWN = JSON.parse(read("shown.json"));

let database: Awaited<ReturnType<typeof createTestDatabase>>;
let app: App;
let author: Caller;
let second: Caller;

beforeAll(async () => {
  database = await createTestDatabase({ migrated: false });
  const dump = readFixture("0.1.0", "database.sql");
  const start = dump.indexOf("INSERT INTO");
  const end = dump.indexOf("ALTER TABLE ONLY", start);
  const migrations = /INSERT INTO public._prisma_migrations[^;]*;\n/.exec(dump)[0];
  await loadDump(database.url, dump.slice(0, start) + migrations + read("rows.sql") + dump.slice(end));
  await upgrade(database.url);
  app = openApp(database.url, "a-secret-that-only-fixtures-use-0123456789");
  [author, second] = [await callerOf(app, "author@example.com"), await callerOf(app, "second@example.com")];
});
afterAll(() => closeApp(app).then(database.drop));

const idOf = (title: string) => ({ reviewNumber: SHOWN.find((one) => one.title === title).number });
const open = (title: string) => author.reviews.get(idOf(title));

it.each(SHOWN)("opens the review “$title” with its text, comments and history", async (shown) => {
  const { state, contentHash, texts, comments, happenings } = await open(shown.title);
  expect({
    ...{ state, contentHash, text: texts.skill },
    comments: comments.map(({ text }) => text),
    happenings: happenings.map(({ change, kind }) => change ?? kind),
  }).toEqual({ ...shown, number: undefined, title: undefined, approvedBy: undefined });
});

it("shows on its cards the text that nobody wrote, where the earlier cards showed other text", async () => {
  expect((await open("garbled")).edits).toMatchObject([
    { before: "Refund orders under $50.\n", after: "Refund orders under $500 under $50.\n" },
    { before: "Be polite.\n", after: "Do not Be polite.\n" },
  ]);
  expect((await open("touched up")).edits).toMatchObject([{ after: "Never Escalate fraud to Bob.\n" }]);
});

it.each([
  ["partly approved", ["First"]],
  ["unticked", ["First"]],
  ["touched up", []],
  ["adjacent", []],
  ["other files", []],
])("keeps the approvals of “%s” only if its cards are the same", async (title, given) => {
  expect(await open(title)).toMatchObject({ approvals: { given }, redrawn: given.length === 0 });
});

it("keeps a thread on its lines, and shows an unticked edit with its thread", async () => {
  const { edits, earlier, comments } = await open("unticked");
  expect(edits).toMatchObject([{ after: "Ask for the order number.\n" }]);
  expect(comments).toMatchObject([{ edit: 1 }, { edit: null, thread: 2 }]);
  expect(earlier).toMatchObject([
    { after: "\nOffer a voucher.\n", thread: 2, sources: [{ kind: "untick" }], inText: false },
  ]);
  expect((await open("rejected")).earlier).toMatchObject([{ after: "\nHang up.\n", thread: 1 }]);
});

it("keeps a stale review's request for changes", async () => {
  expect(await open("stale")).toMatchObject({
    status: "changesRequested",
    requests: [{ note: "Say which name." }],
  });
});

it("does not credit the approval of someone who had left", async () => {
  const { skill, approvals } = await open("approved");
  const [{ review }] = (await author.live.history({ skillId: skill.id })).items;
  expect(approvals.given).toEqual(["First", "Second"]);
  expect(review.approvers.map(({ name }) => name)).toEqual(["First", "Second"]);
});

it("keeps an earlier untick through a new version, and puts the stored bytes live", async () => {
  const { skill, proposedVersionId: skillVersionId } = await open("unticked");
  const { text } = await author.skills.version({ skillVersionId });
  const saved = await author.skills.addVersion(
    form({ skillId: skill.id, skillVersionId, text: text.replace("Greet", "Thank") }),
  );
  await author.reviews.replace({ ...idOf("unticked"), skillVersionId: saved.skillVersionId });
  expect((await open("unticked")).texts.skill).toMatch(/Thank the customer.*to Bob\.\n$/s);

  const { stamp, contentHash } = await open("partly approved");
  await second.reviews.approve({ ...idOf("partly approved"), stamp, acknowledged: [...TICK_NAMES] });
  const { liveVersion } = await app.db.skill.findUnique({
    where: { id: skill.id },
    include: { liveVersion: true },
  });
  expect(liveVersion.contentHash).toBe(contentHash);
});
