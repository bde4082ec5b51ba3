import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { tendBatches } from "./advance";
import { libraryWorkspace, queriesOf, statuses } from "./testing/library";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

describe("a batch", () => {
  it("measures each suite and routes once, as planned, and names what it cannot measure", async () => {
    const { caller, link, settings, measure, model, skillIds } = await libraryWorkspace(test, [
      "alpha",
      "beta",
    ]);
    await link("alpha", "alpha queries", queriesOf("alpha", 3));
    await link("alpha", "alpha queries again", queriesOf("alpha", 2));
    await link(
      "alpha",
      "essays",
      JSON.stringify([{ input: "Write.", expectations: ["It is kind."] }]),
      "a.json",
    );
    await test.app.db.skill.update({ where: { id: skillIds.beta }, data: { liveVersionId: null } });

    const plan = await caller.batches.plan(settings());
    expect(plan).toMatchObject({ skills: 1, suites: 1, queries: 3, most: { calls: 18 + 9 + 1 } });
    expect(plan.typical.costUsd).toBeLessThan(plan.most.costUsd);

    const batch = await measure();
    expect(batch.parts).toMatchObject([
      { label: "Routing of the whole library", status: "measured", score: 1, calls: 9 },
      { label: "alpha on alpha cases", status: "measured", score: 1, calls: 18 },
      { label: "alpha on essays", status: "failed", reason: expect.stringContaining("no judge") },
      { label: "beta", status: "leftOut", reason: "It has no live version." },
    ]);
    expect(batch).toMatchObject({
      status: "done",
      counts: { all: 3 },
      spent: { calls: model.requests.length },
    });
    expect((await caller.runs.list({})).items).toMatchObject([
      { batchNumber: 1, compares: "no-skill", scores: { original: { mean: 1 } } },
      { batchNumber: 1 },
    ]);
    const { items } = await caller.audit.list({ action: "batch" });
    expect(items.map(({ target }) => target.label)).toEqual(["batch 1"]);
  });

  it("gives the Library its heat map, which a later routing run outside a batch does not replace", async () => {
    const { caller, link, measure, workspaceId } = await libraryWorkspace(test, ["alpha"]);
    await link("alpha", "alpha queries", queriesOf("alpha", 2));
    const shown = async () => (await caller.library.routing({})).map.runNumber;
    await measure({ repeats: 1 });
    const first = await shown();
    await measure({ repeats: 1 });
    const second = await shown();
    expect(second).toBeGreaterThan(first);
    await test.app.db.batchPart.deleteMany({ where: { workspaceId, run: { number: second } } });
    expect(await shown()).toBe(first);
  });

  it("asks no sealed case, seals none, and adds no dataset to the list", async () => {
    const { caller, link, measure, model, workspaceId } = await libraryWorkspace(test, ["alpha"]);
    const sealed = "query,should_trigger,split\nAsk alpha about secrets,true,sealed\n";
    await link("alpha", "held", `${sealed}Ask alpha about news,true,train\n`);
    await link("alpha", "open", `${queriesOf("alpha", 2)}ask alpha about SECRETS,true\n`);
    const elsewhere = "input,expected,split\nTell alpha about anchors,yes,sealed\nTell me more,no,train\n";
    await caller.datasets.save(form({ name: "elsewhere", file: new File([elsewhere], "cases.csv") }));
    const { db } = test.app;
    const marks = await db.sealedMark.count({ where: { workspaceId } });

    expect(statuses(await measure({ repeats: 1 }))).toEqual({ Routing: "measured", alpha: "measured" });
    await measure({ repeats: 1 });

    expect(model.requests.filter(({ user }) => /secrets|Tell alpha about anchors/i.test(user))).toEqual([]);
    expect(await db.run.count({ where: { workspaceId, openedSealed: true } })).toBe(0);
    expect(await db.sealedMark.count({ where: { workspaceId } })).toBe(marks);
    expect((await caller.datasets.list({})).items).toHaveLength(4);
    const generated = await db.datasetVersion.findMany({
      where: { workspaceId, dataset: { generated: true } },
    });
    expect(generated).toHaveLength(1);
    const file = new File([queriesOf("alpha", 9)], "more.csv");
    await expect(caller.datasets.save(form({ datasetId: generated[0].datasetId, file }))).rejects.toThrow(
      "Change those instead",
    );
  });

  it("marks a score as optimistic when its cases made the skill, and then leaves sealed ones shut", async () => {
    const { caller, link, measure, workspaceId } = await libraryWorkspace(test, ["alpha"]);
    const sealed = Array.from({ length: 30 }, (_, at) => `What is ${at} squared?,${at * at},sealed\n`);
    await link("alpha", "large", `input,expected,split\nTell alpha about news,yes,train\n${sealed.join("")}`);
    const { db } = test.app;
    const where = { workspaceId, input: { startsWith: "Tell" } };
    const cases = await db.case.findMany({ where, select: { inputKey: true } });
    await db.spentInput.createMany({
      data: cases.map((each) => ({ ...each, workspaceId, runId: "deleted" })),
    });
    await db.skillVersion.updateMany({ where: { workspaceId }, data: { fromRunId: "deleted" } });
    expect((await measure({ repeats: 1 })).parts.slice(1)).toMatchObject([
      { status: "measured", optimistic: true, calls: 6 },
      { status: "measured", optimistic: true, calls: 1 },
    ]);
    expect(await caller.runs.get({ runNumber: 2 })).toMatchObject({ compares: null, verdict: null });
  });

  it("finds what got worse since the last one, and nothing when nothing did", async () => {
    const { link, measure, model } = await libraryWorkspace(test, ["alpha", "beta"]);
    await link("alpha", "alpha queries", queriesOf("alpha", 3));
    await link("beta", "beta queries", queriesOf("beta", 3));
    expect((await measure()).changes).toEqual({ compared: 0, worse: [] });
    model.broken.add("alpha").add("beta routing");
    expect((await measure()).changes.worse).toMatchObject([
      { label: "Routing of beta", detail: "It loads less often for 3 queries of its own.", sinceBatch: 1 },
      { label: "alpha on alpha cases", detail: expect.stringContaining("the model may have changed") },
    ]);
    expect((await measure()).changes).toEqual({ compared: 3, worse: [] });
  });

  it("runs alone, holds its runs, and stops spending when it is cancelled", async () => {
    const { caller, settings, step, model, skillIds } = await libraryWorkspace(test, [
      "alpha",
      "beta",
      "gamma",
    ]);
    const starts = await Promise.allSettled([
      caller.batches.start(settings()),
      caller.batches.start(settings()),
    ]);
    expect(starts.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await caller.runs.cancel({ runNumber: 1 });
    await tendBatches(test.app);
    await expect(caller.runs.resume({ runNumber: 1 })).rejects.toThrow("part of batch 1");
    await expect(caller.deletion.skill.delete({ skillId: skillIds.alpha })).rejects.toThrow(
      "part of batch 1",
    );

    await caller.batches.cancel({ batchNumber: 1 });
    expect(await step()).toBe(false);
    expect(model.requests).toEqual([]);
    await caller.deletion.skill.delete({ skillId: skillIds.alpha });
    const batch = await caller.batches.get({ batchNumber: 1 });
    expect(batch).toMatchObject({ status: "cancelled", counts: { leftOut: 3, measured: 0 } });
    expect(batch.parts[1]).toMatchObject({ label: "alpha on alpha cases", runNumber: null });
  });

  it("passes over a skill that is deleted meanwhile, and stops when its owner loses the role", async () => {
    const library = await libraryWorkspace(test, ["alpha", "beta", "gamma", "omega"]);
    const { caller, settings, step, finish, skillIds, workspaceId } = library;
    await caller.batches.start(settings({ repeats: 1 }));
    await caller.deletion.skill.delete({ skillId: skillIds.beta });
    await step();
    await test.app.db.member.updateMany({ where: { workspaceId }, data: { role: "viewer" } });
    const batch = await finish(1);
    expect(statuses(batch)).toMatchObject({
      alpha: "measured",
      beta: "leftOut",
      gamma: "measured",
      omega: "leftOut",
    });
    expect(batch).toMatchObject({ status: "stopped", stopReason: expect.stringContaining("editor role") });
  });

  it("goes on after a run fails, but not after three in a row", async () => {
    const { measure, model } = await libraryWorkspace(test, ["alpha", "beta", "delta", "gamma"]);
    model.before = async () => ({ status: 401 });
    const batch = await measure();
    expect(statuses(batch)).toMatchObject({
      alpha: "failed",
      beta: "failed",
      delta: "failed",
      gamma: "leftOut",
    });
    expect(batch).toMatchObject({
      status: "stopped",
      stopReason: expect.stringContaining("3 runs in a row"),
    });
  });
});

describe("a batch's budget", () => {
  it("takes the skills in turn when it is too small for all", async () => {
    const { measure, caller, settings, model } = await libraryWorkspace(test, ["alpha", "beta", "gamma"]);
    const small = { maxCalls: 14, repeats: 1 };
    const forecast = statuses(await caller.batches.plan(settings(small)));
    expect(forecast).toMatchObject({ alpha: "waiting", beta: "waiting", gamma: "overBudget" });
    expect(statuses(await measure(small))).toMatchObject({ beta: "measured", gamma: "overBudget" });
    expect(model.requests).toHaveLength(12);
    expect(statuses(await measure(small))).toMatchObject({
      gamma: "measured",
      alpha: "measured",
      beta: "overBudget",
    });
    await expect(measure({ maxCalls: 5 })).rejects.toThrow("more than the whole budget");
  });

  it("never counts a run that the spending limit cut short as measured", async () => {
    const { measure, model } = await libraryWorkspace(test, ["alpha", "beta"]);
    // Each call then costs 4 cents, which is far more than is typical.
    model.before = async () => ({
      body: {
        choices: [{ message: { role: "assistant", content: "yes" }, finish_reason: "stop" }],
        usage: { prompt_tokens: 1000, completion_tokens: 3000 },
      },
    });
    const batch = await measure({ maxCostUsd: 0.45, repeats: 1 });
    expect(batch.parts.slice(1)).toMatchObject([
      { label: "alpha on alpha cases", status: "measured" },
      { status: "overBudget", score: null, runNumber: 2 },
    ]);
    expect(batch.spent.costUsd).toBeCloseTo(model.requests.length * 0.04);
    expect(batch.spent.costUsd).toBeLessThanOrEqual(0.45);
    const next = await measure({ maxCostUsd: 0.45, repeats: 1 });
    expect(statuses(next)).toMatchObject({ beta: "measured", alpha: "overBudget" });
  });

  it("counts the requests that a dead server lost", async () => {
    const { caller, settings, finish, workspaceId } = await libraryWorkspace(test, ["alpha", "beta"]);
    await caller.batches.start(settings({ maxCalls: 13, repeats: 1 }));
    const { id: runId } = await test.app.db.run.findFirstOrThrow({ where: { workspaceId } });
    const call = {
      workspaceId,
      runId,
      role: "target",
      purpose: "measure",
      epoch: 0,
      model: "",
      documentsHash: "",
    };
    await test.app.db.call.createMany({
      data: ["one", "two"].map((key) => ({ ...call, key, status: "started", reservedUsd: 1 })),
    });
    const batch = await finish(1);
    expect(statuses(batch)).toMatchObject({ alpha: "measured", beta: "overBudget" });
    expect(batch.spent.calls).toBe(8);
    expect(batch.spent.costUsd).toBeGreaterThan(2);
  });

  it("refuses a spending limit on a model with no price", async () => {
    const { measure, connectionId } = await libraryWorkspace(test, ["alpha"]);
    const targets = [{ connectionId, modelId: "unpriced" }];
    await expect(measure({ targets, maxCostUsd: 5 })).rejects.toThrow("local/unpriced is unknown");
    expect((await measure({ targets, repeats: 1 })).spent).toEqual({ calls: 6, costUsd: null });
  });
});
