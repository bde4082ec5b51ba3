import { FAKE_KEY } from "@whetstone/testing";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { findKeyActor } from "../api-keys/actor";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { pushingTeam, zipOf } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const rules = (limit: number, last = "Be polite.") => ({
  "SKILL.md": `Refund under $${limit}.\n\nAsk for the order.\n\n${last}\n`,
});

describe("what a version holds", () => {
  const MESSY = {
    ...{ ".envrc": "A=1", "prod.env": "A=1", "evals/evals.json": "[]", "notes.md": "Notes." },
    ...{ ".gitignore": "credentials.json\n", "credentials.json": FAKE_KEY },
  };

  it("is the skill alone by every route, whatever the client sent", async () => {
    const { author, skillId, push, pull } = await pushingTeam(test, { ...rules(1), ...MESSY });
    await author.skills.addVersion(form({ skillId, file: zipOf({ ...rules(2), ...MESSY }) }));
    const { warnings } = await push({ ...rules(3), ...MESSY });

    for (const version of [1, 2, 3])
      expect((await pull(version)).paths).toEqual(["SKILL.md", ".gitignore", "notes.md"]);
    expect(await test.app.db.skillFile.count({ where: { skillId } })).toBe(2);
    expect(warnings.join("\n")).toMatch(
      /secrets: “.envrc”, “prod.env”.*Git.*“credentials.json”.*suite.*“evals\/”/s,
    );
  });

  it("keeps a file that Git tracks, also through a later edit", async () => {
    const { author, skillId, push, pull } = await pushingTeam(test, rules(1));
    await push(
      { ...rules(2), ".gitignore": "dist\n", "dist/a.js": "a", "dist/b.js": "b" },
      { tracked: '["dist/a.js"]' },
    );
    await author.skills.addVersion(form({ skillId, text: "Edited." }));

    expect((await pull(3)).paths).toEqual(["SKILL.md", ".gitignore", "dist/a.js"]);
    expect(await author.skills.findings({})).toEqual([]);
  });

  it("keeps an ignored file of the live version only while a copy has it unchanged", async () => {
    const { author, approve, push, pushForReview } = await pushingTeam(test, rules(1));
    const files = { ...rules(2), ".gitignore": "dist\n", "dist/a.js": "a" };
    const { reviewNumber } = await pushForReview(files, { tracked: '["dist/a.js"]' });
    expect((await push(rules(1))).ownReview).toBe(reviewNumber);
    await approve({ reviewNumber });

    expect(await push(files)).toMatchObject({ number: 2, created: false, warnings: [], ownReview: null });
    expect((await push({ ...files, "dist/a.js": "mine" })).warnings).toEqual([
      expect.stringContaining("dist/"),
    ]);
    expect(await author.skills.findings({})).toEqual([]);
  });

  it("has a file that is named like secrets shown to the admins", async () => {
    const { author } = await pushingTeam(test, { ...rules(1), "credentials.json": "{}" });
    expect(await author.skills.findings({})).toMatchObject([
      { findings: [{ path: "credentials.json", reason: "name", keepable: true, purgeable: true }] },
    ]);
  });

  it("is refused with the file and the line of a key, by every route", async () => {
    const { author, skillId, push, propose } = await pushingTeam(test, rules(1));
    const text = `One.\nUse ${FAKE_KEY}.\n`;
    const script = { ...rules(2), "scripts/a.py": text };
    const review = await propose(rules(2));
    const attempts = [
      ["scripts/a.py", () => push(script)],
      ["scripts/a.py", () => author.skills.readSkillFile(form({ file: zipOf(script) }))],
      ["scripts/a.py", () => author.skills.create(form({ name: "other", file: zipOf(script) }))],
      ["SKILL.guidance.md", () => push({ ...rules(2), "SKILL.guidance.md": text })],
      ["SKILL.guidance.md", () => author.skills.addVersion(form({ skillId, guidance: text }))],
      ["SKILL.md", () => author.skills.push(form({ name: "desk", file: new File([text], "SKILL.md") }))],
      ["SKILL.md", () => author.skills.addVersion(form({ skillId, text }))],
      ["SKILL.md", () => author.reviews.touchUp({ ...review, skill: text })],
    ] as const;
    for (const [path, attempt] of attempts) {
      const error = await attempt().catch((refusal) => refusal);
      expect(error).toMatchObject({
        code: "BAD_REQUEST",
        message: expect.stringContaining(`Line 2 of “${path}”`),
      });
      expect(error.message).not.toContain(FAKE_KEY);
    }
    expect((await author.skills.get({ skillId })).versionCount).toBe(2);
  });

  it.each(["utf8", "utf16le"] as const)(
    "keeps the bytes of %s guidance, through an edit and a review",
    async (encoding) => {
      const saved = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
      const { author, skillId, push, pull, approve } = await pushingTeam(test, rules(1));
      const pushed = await push({ ...rules(1), "SKILL.guidance.md": saved("Be brief.\nBe kind.\n") });
      expect(await pull(2)).toMatchObject({
        guidance: "Be brief.\nBe kind.\n",
        bytes: { "SKILL.guidance.md": saved("Be brief.\nBe kind.\n") },
      });

      const { guidance } = await author.skills.version(pushed);
      expect(await author.skills.addVersion(form({ skillId, guidance: guidance ?? "" }))).toMatchObject({
        created: false,
      });
      const { skillVersionId } = await author.skills.addVersion(
        form({ skillId, guidance: "Be brief.\nBe fair.\n" }),
      );
      const review = await author.reviews.request({ skillVersionId });
      await author.reviews.touchUp({ ...review, guidance: "Be quick.\nBe fair.\n" });
      await approve(review);
      expect((await pull()).bytes["SKILL.guidance.md"]).toEqual(saved("Be quick.\nBe fair.\n"));
    },
  );

  it("has no guidance when its zip has dropped it", async () => {
    const { author, save } = await pushingTeam(test, { ...rules(1), "SKILL.guidance.md": "Be brief." });
    expect((await author.skills.version({ skillVersionId: await save(rules(2)) })).guidance).toBeNull();
  });
});

describe("the parent of a push", () => {
  it("is the version that a folder most resembles, so one that predates an approval is stale", async () => {
    const { author, skillId, approve, propose, pushForReview, see } = await pushingTeam(test, rules(50));
    await approve(await propose(rules(60)));
    const review = await pushForReview(rules(50, "Be kind."));

    expect(review.stale).toBe(true);
    expect((await see(review)).edits).toMatchObject([{ before: "Be polite.\n", after: "Be kind.\n" }]);
    await author.skills.addVersion(form({ skillId, file: zipOf(rules(50, "Be fair.")) }));
    const { latest, versions } = await author.skills.get({ skillId });
    expect(versions.find(({ id }) => id === latest.parentId)?.number).not.toBe(2);
  });

  it("counts the other files too", async () => {
    const { approve, propose, push } = await pushingTeam(test, { ...rules(50), "a.md": "One.\nTwo.\n" });
    await approve(await propose({ ...rules(50), "a.md": "One.\nThree.\n" }));

    expect(await push({ ...rules(51), "a.md": "One.\nTwo.\nFour.\n" })).toMatchObject({ parent: 1, base: 1 });
    expect(await push({ ...rules(52), "a.md": "One.\nThree.\nFive.\n" })).toMatchObject({
      parent: 2,
      base: 2,
    });
  });

  it("is the folder's own approved push, when it changes that line again", async () => {
    const { approve, pull, push, pushForReview, see } = await pushingTeam(test, rules(50));
    const folder = { parentHash: (await pull()).content_hash, origin: "laptop" };
    await approve(await pushForReview(rules(60), folder));
    const review = await pushForReview(rules(70), folder);

    expect(review).toMatchObject({ outcome: "opened", stale: false });
    expect((await see(review)).edits).toMatchObject([
      { before: "Refund under $60.\n", after: "Refund under $70.\n" },
    ]);
    // Another folder that was pulled at the same time has never held 60.
    expect(await push(rules(80), { ...folder, origin: "desktop" })).toMatchObject({ parent: 1, base: 1 });
  });

  it("is never earlier than the version that was pulled, so a change can be taken back", async () => {
    const { approve, propose, pull, push } = await pushingTeam(test, rules(50));
    await approve(await propose(rules(60)));
    const parentHash = (await pull()).content_hash;

    expect(await push(rules(50))).toMatchObject({ number: 1, outdated: true });
    expect(await push(rules(50), { parentHash })).toMatchObject({ number: 1, outdated: false });
    expect(await push(rules(50, "Be kind."), { parentHash })).toMatchObject({ parent: 2 });
  });
});

describe("a second push for review", () => {
  async function withEditorsKey() {
    const team = await pushingTeam(test, rules(50));
    const editor = await team.addMember("editor");
    const { key } = await editor.caller.apiKeys.create({ name: "Laptop", role: "editor" });
    const actor = await findKeyActor(test.app.db, key);
    if (!actor) throw new Error("The key does not work.");
    return { ...team, editor, withKey: test.callerFor(actor) };
  }

  it("answers a request for changes in the same review, with its note", async () => {
    const { editor, reviewer, withKey, pushForReview, see } = await withEditorsKey();
    const { reviewNumber } = await pushForReview(rules(60), {}, withKey);
    expect((await editor.caller.reviews.get({ reviewNumber })).me).toMatchObject({
      asked: true,
      mayChange: true,
    });
    await reviewer.reviews.requestChanges({ reviewNumber, note: "Too much." });

    expect(await pushForReview(rules(60), {}, withKey)).toMatchObject({
      outcome: "unchanged",
      changesRequested: true,
    });
    for (const outcome of ["updated", "unchanged"]) {
      expect(await pushForReview(rules(55), { note: "Lower now." }, withKey)).toMatchObject({
        reviewNumber,
        outcome,
        changesRequested: false,
      });
    }
    expect(await see({ reviewNumber })).toMatchObject({
      edits: [{ after: "Refund under $55.\n" }],
      comments: [{ text: "Lower now." }],
    });

    await reviewer.reviews.requestChanges({ reviewNumber, note: "Why 55?" });
    await pushForReview(rules(55), { note: "Finance asked." }, withKey);
    expect(await see({ reviewNumber })).toMatchObject({
      status: "open",
      comments: [{}, { text: "Finance asked." }],
    });
  });

  it("leaves alone another person's review, and one that was opened in the dashboard", async () => {
    const { withKey, propose, pushForReview } = await withEditorsKey();
    await propose(rules(51));
    expect(await pushForReview(rules(52), {}, withKey)).toMatchObject({ reviewNumber: 2, outcome: "opened" });
    expect(await pushForReview(rules(53))).toMatchObject({ reviewNumber: 3, outcome: "opened" });
  });

  it("opens one review when two pushes race", async () => {
    const { pushForReview } = await withEditorsKey();
    const both = await Promise.all([pushForReview(rules(51)), pushForReview(rules(52))]);
    expect(both.map(({ reviewNumber }) => reviewNumber)).toEqual([1, 1]);
  });

  it("does not let a reviewer approve their own push", async () => {
    const { reviewer, pushForReview, approve } = await withEditorsKey();
    const { key } = await reviewer.apiKeys.create({ name: "Laptop", role: "editor" });
    const actor = await findKeyActor(test.app.db, key);
    const review = await pushForReview(rules(60), {}, actor ? test.callerFor(actor) : reviewer);
    await expect(approve(review)).rejects.toThrow("cannot approve your own");
  });
});

it("notices a save over someone else's newer one, and saves once the person has seen it", async () => {
  const { author, reviewer, reviewerName, skillId, firstId } = await pushingTeam(test, rules(50));
  const save = (as: typeof author, text: string, latestSeen: string) =>
    as.skills.addVersion(form({ skillId, skillVersionId: firstId, text, latestSeen }));
  await save(reviewer, "Theirs.", "1");

  await expect(save(author, "Mine.", "1")).rejects.toThrow(`${reviewerName} saved version 2 after you began`);
  expect(await save(reviewer, "Theirs.", "1")).toMatchObject({ number: 2, created: false });
  expect(await save(author, "Mine.", "2")).toMatchObject({ number: 3, created: true });
});
