import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { advance } from "../workflow/advance";
import { CHECK_NAMES } from "./checks/checks";
import { folderTeam, reviewTeam } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const adding = (line: string) => (text: string) => `${text}${line}\n`;
const waitingFor = async (person) => (await person.reviews.list({ show: "waiting" })).items;
const needTwo = ({ workspaceId: id }) =>
  test.app.db.workspace.update({ where: { id }, data: { approvalsNeeded: 2 } });

it.each(["marked as read", "rolled back"])(
  "tells the approver of a worse result that came after the approval, until it is %s",
  async (answer) => {
    const { author, reviewer, workspaceId, firstId, connectionId, datasetVersionId, propose, approve } =
      await reviewTeam(test);
    const review = await propose((text) => text.replace("answer billing", "answer nobody"));
    const targets = [{ connectionId, modelId: "target" }];
    const { runNumber } = await author.reviews.measure({
      ...review,
      datasetVersionId,
      targets,
      tuning: { openSealed: true },
    });
    await approve(review);
    expect((await reviewer.reviews.get(review)).laterRuns).toMatchObject([{ runNumber, status: "queued" }]);
    expect(await waitingFor(reviewer)).toEqual([]);

    const { id } = await test.app.db.run.findFirstOrThrow({ where: { workspaceId, number: runNumber } });
    while (
      (await advance(test.app, id, { signal: new AbortController().signal, shouldYield: () => false })) ===
      "more"
    );
    expect(await reviewer.reviews.get(review)).toMatchObject({
      checks: { verdict: { verdict: "untested" } },
      laterRuns: [{ runNumber, status: "done", verdict: "worse", unread: true }],
    });
    expect(await waitingFor(reviewer)).toMatchObject([{ state: "approved", worseRunNumber: runNumber }]);
    expect(await waitingFor(author)).toEqual([]);

    await (answer === "rolled back"
      ? reviewer.live.rollBack({ skillVersionId: firstId })
      : reviewer.reviews.markRead(review));
    expect(await waitingFor(reviewer)).toEqual([]);
    expect((await reviewer.reviews.get(review)).laterRuns).toMatchObject([
      { verdict: "worse", unread: false },
    ]);
  },
);

it("does not raise a worse result that the approver had already accepted", async () => {
  const { reviewer, propose, measure, approve } = await reviewTeam(test);
  const review = await propose((text) => text.replace("answer billing", "answer nobody"));
  await measure(review, true);
  await approve(review);
  expect([await waitingFor(reviewer), (await reviewer.reviews.get(review)).laterRuns]).toEqual([[], []]);
});

it("credits only the approvals that counted", async () => {
  const team = await reviewTeam(test);
  const { author, reviewerName, skillId, addMember, propose, approve } = team;
  await needTwo(team);
  const [demoted, last] = [await addMember("reviewer"), await addMember("reviewer")];
  const review = await propose(adding("Be brief."));
  await approve(review, demoted.caller);
  await test.app.db.member.update({ where: { id: demoted.id }, data: { role: "editor" } });
  await approve(review);
  await approve(review, last.caller);

  const [{ review: credited }] = (await author.live.history({ skillId })).items;
  expect(credited.approvers.map(({ name }) => name)).toEqual([reviewerName, last.name]);
  expect(await author.reviews.get(review)).toMatchObject({
    approvals: { given: [reviewerName, last.name] },
    happenings: [{ voided: true }, { voided: false }, { voided: false }],
  });
});

it.each(["dataset", "run"])(
  "still warns of copied text after its %s is deleted, for as long as the text has it",
  async (kind) => {
    const { author, reviewer, job, datasetVersionId, start, propose } = await reviewTeam(test);
    const run = await start({ method: null });
    await run.finish();
    const copied = job.cases.find(({ text }) => text.split(" ").length >= 8).text;
    const review = await propose(adding(`For example: "${copied}"`));
    const { datasetId } = await test.app.db.datasetVersion.findUniqueOrThrow({
      where: { id: datasetVersionId },
    });
    await author.deletion[kind].delete({ datasetId, runNumber: run.runNumber });

    const check = async () => (await reviewer.reviews.get(review)).checks.copiedText;
    expect(await check()).toMatchObject({ state: "warning" });
    expect((await check()).copies[0]).toMatchObject({ edits: [1], deleted: kind === "dataset" });
    await reviewer.reviews.tick({ ...review, edit: 1, ticked: false });
    expect(await check()).toMatchObject({ count: 0 });
    await reviewer.reviews.tick({ ...review, edit: 1, ticked: true });
    expect(await check()).toMatchObject({ state: "warning" });
  },
);

it("keeps the title and the note of a second request for the same text", async () => {
  const { author, reviewer, save } = await reviewTeam(test);
  const skillVersionId = await save(adding("Be brief."));
  const review = await author.reviews.request({ skillVersionId });
  await author.reviews.request({ skillVersionId, title: "Shorter answers", note: "They run long." });
  const third = { skillVersionId, title: "Brevity", note: "I need it too." };
  for (const _ of [1, 2]) await reviewer.reviews.request(third);
  expect(await author.reviews.get(review)).toMatchObject({
    title: "Shorter answers",
    comments: [{ text: "They run long." }, { text: "Also requested as “Brevity”.\n\nI need it too." }],
  });
});

it("keeps a request for changes while the review is stale, carried over, and changed by a reviewer", async () => {
  const { author, reviewer, propose, approve } = await reviewTeam(test);
  const review = await propose(adding("Be brief."));
  await reviewer.reviews.requestChanges({ ...review, note: "Say how brief." });
  const requested = { status: "changesRequested", requests: [{ note: "Say how brief." }] };
  await approve(await propose((text) => text.replace("# Support router", "# Router")));
  expect(await author.reviews.get(review)).toMatchObject({ ...requested, state: "stale" });

  await author.reviews.moveToLive(review);
  await reviewer.reviews.tick({ ...review, edit: 1, ticked: false });
  expect(await author.reviews.get(review)).toMatchObject({ ...requested, state: "changesRequested" });
  await author.reviews.tick({ ...review, edit: 1, ticked: true });
  expect((await author.reviews.get(review)).state).toBe("open");
});

it("needs a tick to approve edits that are folded", async () => {
  const rules = (word) => ({
    "SKILL.md": Array.from({ length: 12 }, (_, at) => `Answer ${word} in case ${at}.\n\n`).join(""),
  });
  const { reviewer, propose, see } = await folderTeam(test, rules("kindly"));
  const review = await propose(rules("briefly"));
  const { stamp, edits } = await see(review);
  expect(edits.filter(({ folded }) => folded)).toHaveLength(2);
  const approve = (...more) =>
    reviewer.reviews.approve({ ...review, stamp, acknowledged: [...CHECK_NAMES, ...more] });
  await expect(approve()).rejects.toThrow(/edits that are folded/);
  expect(await approve("folded")).toEqual({ liveVersion: 2 });
});

it("needs a tick to approve over another reviewer's request for changes, and leaves that request standing", async () => {
  const team = await reviewTeam(test);
  const { reviewer, addMember, propose, approve } = team;
  await needTwo(team);
  const { caller: other } = await addMember("reviewer");
  const review = await propose(adding("Be brief."));
  const before = await reviewer.reviews.get(review);
  await other.reviews.requestChanges({ ...review, note: "No." });
  const plainly = async (as, stamp) =>
    as.reviews.approve({ ...review, stamp, acknowledged: [...CHECK_NAMES] });

  await expect(plainly(reviewer, before.stamp)).rejects.toThrow(/changed since you opened it/);
  const { stamp } = await reviewer.reviews.get(review);
  await expect(plainly(reviewer, stamp)).rejects.toThrow(/another reviewer's request for changes/);
  await approve(review);
  expect((await reviewer.reviews.get(review)).state).toBe("changesRequested");
  expect(await plainly(other, stamp)).toEqual({ liveVersion: 2 });
});

it("mentions the rollback in a new review of a version that it undid", async () => {
  const { author, reviewer, reviewerName, firstId, propose, approve, live } = await reviewTeam(test);
  await approve(await propose(adding("Be rude.")));
  const { id: skillVersionId } = await live();
  await approve(await propose(adding("Be brief."), skillVersionId));
  await reviewer.live.rollBack({ skillVersionId: firstId, note: "Customers complained." });

  const { verdict } = (await reviewer.reviews.get(await author.reviews.request({ skillVersionId }))).checks;
  expect(verdict.caveats).toEqual([
    `${reviewerName} rolled back version 2, which is this same text: “Customers complained.”`,
  ]);
  expect((await reviewer.reviews.get(await propose(adding("Be kind.")))).checks.verdict.caveats).toEqual([]);
});
