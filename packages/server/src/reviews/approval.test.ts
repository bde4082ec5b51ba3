import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { reviewTeam } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const adding = (line: string) => (text: string) => `${text}${line}\n`;
const refused = (code: string, words: RegExp) => ({ code, message: expect.stringMatching(words) });

it("refuses an author's own approval, and takes another person's", async () => {
  const { author, propose, approve, live } = await reviewTeam(test);
  const review = await propose(adding("Be brief."));

  expect((await author.reviews.get(review)).me).toMatchObject({ asked: true, mayApprove: false });
  await expect(approve(review, author)).rejects.toMatchObject(refused("FORBIDDEN", /your own request/));
  expect((await live()).number).toBe(1);

  expect(await approve(review)).toEqual({ liveVersion: 2 });
  expect((await live()).number).toBe(2);
});

it.each(["the only reviewer", "allowed by the policy"])(
  "records a self-approval by someone who is %s",
  async (why) => {
    const { author, workspaceId, skillId, propose, approve } = await reviewTeam(test);
    const { db } = test.app;
    if (why === "the only reviewer") await db.member.deleteMany({ where: { workspaceId, role: "reviewer" } });
    else await db.workspace.update({ where: { id: workspaceId }, data: { selfApproval: true } });

    await approve(await propose(adding("Be brief.")), author);
    const { items } = await author.live.history({ skillId });
    expect(items[0].review.approvers).toMatchObject([{ selfApproved: true, changedText: false }]);
  },
);

it("names an edit that starts with a heading by that heading", async () => {
  const { reviewer, propose } = await reviewTeam(test);
  const headingsAfter = async (change: (text: string) => string) =>
    (await reviewer.reviews.get(await propose(change))).edits.map(({ place }) => place?.heading);
  expect(await headingsAfter((text) => text.replace(/\n## Rules.*/s, ""))).toEqual(["Rules"]);
  expect(await headingsAfter(adding("\n## Tone\n\nBe brief."))).toEqual(["Tone"]);
});

it("records that an approver changed the text", async () => {
  const { reviewer, skillId, propose, approve } = await reviewTeam(test);
  const review = await propose(adding("Be brief."));
  await reviewer.reviews.touchUp({
    ...review,
    skill: `${(await reviewer.reviews.get(review)).texts.skill}Be rude.\n`,
  });
  await approve(review);
  const { items } = await reviewer.live.history({ skillId });
  expect(items[0].review.approvers).toMatchObject([{ selfApproved: false, changedText: true }]);
});

it("opens as stale a review of something that was built on a version since rolled back", async () => {
  const { reviewer, firstId, propose, approve, live } = await reviewTeam(test);
  await approve(await propose(adding("Be rude.")));
  const { id } = await live();
  await reviewer.live.rollBack({ skillVersionId: firstId });
  const review = await propose((text) => text.replace("# Support router", "# Router"), id);
  expect((await reviewer.reviews.get(review)).state).toBe("stale");

  await reviewer.reviews.moveToLive(review);
  expect((await reviewer.reviews.get(review)).texts.skill).toMatch(/^(?!.*Be rude).*# Router/s);
});

it("records who approved what, when and why, with the runs shown, and makes exactly those bytes live", async () => {
  const { author, reviewer, reviewerName, workspaceId, start, live, job } = await reviewTeam(test);
  const run = await start({ tuning: { preset: "auto" } });
  expect((await run.finish()).verdict).toBe("improved");
  const { reviewNumber } = await author.reviews.request({ runNumber: run.runNumber });
  const seen = await reviewer.reviews.get({ reviewNumber });
  expect(seen.checks.verdict).toMatchObject({ state: "passed", verdict: "improved" });

  await reviewer.reviews.approve({ reviewNumber, stamp: seen.stamp, note: "It routes more." });

  const version = await live();
  expect(version.contentHash).toBe(seen.contentHash);
  // The skill was uploaded with CRLF lines.
  expect(version.text).toBe(seen.texts.skill.replaceAll("\n", "\r\n"));
  expect(version.text).not.toBe(job.skill);
  const { state, happenings } = await author.reviews.get({ reviewNumber });
  expect(state).toBe("approved");
  expect(happenings).toMatchObject([
    {
      ...{ kind: "approve", userName: reviewerName, note: "It routes more.", createdAt: expect.any(Date) },
      ...{ contentHash: seen.contentHash, runs: [run.runNumber], selfApproved: false, voided: false },
    },
  ]);
  const log = await test.app.db.auditEvent.findMany({ where: { workspaceId }, orderBy: { id: "asc" } });
  expect(log.slice(-3).map(({ action }) => action)).toEqual([
    "review.request",
    "review.approve",
    "skill.go-live",
  ]);
  const [{ measured }] = (await author.workspace.overview()).skills;
  expect(measured).toMatchObject({
    scoredOn: "sealed",
    score: { mean: seen.checks.verdict.decisive.paired.after },
  });
});

it("keeps a version's sealed score in view, and marks a later one on the cases that made it", async () => {
  const { author, skillId, start, approve, live } = await reviewTeam(test);
  const made = await start({ tuning: { preset: "auto" } });
  await made.finish();
  await approve(await author.reviews.request({ runNumber: made.runNumber }));
  const { id: skillVersionId } = await live();
  for (const settings of [{ method: null }, { tuning: { epochs: 0 } }]) {
    await (await start({ ...settings, skillVersionId })).finish();
  }

  const runs = (await author.runs.list({})).items;
  expect(runs.map(({ optimistic }) => optimistic)).toEqual([true, true, false]);
  const [{ measured }] = (await author.live.history({ skillId })).items;
  expect(measured).toMatchObject({ runNumber: made.runNumber, scoredOn: "sealed", optimistic: false });
});

it("leaves one live version and one stale review when two approvals race", async () => {
  const { author, skillId, addMember, propose, approve, live } = await reviewTeam(test);
  const { caller: second } = await addMember("reviewer");
  for (let round = 1; round <= 5; round++) {
    const { id } = await live();
    const reviews = [
      await propose(adding(`Left ${round}.`), id),
      await propose(adding(`Right ${round}.`), id),
    ];
    const results = await Promise.allSettled([approve(reviews[0]), approve(reviews[1], second)]);

    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    const after = await Promise.all(reviews.map((review) => author.reviews.get(review)));
    expect(after.map(({ state }) => state).sort()).toEqual(["approved", "stale"]);
    expect((await live()).contentHash).toBe(after.find(({ state }) => state === "approved").contentHash);
    expect((await author.live.history({ skillId })).items).toHaveLength(round + 1);
  }
});

it("marks a review stale when another version goes live, and wants a fresh comparison with that one", async () => {
  const { author, reviewer, propose, approve, measure, live } = await reviewTeam(test);
  const waiting = await propose(adding("Be brief."));
  await measure(waiting);
  await approve(await propose((text) => text.replace("# Support router", "# Router")));

  expect(await author.reviews.get(waiting)).toMatchObject({
    state: "stale",
    checks: { base: { state: "blocked" } },
  });
  await expect(approve(waiting)).rejects.toMatchObject(refused("CONFLICT", /stale/));
  expect((await author.reviews.list({ show: "waiting" })).items).toMatchObject([{ state: "stale" }]);
  expect((await reviewer.reviews.list({ show: "waiting" })).total).toBe(0);

  await author.reviews.moveToLive(waiting);
  expect((await author.reviews.get(waiting)).checks.verdict).toMatchObject({ verdict: "untested", runs: [] });
  await expect(approve(waiting)).rejects.toMatchObject(refused("CONFLICT", /Measure it first/));
  await measure(waiting);
  await approve(waiting);
  expect((await live()).text).toMatch(/# Router\r\n.*Be brief\.\r\n$/s);
});

it("opens as stale a review of something that was built on an earlier live version", async () => {
  const { author, propose, approve } = await reviewTeam(test);
  await approve(await propose(adding("Be kind.")));
  const late = await propose(adding("Be brief."));
  expect(await author.reviews.get(late)).toMatchObject({ state: "stale", base: { number: 1 } });

  await author.reviews.moveToLive({ ...late, keepText: true });
  const moved = await author.reviews.get(late);
  expect(moved.texts.skill).not.toContain("Be kind.");
  expect(moved.checks.removedRules.rules).toEqual(["Be kind."]);
});

it("voids an approval when the text changes, and refuses one of a text that the reviewer has not seen", async () => {
  const { author, reviewer, workspaceId, addMember, propose, approve, live } = await reviewTeam(test);
  await test.app.db.workspace.update({ where: { id: workspaceId }, data: { approvalsNeeded: 2 } });
  const { caller: second } = await addMember("reviewer");
  const review = await propose(adding("Be brief."));
  expect(await approve(review)).toEqual({ liveVersion: null });
  await expect(approve(review)).rejects.toMatchObject(refused("CONFLICT", /another reviewer/));
  expect((await reviewer.reviews.list({ show: "waiting" })).total).toBe(0);

  const before = await second.reviews.get(review);
  await author.reviews.touchUp({ ...review, skill: `${before.texts.skill}Be rude.\n` });
  await expect(
    second.reviews.approve({ ...review, stamp: before.stamp, acknowledged: ["verdict"] }),
  ).rejects.toMatchObject(refused("CONFLICT", /changed since you opened it/));
  expect(await second.reviews.get(review)).toMatchObject({
    approvals: { given: [], needed: 2 },
    happenings: [{ kind: "approve", voided: true }, { change: "touched up the text" }],
  });
  expect(await approve(review, second)).toEqual({ liveVersion: null });
  expect((await live()).number).toBe(1);
  expect(await approve(review)).toEqual({ liveVersion: 3 });
});

it("does not count the approval of someone who has since been removed", async () => {
  const { workspaceId, addMember, propose, approve } = await reviewTeam(test);
  await test.app.db.workspace.update({ where: { id: workspaceId }, data: { approvalsNeeded: 2 } });
  const [leaver] = [await addMember("reviewer"), await addMember("reviewer")];
  const review = await propose(adding("Be brief."));
  await approve(review, leaver.caller);
  await test.app.db.member.delete({ where: { id: leaver.id } });
  expect(await approve(review)).toEqual({ liveVersion: null });
});

it("hands a review back and forth, and takes nothing more once it is rejected", async () => {
  const { author, reviewer, addMember, save, propose, approve } = await reviewTeam(test);
  const review = await propose(adding("Be brief."));
  const waitingFor = async () => [
    (await author.reviews.list({ show: "waiting" })).total,
    (await reviewer.reviews.list({ show: "waiting" })).total,
  ];
  expect(await waitingFor()).toEqual([0, 1]);
  await author.reviews.comment({ ...review, edit: 1, text: "<b>Short</b> answers score better." });

  await expect(reviewer.reviews.requestChanges(review)).rejects.toMatchObject(
    refused("BAD_REQUEST", /Leave a note/),
  );
  await reviewer.reviews.requestChanges({ ...review, note: "Say how brief." });
  expect(await waitingFor()).toEqual([1, 0]);
  const { caller: editor } = await addMember("editor");
  await expect(editor.reviews.withdraw(review)).rejects.toMatchObject(
    refused("FORBIDDEN", /Leave a comment/),
  );

  await author.reviews.replace({ ...review, skillVersionId: await save(adding("Use one word.")) });
  expect((await author.reviews.get(review)).title).toBe("The changes in version 3 of support-router");
  expect(await waitingFor()).toEqual([0, 1]);
  expect(await reviewer.reviews.get(review)).toMatchObject({
    edits: [{ ticked: true, after: "Use one word.\n" }],
    earlier: [{ after: "Be brief.\n", thread: 1, inText: false }],
    comments: [{ edit: null, thread: 1, text: "<b>Short</b> answers score better." }],
  });

  await reviewer.reviews.reject({ ...review, note: "Not needed." });
  await expect(approve(review)).rejects.toMatchObject(refused("CONFLICT", /has been rejected/));
  expect(await waitingFor()).toEqual([0, 0]);
});

it("restores an earlier live version in one action, and only adds to the history", async () => {
  const { author, reviewer, reviewerName, skillId, firstId, save, propose, approve, live } =
    await reviewTeam(test);
  await approve(await propose(adding("Be brief.")));
  const { id: approvedId } = await live();
  const before = (await author.live.history({ skillId })).items;

  const unreviewed = await save(adding("Be rude."));
  await expect(reviewer.live.rollBack({ skillVersionId: unreviewed })).rejects.toMatchObject(
    refused("CONFLICT", /never been live/),
  );
  await expect(
    reviewer.live.rollBack({ skillVersionId: firstId, liveVersionId: unreviewed }),
  ).rejects.toMatchObject(refused("CONFLICT", /gone live since/));
  await reviewer.live.rollBack({ skillVersionId: firstId, liveVersionId: approvedId, note: "Too curt." });

  expect((await live()).id).toBe(firstId);
  const [latest, ...rest] = (await author.live.history({ skillId })).items;
  expect(latest).toMatchObject({
    kind: "rollback",
    from: 2,
    to: 1,
    actorName: reviewerName,
    note: "Too curt.",
  });
  expect(rest).toEqual(before);
  expect(rest.map(({ kind }) => kind)).toEqual(["approval", "first"]);
});
