import { setTimeout as sleep } from "node:timers/promises";

import type { Db, ReviewStatus, Tx } from "@whetstone/db";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { openingsOf } from "../runs/openings";
import { seenInputs } from "../runs/used-inputs";
import { documentsHashOf } from "../skills/documents";
import { createTestApp, type TestApp } from "../testing/harness";
import { type Seeded, seedWorkspace } from "../testing/seed";
import { form } from "../uploads/testing/form";

const job = routingJob({ cases: 30, testSplit: true });
let test: TestApp;
let db: Db;
let models: ModelServer;

beforeAll(async () => {
  [test, models] = await Promise.all([createTestApp(), startModelServer(job.handler)]);
  db = test.app.db;
});
afterAll(() => Promise.all([models.close(), test.close()]));

const seed = () => seedWorkspace(test, models.url);

function deletions({ caller: { deletion }, ids }: Seeded) {
  return [
    () => deletion.run.delete(ids),
    () => deletion.dataset.delete(ids),
    () => deletion.skill.delete(ids),
  ];
}

async function expectAllRefused(seeded: Seeded, message: RegExp) {
  for (const attempt of deletions(seeded)) await expect(attempt()).rejects.toThrow(message);
  expect(await db.run.count({ where: { id: seeded.ids.runId } })).toBe(1);
  expect(await db.spentInput.count({ where: { runId: seeded.ids.runId } })).toBe(0);
}

function addReview({ actor, ids }: Seeded, status: ReviewStatus, more: { runId?: string } = {}) {
  const { workspaceId, skillId, skillVersionId } = ids;
  const text = {
    title: "",
    draft: { offered: [], unticked: [], notes: [] },
    bytes: Buffer.from("text"),
    contentHash: "",
    documentsHash: "",
  };
  const versions = { baseVersionId: skillVersionId, proposedVersionId: skillVersionId };
  const asker = { requestedById: actor.userId, requestedByName: actor.name };
  return db.review.create({
    data: { workspaceId, skillId, number: 7, status, ...text, ...versions, ...asker, ...more },
  });
}

function approve(tx: Db | Tx, { actor }: Seeded, reviewId: string, runIds: string[]) {
  const { workspaceId, userId, name: userName } = actor;
  const evidence = { create: runIds.map((runId) => ({ workspaceId, runId })) };
  const fields = { revision: 1, contentHash: "", note: "", shown: {} };
  return tx.decision.create({
    data: { workspaceId, reviewId, kind: "approve", userId, userName, evidence, ...fields },
  });
}

async function addSkill({ caller }: Seeded) {
  return caller.skills.create(form({ file: new File([job.skill], "SKILL.md") }));
}

it("deletes a run, and still knows what it trained on and that it opened the sealed cases", async () => {
  const { caller, ids } = await seed();
  const { workspaceId, runId, datasetId } = ids;
  await db.run.update({ where: { id: runId }, data: { openedSealed: true } });
  const { skillVersionId } = await caller.runs.saveBest(ids);
  const seen = await seenInputs(db, workspaceId, [skillVersionId]);

  await caller.deletion.run.delete(ids);

  await expect(caller.runs.get(ids)).rejects.toMatchObject({ code: "NOT_FOUND" });
  expect(await db.call.count({ where: { runId } })).toBe(0);
  expect(seen.size).toBeGreaterThan(0);
  expect(await seenInputs(db, workspaceId, [skillVersionId])).toEqual(seen);
  const openingsFor = (number) => openingsOf(db, { workspaceId, number }, datasetId);
  expect(await openingsFor(ids.runNumber + 1)).toEqual({ total: 1, before: 1 });
  expect(await openingsFor(ids.runNumber - 1)).toEqual({ total: 1, before: 0 });
});

it("deletes a dataset with its runs, and never seals what they trained on when it comes back", async () => {
  const { caller, ids, mark } = await seed();
  const { workspaceId, runId } = ids;
  const trained = await db.runCase.findMany({ where: { runId, use: { in: ["train", "validation"] } } });
  expect(await caller.deletion.dataset.preview(ids)).toMatchObject({
    refusal: null,
    versions: 1,
    runNumbers: [ids.runNumber],
  });

  await caller.deletion.dataset.delete(ids);

  expect(await db.case.count({ where: { workspaceId } })).toBe(0);
  expect(await db.run.count({ where: { workspaceId } })).toBe(0);
  const spent = await db.spentInput.findMany({ where: { workspaceId } });
  expect(new Set(spent.map((row) => row.inputKey))).toEqual(new Set(trained.map((row) => row.inputKey)));

  const csv = job.csv.replaceAll('",', ` ${mark}",`);
  await caller.datasets.save(form({ name: "again", file: new File([csv], "again.csv") }));
  const inputKey = { in: spent.map((row) => row.inputKey) };
  expect(await db.case.count({ where: { workspaceId, inputKey } })).toBe(trained.length);
  expect(await db.sealedMark.count({ where: { workspaceId, inputKey } })).toBe(0);
});

it("deletes a skill with its runs and closed reviews, and leaves its name in the log", async () => {
  const seeded = await seed();
  const { caller, ids, mark } = seeded;
  await caller.runs.saveBest(ids);
  await addReview(seeded, "rejected", { runId: ids.runId });
  expect(await caller.deletion.skill.preview(ids)).toEqual({
    refusal: null,
    versions: 2,
    runNumbers: [ids.runNumber],
    reviews: 1,
    rivalRuns: 0,
  });

  await caller.deletion.skill.delete(ids);

  expect(await db.skillVersion.count({ where: { skillId: ids.skillId } })).toBe(0);
  expect(await db.dataset.count({ where: { id: ids.datasetId } })).toBe(1);
  const { items } = await caller.audit.list({ action: "skill" });
  expect(items[0]).toMatchObject({ action: "skill.delete", details: { runNumbers: [ids.runNumber] } });
  expect(items.length).toBeGreaterThan(2);
  for (const { target } of items) expect(target).toMatchObject({ label: `skill-${mark}`, exists: false });
});

it("takes a run that compared with a skill along with it, and leaves one that had it as a rival", async () => {
  const seeded = await seed();
  const { caller, ids } = seeded;
  const { config } = await db.run.findUniqueOrThrow({ where: { id: ids.runId } });
  const configure = (more: object) =>
    db.run.update({ where: { id: ids.runId }, data: { config: { ...(config as object), ...more } } });

  const rival = await addSkill(seeded);
  await configure({ rivalSkillIds: [rival.skillId] });
  expect(await caller.deletion.skill.preview(rival)).toMatchObject({ runNumbers: [], rivalRuns: 1 });
  await caller.deletion.skill.delete(rival);
  expect(await caller.runs.get(ids)).toMatchObject({ status: "done" });

  const baseline = await addSkill(seeded);
  await configure({ baselineVersionId: baseline.skillVersionId });
  expect(await caller.deletion.skill.preview(baseline)).toMatchObject({ runNumbers: [ids.runNumber] });
  await approve(db, seeded, (await addReview(seeded, "approved")).id, [ids.runId]);
  await expect(caller.deletion.skill.delete(baseline)).rejects.toThrow(/review 7/);
});

it("keeps the run that an approval was given on, with its dataset and skill, even once it is withdrawn", async () => {
  const seeded = await seed();
  await approve(db, seeded, (await addReview(seeded, "withdrawn")).id, [seeded.ids.runId]);

  await expectAllRefused(seeded, /An approval in review 7 relies on this (run|dataset|skill)/);
  expect((await seeded.caller.deletion.run.preview(seeded.ids)).refusal?.cause).toEqual({
    kind: "review",
    number: 7,
  });
});

it("keeps a skill that was approved untested, but not its other runs", async () => {
  const seeded = await seed();
  await approve(db, seeded, (await addReview(seeded, "approved")).id, []);

  await expect(seeded.caller.deletion.skill.delete(seeded.ids)).rejects.toThrow(/review 7/);
  await seeded.caller.deletion.dataset.delete(seeded.ids);
});

it("keeps a run that made or measured the text of an open review, until that is closed", async () => {
  const seeded = await seed();
  const { runId } = seeded.ids;
  const { id } = await addReview(seeded, "open", { runId });
  await expectAllRefused(seeded, /Review 7 is still open.*Withdraw or reject/);

  const text = await db.review.update({ where: { id }, data: { status: "changesRequested", runId: null } });
  await db.candidate.updateMany({ where: { runId }, data: { hash: documentsHashOf(text) } });
  await expectAllRefused(seeded, /Review 7 is still open/);

  await db.review.update({ where: { id }, data: { status: "withdrawn" } });
  await seeded.caller.deletion.run.delete(seeded.ids);
});

it("keeps a run that is active, or whose last step is still writing", async () => {
  const seeded = await seed();
  const where = { id: seeded.ids.runId };
  await db.run.update({ where, data: { status: "running" } });
  await expectAllRefused(seeded, /has not finished. Cancel it/);

  await db.run.update({ where, data: { status: "cancelled", leaseUntil: new Date(Date.now() + 3_600_000) } });
  await expectAllRefused(seeded, /still stopping/);
});

it("waits for an approval that is being written, and then names its review", async () => {
  const seeded = await seed();
  // Closed and unrelated to the run, so that nothing but the new evidence stands in the way.
  const { id } = await addReview(seeded, "withdrawn");
  async function untilBlocked() {
    const waiting = () => db.$queryRaw<unknown[]>`
      SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    while ((await waiting()).length < 3) await sleep(10);
  }

  const { outcomes } = await db.$transaction(async (tx) => {
    await approve(tx, seeded, id, [seeded.ids.runId]);
    const outcomes = Promise.allSettled(deletions(seeded).map((attempt) => attempt()));
    await untilBlocked();
    return { outcomes };
  });

  const refused = { reason: { code: "CONFLICT", message: expect.stringContaining("review 7") } };
  expect(await outcomes).toMatchObject([refused, refused, refused]);
});
