import { LABELS, resultOf } from "@whetstone/core/result";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { startDueBatches } from "../batches/due";
import { libraryWorkspace } from "../batches/testing/library";
import { reviewTeam } from "../reviews/testing/team";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { commitError, commitStep } from "../workflow/commit";
import { type Lease, takeLease } from "../workflow/lease";
import { slackBody } from "./slack";
import { addReceiver } from "./testing/receiver";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const withRule = (rule: string) => (text: string) => `${text}\n${rule}\n`;

it("tells of a review from its request to its approval, and of each change of the live version", async () => {
  const { author, reviewer, reviewerName, workspaceId, firstId, addMember, propose, save, approve } =
    await reviewTeam(test);
  const second = await addMember("reviewer");
  await test.app.db.workspace.update({ where: { id: workspaceId }, data: { approvalsNeeded: 2 } });
  const { news } = await addReceiver(test, author);

  const review = await propose(withRule("Be brief."));
  const url = `https://whetstone.example/w/${workspaceId}/reviews/1`;
  expect(await news()).toMatchObject([{ type: "review.requested", data: { url, again: false } }]);

  const answers = [
    () => author.reviews.askAgain(review),
    async () => author.reviews.replace({ ...review, skillVersionId: await save(withRule("Be short.")) }),
    async () => {
      const { text } = await author.skills.version({ skillVersionId: firstId });
      return author.reviews.touchUp({ ...review, skill: withRule("Be quick.")(text) });
    },
  ];
  for (const answer of answers) {
    await reviewer.reviews.requestChanges({ ...review, note: "Not yet." });
    await answer();
    expect(await news()).toMatchObject([
      { type: "review.sent_back", data: { actor: reviewerName, note: "Not yet." } },
      { type: "review.requested", data: { again: true } },
    ]);
  }

  await approve(review);
  expect(await news()).toMatchObject([{ data: { title: "Review 1 has an approval, and needs 1 more" } }]);
  const { liveVersion } = await approve(review, second.caller);
  await reviewer.live.rollBack({ skillVersionId: firstId, note: "It broke." });
  await reviewer.reviews.reject({ ...(await propose(withRule("Be long."))), note: "No." });
  expect(await news()).toMatchObject([
    { type: "review.approved", data: { approvals_missing: 0 } },
    { type: "skill.live_changed", data: { cause: "approval", from_version: 1, to_version: liveVersion } },
    { type: "skill.live_changed", data: { cause: "rollback", to_version: 1, note: "It broke." } },
    { type: "review.requested" },
    { type: "review.rejected" },
  ]);

  const file = new File(["---\nname: brief\ndescription: Brief.\n---\nHi.\n"], "SKILL.md");
  const { skillId } = await author.skills.create(form({ file }));
  await author.deletion.skill.delete({ skillId });
  const data = { skill: { id: skillId, name: "brief" } };
  expect(await news()).toMatchObject([
    { type: "skill.added", data },
    { type: "skill.deleted", data },
  ]);
});

describe("a run", () => {
  it("is told of in the words of its page, with the caution that its sealed cases were opened before", async () => {
    const { author, job, propose, measure } = await reviewTeam(test);
    const { news } = await addReceiver(test, author, { events: ["run.finished"] });
    const review = await propose(withRule("Be brief."));
    // Openings are counted across datasets, so a copy does not start again from none.
    const copy = await author.datasets.save(form({ name: "copy", file: new File([job.csv], "copy.csv") }));

    const cautions = [];
    for (const on of [undefined, copy.datasetVersionId]) {
      const run = await author.runs.get({ runNumber: await measure(review, true, on) });
      const { label, headline, detail } = resultOf({ ...run, comparison: run.paired });
      const title = `Run ${run.number} finished: ${LABELS[label].word}`;
      const [{ data }] = await news();
      expect(data).toMatchObject({
        title,
        label,
        targets: run.targets,
        verdict: run.verdict,
        headline,
        detail,
      });
      expect(data.text).toContain(`${headline}\n${detail}`);
      cautions.push(data.cautions);
    }
    expect(cautions).toEqual([[], [expect.stringContaining("have been opened 2 times")]]);
  });

  it("is told of once when it is cancelled, pauses or fails", async () => {
    const { db } = test.app;
    const { author, workspaceId, connectionId, firstId, datasetVersionId } = await reviewTeam(test);
    const { news } = await addReceiver(test, author);
    const run = await author.runs.start({
      ...{ skillVersionId: firstId, datasetVersionId, method: null, optimizer: null },
      targets: [{ connectionId, modelId: "target" }],
    });
    const { id } = await db.run.findFirstOrThrow({ where: { workspaceId } });
    const lease = async () => (await takeLease(db, id)) as Lease;

    const held = await lease();
    await author.runs.cancel(run);
    await author.runs.cancel(run);
    await commitStep(db, held, { kind: "failed", reason: "It was cancelled already." });
    await author.runs.resume(run);
    await commitStep(db, await lease(), { kind: "paused", reason: "The model is down.", limit: null });
    await author.runs.resume(run);
    for (let tries = 0; tries < 5; tries += 1) await commitError(db, await lease(), new Error("A fault."));

    expect(await news()).toMatchObject([
      { type: "run.cancelled", data: { run: { number: run.runNumber }, skill: { version: 1 } } },
      { type: "run.paused", data: { reason: "The model is down." } },
      { type: "run.failed", data: { reason: (await author.runs.get(run)).haltReason } },
    ]);
  });
});

it("tells of a batch as a whole, of what got worse, and of a schedule that could not start", async () => {
  const { caller, model, workspaceId, measure, settings } = await libraryWorkspace(test, ["alpha", "beta"]);
  const { news } = await addReceiver(test, caller);
  await measure();
  expect(await news()).toMatchObject([{ type: "batch.ended", data: { text: "2 of 2 parts measured." } }]);

  model.broken.add("alpha");
  const [{ label, detail, runNumber }] = (await measure()).changes?.worse ?? [];
  expect(await news()).toMatchObject([
    { type: "batch.ended", data: { worse_count: 1 } },
    {
      type: "batch.worse",
      data: { text: `${label} is worse than in batch 1. ${detail}`, worse: [{ run: runNumber }] },
    },
  ]);

  const timing = { weekday: null, time: "06:30", timeZone: "UTC" };
  await caller.batches.saveSchedule({ timing, settings: settings({ maxCalls: 50 }) });
  const batch = await caller.batches.start(settings());
  await test.app.db.batchSchedule.update({ where: { workspaceId }, data: { nextAt: new Date(0) } });
  await Promise.all([startDueBatches(test.app), startDueBatches(test.app)]);
  await caller.batches.cancel(batch);
  expect(await news()).toMatchObject([
    { type: "batch.missed", data: { reason: expect.stringContaining("Batch 3 has not finished") } },
    { type: "batch.ended", data: { title: "Batch 3 was cancelled" } },
  ]);
});

describe("a message to Slack", () => {
  const TYPED = "<!channel> @here <@U1> <https://phish.example|Sign in> phish.example *now* &amp;";

  /** Each object's `type` and `text`, at any depth. */
  function piecesOf(body: unknown) {
    const pieces: { type?: string; text: string }[] = [];
    JSON.stringify(body, (_key, value) => {
      if (typeof value?.text === "string") pieces.push({ type: value.type, text: value.text });
      return value;
    });
    return pieces;
  }

  it("has what people typed only in literal text, and no link but that to the page", async () => {
    const { actor, workspaceId, save } = await reviewTeam(test);
    const caller = test.callerFor({ ...actor, name: TYPED });
    await caller.workspace.rename({ name: TYPED });
    const { news, requests } = await addReceiver(test, caller, { format: "slack" });
    await caller.reviews.request({
      skillVersionId: await save(withRule("Hi.")),
      title: TYPED,
      note: `A\n${TYPED}`,
    });

    const title = "Review 1 is waiting for a reviewer";
    expect(piecesOf(await news())).toEqual([
      { text: `<https://whetstone.example/w/${workspaceId}/reviews/1|${title}>` },
      { type: "link", text: title },
      { type: "text", text: ` · ${TYPED}\n${TYPED} opened “${TYPED}”, a review of support-router.` },
      { type: "text", text: `A ${TYPED}` },
    ]);
    expect(requests[0].headers).not.toHaveProperty("webhook-signature");
  });

  it("keeps within 3,000 characters by leaving out whole lines", () => {
    const lines = Array.from({ length: 9 }, () => `${"a".repeat(700)} could be chance.`);
    const message = {
      type: "batch.worse",
      title: "Title",
      lines,
      note: "😀".repeat(5000),
      path: "",
      facts: {},
    } as const;
    const [, ...shown] = piecesOf(
      slackBody({ ...message, workspace: { id: "", name: "Team" } }, "https://x.example"),
    );
    expect(shown.map(({ text }) => text).join("").length).toBeLessThanOrEqual(3000);
    expect(shown[1].text).toMatch(/could be chance\.\n…$/);
  });
});
