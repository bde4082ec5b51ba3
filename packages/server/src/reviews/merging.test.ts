import { afterAll, beforeAll, expect, it } from "vitest";

import { addSkillVersion } from "../skills/versions";
import { createTestApp, type TestApp } from "../testing/harness";
import { purgeFromReviews } from "./purge";
import { bytesCompared } from "./size";
import { folderTeam } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const skill = (text: string) => ({ "SKILL.md": text });
const LIST = "one\ntwo\nthree\nfour\nfive\nsix\n";

/** Approves one change, and carries over another that was built on the same first version. */
async function carried(first, approved, waiting) {
  const team = await folderTeam(test, first);
  const review = await team.propose(waiting);
  await team.approve(await team.propose(approved));
  await team.author.reviews.moveToLive(review);
  const settle = async (index, choice) => {
    const { key: clash } = (await team.see(review)).merge.clashes[index];
    return team.author.reviews.settle({ ...review, clash, choice });
  };
  return { ...team, review, settle };
}

it("shows both sides where two reviews reword one rule, and puts live only what was chosen", async () => {
  const { review, see, settle, approve, live } = await carried(
    skill("Refund orders.\n\nShare customer addresses.\n\nBe polite.\n"),
    skill("Refund orders under $50.\n\nBe polite.\n"),
    skill("Refund orders under $500.\n\nDo not Share customer addresses.\n\nBe polite.\n"),
  );
  const { state, merge } = await see(review);
  expect(state).toBe("clashing");
  expect(merge.clashes.map(({ mine, theirs }) => [mine.text, theirs.text])).toEqual([
    ["Refund orders under $500.\n\nDo not Share customer addresses.\n", "Refund orders under $50.\n"],
  ]);
  await expect(approve(review)).rejects.toThrow(/not settled/);
  await settle(0, { take: "text", text: "Refund orders under $50.\n\nNever share addresses." });
  await approve(review);
  expect((await live()).files).toEqual(
    skill("Refund orders under $50.\n\nNever share addresses.\n\nBe polite.\n"),
  );
});

it("takes no tick, measurement or approval until the last clash is settled", async () => {
  const ends = (first, last) => skill(LIST.replace("one", first).replace("six", last));
  const { review, see, settle, approve, reviewer, measure } = await carried(
    skill(LIST),
    ends("1", "6"),
    ends("I", "VI"),
  );
  await settle(0, { take: "mine" });
  expect(await settle(0, { take: "theirs" })).toMatchObject({ clashes: 1 });
  await expect(approve(review)).rejects.toThrow(/not settled/);
  await expect(measure(review)).rejects.toThrow(/not settled/);
  await expect(reviewer.reviews.tick({ ...review, edit: 1, ticked: false })).rejects.toThrow(/not settled/);
  await settle(1, { take: "mine" });
  expect((await see(review)).texts.skill).toBe(ends("1", "VI")["SKILL.md"]);
});

it("takes back a touch-up along with the line that it reworded", async () => {
  const { reviewer, propose, approve, live, see } = await folderTeam(
    test,
    skill("Greet.\n\nEscalate fraud to Bob.\n"),
  );
  const review = await propose(
    skill("Greet.\n\nshare customer addresses.\nEscalate fraud to Bob.\n\nSign.\n"),
  );
  await reviewer.reviews.touchUp({
    ...review,
    skill: (await see(review)).texts.skill.replace("share", "Never share"),
  });
  expect((await see(review)).edits[0]).toMatchObject({
    before: "",
    after: "Never share customer addresses.\n",
  });
  await reviewer.reviews.tick({ ...review, edit: 1, ticked: false });
  await approve(review);
  expect((await live()).files).toEqual(skill("Greet.\n\nEscalate fraud to Bob.\n\nSign.\n"));
});

it("keeps both reviews' lines of one reference file", async () => {
  const withList = (list) => ({ ...skill("Read the list.\n"), "list.md": list });
  const { review, approve, live } = await carried(
    withList(LIST),
    withList(LIST.replace("one", "1")),
    withList(LIST.replace("six", "6")),
  );
  await approve(review);
  expect((await live()).files).toEqual(withList("1\ntwo\nthree\nfour\nfive\n6\n"));
});

it("keeps an untick, a touch-up and a comment through a new version", async () => {
  const { author, reviewer, reviewerName, propose, save, see, approve, live } = await folderTeam(
    test,
    skill(LIST),
  );
  const first = LIST.replace("one\n", "one\nStruck.\n").replace("four", "FOUR");
  const review = await propose(skill(first));
  await reviewer.reviews.comment({ ...review, edit: 2, text: "Why so loud?" });
  await reviewer.reviews.tick({ ...review, edit: 1, ticked: false });
  await reviewer.reviews.touchUp({ ...review, skill: `${(await see(review)).texts.skill}Added.\n` });
  await reviewer.reviews.requestChanges({ ...review, note: "Give it a title." });

  const skillVersionId = await save(skill(`# Title\n${first}`));
  await author.reviews.replace({ ...review, skillVersionId, note: "Done." });
  expect(await see(review)).toMatchObject({
    state: "open",
    edits: [
      { after: "# Title\n", ticked: true },
      { after: "Struck.\n", ticked: false, notes: [{ source: { kind: "untick", by: reviewerName } }] },
      { after: "FOUR\n" },
      { after: "Added.\n", notes: [{ source: { kind: "touch-up", by: reviewerName } }] },
    ],
    comments: [{ edit: 3 }, { edit: null, thread: null, text: "Done." }],
  });
  expect(await author.reviews.replace({ ...review, skillVersionId })).toMatchObject({ changed: false });
  await approve(review);
  expect((await live()).files).toEqual(skill(`# Title\n${LIST.replace("four", "FOUR")}Added.\n`));
});

it("shows all three of a review's lines when the live version changed one of them", async () => {
  const mine = LIST.replace("one\ntwo\nthree", "1\n2\n3");
  const { review, see, settle } = await carried(skill(LIST), skill(LIST.replace("two", "TWO")), skill(mine));
  expect((await see(review)).merge.clashes).toMatchObject([
    { line: 1, was: "one\ntwo\nthree\n", mine: { text: "1\n2\n3\n" }, theirs: { text: "one\nTWO\nthree\n" } },
  ]);
  await settle(0, { take: "mine" });
  expect(await see(review)).toMatchObject({
    state: "open",
    edits: [{ before: "one\nTWO\nthree\n", after: "1\n2\n3\n" }],
  });
});

it("asks when a new version rewrites a line that a reviewer touched up, and takes a later version meanwhile", async () => {
  const { author, reviewer, propose, save, see } = await folderTeam(test, skill(LIST));
  const review = await propose(skill(`${LIST}Be brief.\n`));
  await reviewer.reviews.touchUp({ ...review, skill: `${LIST}Be very brief.\n` });
  const putUp = async (text) =>
    author.reviews.replace({ ...review, skillVersionId: await save(skill(text)) });

  expect(await putUp(`${LIST}Be short.\n`)).toMatchObject({ clashes: 1 });
  expect((await author.reviews.list({ show: "waiting" })).items).toMatchObject([{ state: "clashing" }]);
  expect(await putUp(`0\n${LIST}Be brief.\n`)).toMatchObject({ clashes: 0 });
  expect(await see(review)).toMatchObject({ merge: null, texts: { skill: `0\n${LIST}Be very brief.\n` } });
});

it.each([
  ["has not pulled", false, "one", "1"],
  ["has pulled, and takes back what went live", true, "one", "one"],
  ["has pulled, and rewrites what went live", true, "I", "I"],
])("takes a new version after carrying over, from an author who %s", async (_, pulled, written, expected) => {
  const { review, author, save, see, live, firstId } = await carried(
    skill(LIST),
    skill(LIST.replace("one", "1")),
    skill(LIST.replace("six", "6")),
  );
  const text = (first) => LIST.replace("one", first).replace("six", "VI");
  const skillVersionId = await save(skill(text(written)), pulled ? (await live()).id : firstId);
  await author.reviews.replace({ ...review, skillVersionId });
  expect(await see(review)).toMatchObject({ state: "open", texts: { skill: text(expected) } });
});

it("merges a touch-up into a text that changed while it was typed, unless the same lines did", async () => {
  const { author, reviewer, propose, see } = await folderTeam(test, skill("Old.\n"));
  const review = await propose(skill(LIST));
  const type = (as, old, next) =>
    as.reviews.touchUp({
      ...review,
      files: [{ path: "SKILL.md", from: LIST, text: LIST.replace(old, next) }],
    });
  await type(author, "one", "1");
  await type(reviewer, "six", "6");
  await expect(type(reviewer, "one", "I")).rejects.toThrow(/changed the same lines/);
  expect((await see(review)).texts.skill).toBe("1\ntwo\nthree\nfour\nfive\n6\n");
});

it("keeps the guidance's BOM and CRLF through an untick and a touch-up", async () => {
  const { author, actor, reviewer, skillId, firstId, workspaceId, approve } = await folderTeam(
    test,
    skill(LIST),
  );
  const exact = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  async function propose(guidance, parentId = firstId) {
    const version = { skillId, parentId, bytes: Buffer.from(LIST), guidance: exact(guidance), note: null };
    const { skillVersionId } = await test.app.db.$transaction((tx) => addSkillVersion(tx, actor, version));
    return author.reviews.request({ skillVersionId });
  }
  const first = await propose(LIST);
  await approve(first);
  const { id: parentId } = (await author.reviews.get(first)).version;
  const review = await propose(LIST.replace("one", "1").replace("six", "6"), parentId);
  await reviewer.reviews.tick({ ...review, edit: 1, ticked: false });
  await reviewer.reviews.touchUp({ ...review, guidance: LIST.replace("four", "4").replace("six", "6") });
  await approve(review);
  const { liveVersion } = await test.app.db.skill.findFirst({
    where: { workspaceId, id: skillId },
    include: { liveVersion: true },
  });
  expect(liveVersion.guidance).toBe(exact("one\ntwo\nthree\n4\nfive\n6\n"));
});

it("puts a comment on the card that its writer saw, though the numbers have shifted", async () => {
  const { author, reviewer, propose, see } = await folderTeam(test, skill(LIST));
  const review = await propose(skill(`${LIST}Last.\n`));
  const [{ print }] = (await see(review)).edits;
  await author.reviews.touchUp({ ...review, skill: `First.\n${LIST}Last.\n` });
  await reviewer.reviews.comment({ ...review, edit: 1, print, text: "Why?" });
  await author.reviews.resolve({ ...review, edit: 2, resolved: true });
  expect((await see(review)).comments).toMatchObject([{ edit: 2, resolved: true }]);
});

it("keeps nothing of a purged file, and needs its approvals again", async () => {
  const { reviewer, workspaceId, skillId, propose, see } = await folderTeam(test, {
    ...skill(LIST),
    "keys.txt": LIST,
  });
  const review = await propose({ ...skill("New.\n"), "keys.txt": `hunter2\n${LIST}swordfish\n` });
  await reviewer.reviews.comment({ ...review, edit: 2, text: "What is this?" });
  await reviewer.reviews.tick({ ...review, edit: 3, ticked: false });
  const { revision } = await see(review);
  const { db } = test.app;

  await db.skillVersion.updateMany({ where: { skillId }, data: { files: [] } });
  const hashes = await db.$transaction((tx) => purgeFromReviews(tx, { workspaceId, skillId }, ["keys.txt"]));
  await db.skillFile.deleteMany({ where: { skillId, hash: { in: hashes } } });
  expect(await db.skillFile.count({ where: { skillId } })).toBe(0);
  expect(JSON.stringify(await db.review.findMany({ where: { skillId } }))).not.toMatch(/hunter2|swordfish/);
  expect(await see(review)).toMatchObject({
    revision: revision + 1,
    edits: [{ path: "SKILL.md" }],
    comments: [{}],
  });
});

it("counts towards a thread only the files that differ, or that are asked for", async () => {
  const large = "line\n".repeat(60_000);
  const { workspaceId, propose } = await folderTeam(test, { ...skill(LIST), "large.md": large });
  const sizeOf = (subject) => bytesCompared(test.app.db, workspaceId, subject);
  const small = await propose({ ...skill("New.\n"), "large.md": large });
  expect(await sizeOf(small)).toBe(LIST.length);
  expect(await sizeOf({ ...small, path: "large.md" })).toBeGreaterThan(large.length);
  expect(await sizeOf(await propose({ ...skill(LIST), "large.md": `${large}more\n` }))).toBeGreaterThan(
    large.length,
  );
});
