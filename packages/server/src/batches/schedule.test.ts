import { createDb } from "@whetstone/db";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { createRunner } from "../workflow/runner";
import { startDueBatches } from "./due";
import { libraryWorkspace } from "./testing/library";
import { nextTime } from "./timing";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const timing = { weekday: null, time: "06:30", timeZone: "Europe/Paris" };

async function scheduled() {
  const library = await libraryWorkspace(test, ["alpha"]);
  const { caller, workspaceId } = library;
  await caller.batches.saveSchedule({ timing, settings: library.settings({ maxCalls: 50, repeats: 1 }) });
  /** As after a week of downtime. */
  async function comeDue(apps = [test.app]) {
    const nextAt = new Date(Date.now() - 7 * 24 * 60 * 60_000);
    await test.app.db.batchSchedule.update({ where: { workspaceId }, data: { nextAt } });
    await Promise.all(apps.map(startDueBatches));
    return caller.batches.schedule();
  }
  return { ...library, comeDue };
}

it("runs a due batch once on two servers, and the other finishes it when one stops in the middle", async () => {
  const { caller, model, workspaceId, settings } = await libraryWorkspace(test, ["alpha", "beta", "gamma"]);
  const runners = [0, 1].map(() => {
    const app = { ...test.app, db: createDb(test.app.settings.databaseUrl) };
    const runner = createRunner(app);
    app.scheduler = runner;
    onTestFinished(() => runner.stop().then(() => app.db.$disconnect()));
    return runner;
  });
  await caller.batches.saveSchedule({ timing, settings: settings({ maxCalls: 18, repeats: 1 }) });
  await test.app.db.batchSchedule.update({ where: { workspaceId }, data: { nextAt: new Date(0) } });
  model.before = async () => void (model.requests.length === 8 && runners[0].stop());
  for (const runner of runners) runner.start();

  await vi.waitFor(
    async () => expect((await caller.batches.list({})).items).toMatchObject([{ status: "done" }]),
    {
      timeout: 55_000,
      interval: 100,
    },
  );
  expect(await caller.batches.get({ batchNumber: 1 })).toMatchObject({
    counts: { measured: 3 },
    spent: { calls: 18 },
  });
  expect(model.requests).toHaveLength(18);
});

describe("a schedule", () => {
  it("starts one batch however many servers there are, and however long they were down", async () => {
    const { caller, comeDue, finish } = await scheduled();
    const other = { ...test.app, db: createDb(test.app.settings.databaseUrl) };
    onTestFinished(() => other.db.$disconnect());
    const schedule = await comeDue([test.app, other, test.app, other]);
    expect(schedule).toMatchObject({ missed: null, nextAt: nextTime(timing, new Date()) });
    expect(await finish(1)).toMatchObject({ scheduled: true, status: "done", spent: { calls: 6 } });
    await startDueBatches(other);
    expect((await caller.batches.list({})).items).toHaveLength(1);
  });

  it("says why it could not start, and waits for its next time", async () => {
    const { caller, comeDue, connectionId, workspaceId } = await scheduled();
    await comeDue();
    expect((await comeDue()).missed.reason).toContain("Batch 1 has not finished");
    await caller.batches.cancel({ batchNumber: 1 });
    await caller.connections.delete({ connectionId });
    expect((await comeDue()).missed.reason).toContain("connection that it uses was deleted");
    await test.app.db.member.deleteMany({ where: { workspaceId } });
    const { missed, nextAt } = await comeDue();
    expect(missed.reason).toContain("no longer a member");
    expect(nextAt.getTime()).toBeGreaterThan(Date.now());
    expect((await caller.batches.list({})).items).toHaveLength(1);
  });

  it("ends with the API key that set it", async () => {
    const { caller, actor, settings, comeDue } = await scheduled();
    const { apiKeyId } = await caller.apiKeys.create({ name: "ci", role: "editor" });
    await test
      .callerFor({ ...actor, apiKeyId })
      .batches.saveSchedule({ timing, settings: settings({ maxCalls: 50 }) });
    await caller.apiKeys.revoke({ apiKeyId });
    expect((await comeDue()).missed.reason).toContain("revoked");
  });

  it("refuses no budget, a zone or a time that does not exist, and a save over a newer one", async () => {
    const { caller, settings } = await scheduled();
    const save = (more: object) =>
      caller.batches.saveSchedule({ timing, settings: settings({ maxCalls: 9 }), ...more });
    await expect(save({ settings: settings() })).rejects.toThrow("Give it a call budget");
    await expect(save({ timing: { ...timing, timeZone: "Mars/Olympus" } })).rejects.toThrow(
      "not a time zone",
    );
    await expect(save({ timing: { ...timing, time: "24:00" } })).rejects.toThrow("not a time of day");
    const seen = (await caller.batches.schedule()).stamp;
    await save({ seen });
    await expect(save({ seen })).rejects.toThrow("has just changed the schedule");
    await caller.batches.removeSchedule();
    expect(await caller.batches.schedule()).toBeNull();
  });
});

it.each([
  ["on the weekday of its own zone", 1, "00:30", "Asia/Tokyo", "2026-06-01T00:00Z", "2026-06-07T15:30Z"],
  [
    "at the same local time after the clocks change",
    null,
    "09:00",
    "Europe/Paris",
    "2026-03-28T08:00Z",
    "2026-03-29T07:00Z",
  ],
  ["on a day that skips its time", null, "02:30", "Europe/Paris", "2026-03-28T01:30Z", "2026-03-29T01:00Z"],
  [
    "once on a day that has its time twice",
    null,
    "02:30",
    "Europe/Paris",
    "2026-10-25T00:30:02Z",
    "2026-10-26T01:30Z",
  ],
  [
    "never in the past, within the repeated hour",
    null,
    "02:30",
    "Europe/Paris",
    "2026-10-25T01:10Z",
    "2026-10-26T01:30Z",
  ],
])("is due %s", (_name, weekday, time, timeZone, after, next) => {
  expect(nextTime({ weekday, time, timeZone }, new Date(after))).toEqual(new Date(next));
});
