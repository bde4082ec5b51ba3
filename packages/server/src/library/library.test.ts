import { randomUUID } from "node:crypto";

import { mergeQueries, routingCases } from "@whetstone/core/routing";
import { writeDataset } from "@whetstone/formats";
import { type LibrarySkill, libraryJob, type ModelServer, startModelServer } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import type { StartInput } from "../runs/plan";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { advance } from "../workflow/advance";

const job = libraryJob(12);
const [FIRST, SECOND] = job.skills as [LibrarySkill, LibrarySkill];
const unhurried = { signal: new AbortController().signal, shouldYield: () => false };

/** Sums that are taken in another order differ in their last digit. */
const near = (figures: Record<string, number>) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 10)]));

let test: TestApp;
let server: ModelServer;

beforeAll(async () => {
  [test, server] = await Promise.all([createTestApp(), startModelServer(job.handler)]);
});
afterAll(() => Promise.all([server.close(), test.close()]));

async function newWorkspace() {
  const { db } = test.app;
  const { actor, caller } = await test.signUp();
  const { workspaceId } = actor;
  const { id: connectionId } = await caller.connections.create({
    ...{ name: "local", provider: "compatible", baseUrl: server.url },
    ...{ models: ["large", "small"], concurrency: 16 },
  });
  const on = (...models: string[]) => models.map((modelId) => ({ connectionId, modelId }));
  const addSkill = (text: string) => caller.skills.create(form({ file: new File([text], "SKILL.md") }));
  const addSuite = (name: string, text: string, skillId?: string, file = "cases.csv") =>
    caller.datasets.save(form({ name, file: new File([text], file), ...(skillId && { skillId }) }));

  async function run(
    { skillVersionId }: { skillVersionId: string },
    { datasetVersionId }: { datasetVersionId: string },
    settings: Partial<StartInput> = {},
  ) {
    const { runNumber } = await caller.runs.start({
      ...{
        skillVersionId,
        datasetVersionId,
        method: null,
        targets: on("large"),
        optimizer: null,
        ...settings,
      },
      tuning: { repeats: 1, openSealed: true, ...settings.tuning },
    });
    const { id } = await db.run.findFirstOrThrow({ where: { workspaceId, number: runNumber } });
    while ((await advance(test.app, id, unhurried)) === "more");
    return { id, ...(await caller.runs.get({ runNumber })) };
  }

  async function addVersion(skillId: string, text: string) {
    const saved = await caller.skills.addVersion(form({ skillId, file: new File([text], "SKILL.md") }));
    const goLive = () =>
      db.skill.update({ where: { id: skillId }, data: { liveVersionId: saved.skillVersionId } });
    return { ...saved, goLive };
  }

  async function route(
    carrier: { skillVersionId: string },
    skills: LibrarySkill[],
    settings?: Partial<StartInput>,
  ) {
    const sources = skills.flatMap(({ name, queries }) =>
      queries.map((input) => ({ input, path: name, skill: name, shouldTrigger: true })),
    );
    const cases = writeDataset(routingCases(mergeQueries(sources)), "jsonl");
    const dataset = await addSuite(randomUUID(), cases, undefined, "routing.jsonl");
    const library = skills.map(({ name, description }) => ({ name, description }));
    return run(carrier, dataset, { library, targets: on("small"), ...settings });
  }

  const rowOf = async (name: string) => (await caller.library.rows({ search: name })).items[0];
  return { db, caller, on, addSkill, addSuite, addVersion, run, route, rowOf };
}

it("gives each model the score, gain and intervals that a run on that model alone has", async () => {
  const { caller, on, addSkill, addSuite, run, rowOf } = await newWorkspace();
  const skill = await addSkill(FIRST.text);
  expect(await rowOf(FIRST.name)).toMatchObject({ isUntested: true, lines: [], measuredAt: null });
  const suite = await addSuite("tasks", FIRST.tasksCsv, skill.skillId);
  expect(await rowOf(FIRST.name)).toMatchObject({ isUntested: false, lines: [] });

  const alone = await run(skill, suite, { targets: on("small"), withoutSkill: true });
  const both = await run(skill, suite, { targets: on("large", "small"), withoutSkill: true });
  const later = await run(skill, suite);
  const [large, small] = (await rowOf(FIRST.name))?.lines ?? [];
  expect(alone.paired?.gain.mean).toBeGreaterThan(0);
  expect(small).toMatchObject({
    model: "local/small",
    score: {
      runNumber: both.number,
      mean: alone.measurement?.score.mean,
      ...near({ ...alone.measurement?.interval }),
      caveats: [],
    },
    gain: {
      mean: alone.paired?.gain.mean,
      finding: { gain: near({ ...alone.paired?.gain }), verdict: alone.verdict },
    },
  });
  expect(large).toMatchObject({ score: { runNumber: later.number }, gain: { runNumber: both.number } });
  expect((await caller.runs.list({ skillId: skill.skillId })).items).toHaveLength(3);
});

it("leaves out a run that was cut short or measured a proposal, and marks figures that may no longer hold", async () => {
  const { db, caller, addSkill, addSuite, addVersion, run, rowOf } = await newWorkspace();
  const skill = await addSkill(FIRST.text);
  const suite = await addSuite("tasks", FIRST.tasksCsv, skill.skillId);
  const line = async () => (await rowOf(FIRST.name))?.lines[0];
  const whole = await run(skill, suite, { withoutSkill: true });

  const cut = await run(skill, suite, { tuning: { maxCalls: 7 } });
  expect(cut).toMatchObject({ status: "done", stop: "budget", scores: { original: { cases: 7 } } });
  const proposal = await addVersion(skill.skillId, `${FIRST.text}Be brief.\n`);
  const proposed = await run(proposal, suite);
  expect(await rowOf(FIRST.name)).toMatchObject({
    lines: [{ score: { runNumber: whole.number, caveats: [] } }],
    suites: [{ unusable: { runNumber: cut.number, why: "cut-short" } }],
  });

  await proposal.goLive();
  // The old version's gain is not the new one's.
  expect(await line()).toMatchObject({ score: { runNumber: proposed.number, caveats: [] }, gain: null });

  await (await addVersion(skill.skillId, `${FIRST.text}Be kind.\n`)).goLive();
  await caller.datasets.save(
    form({
      datasetId: suite.datasetId,
      file: new File([`${FIRST.tasksCsv}Do the rest,Done\n`], "cases.csv"),
    }),
  );
  await db.run.update({ where: { id: whole.id }, data: { rules: 1 } });
  const caveats = ["not-live", "earlier-rules", "earlier-cases"];
  expect(await line()).toMatchObject({ score: { caveats }, gain: { caveats } });
  expect((await caller.library.rows({ show: "outdated" })).total).toBe(1);
});

it("marks a score and a recall on cases that tuned the skill", async () => {
  const { db, caller, addSkill, addSuite, run, route, rowOf } = await newWorkspace();
  const skill = await addSkill(FIRST.text);
  const tasks = await addSuite("tasks", FIRST.tasksCsv, skill.skillId);
  const queries = await addSuite("queries", FIRST.triggersCsv);
  const used = await db.case.findMany({
    where: { versionId: { in: [tasks, queries].map((each) => each.datasetVersionId) } },
  });
  await db.spentInput.createMany({
    data: used.map(({ workspaceId, inputKey }) => ({ workspaceId, inputKey, runId: "a deleted run" })),
  });
  await db.skillVersion.update({ where: { id: skill.skillVersionId }, data: { fromRunId: "a deleted run" } });
  await run(skill, tasks, { withoutSkill: true });
  await route(skill, [FIRST, SECOND]);
  const caveats = ["optimistic"];
  expect((await rowOf(FIRST.name))?.lines).toMatchObject([
    { score: { caveats }, gain: { caveats, finding: null } },
    { triggers: { caveats } },
  ]);
  expect((await caller.library.routing({})).tuned).toBe(1);
});

it("shows the lowest score of a skill's suites, and adds up the queries of its trigger sets", async () => {
  const { addSkill, addSuite, run, rowOf } = await newWorkspace();
  const skill = await addSkill(FIRST.text);
  const failing = await addSuite("hard", FIRST.tasksCsv.replaceAll(",Done", ",Never"), skill.skillId);
  const lowest = await run(skill, failing);
  await run(skill, await addSuite("easy", FIRST.tasksCsv, skill.skillId));
  await addSuite("unmeasured", SECOND.tasksCsv, skill.skillId);
  const own = await run(skill, await addSuite("own", FIRST.triggersCsv, skill.skillId));
  await run(skill, await addSuite("another's", SECOND.triggersCsv, skill.skillId));
  const hits = own.measurement?.score.queries?.models[0]?.hits;
  expect(hits).toBeGreaterThan(0);
  expect((await rowOf(FIRST.name))?.lines).toMatchObject([
    {
      scored: 2,
      score: { mean: 0, runNumber: lowest.number },
      triggers: { unit: "query", recall: { hits, of: 20 } },
    },
  ]);
});

it("lints each live version, alone and beside the others, and sorts and filters the rows", async () => {
  const { caller, addSkill } = await newWorkspace();
  await addSkill(
    `${FIRST.text}See [the form](form.md), [itself](./SKILL.md) and [a neighbour](../other/SKILL.md).\n`,
  );
  await addSkill(FIRST.text.replace(FIRST.name, "twin"));
  await addSkill(SECOND.text.replace(SECOND.name, "Not_Valid"));
  await addSkill(job.skills[2]?.text ?? "");
  const { items, counts } = await caller.library.rows({ show: "lint", sort: "lint", direction: "desc" });
  expect(items.map(({ name, findings }) => [name, ...findings.map(({ code }) => code)])).toEqual([
    ["Not_Valid", "invalid-name"],
    [FIRST.name, "missing-link"],
    ["twin", "similar-description"],
  ]);
  expect(counts).toMatchObject({ lint: 3, untested: 4, outdated: 0 });
  expect(items[2]?.tokens).toBe(Math.round((FIRST.text.split("---\n")[2]?.length ?? 0) / 4));
});

it("pages the heat map from the most confused skill, and each cell opens the queries that it counts", async () => {
  const { caller, addSkill, addSuite, addVersion, route, rowOf } = await newWorkspace();
  const [first, second] = [await addSkill(FIRST.text), await addSkill(SECOND.text)];
  const suite = await addSuite("queries", FIRST.triggersCsv, first.skillId);
  expect((await caller.library.routing({})).map).toBeNull();
  const run = await route(second, job.skills);
  const cut = await route(second, job.skills, { tuning: { maxCalls: 100 } });
  expect(run.routed).toBe(12);
  expect((await caller.runs.list({ skillId: second.skillId })).items).toEqual([]);
  await expect(caller.library.heatMap({ runNumber: cut.number })).rejects.toThrow("asked all its queries");

  const { map, ...cautions } = await caller.library.routing({});
  expect(cautions).toEqual({ spoiled: cut.number, drift: { added: 0, reworded: 0, removed: 10 }, tuned: 0 });
  expect(map).toMatchObject({ runNumber: run.number, queries: 120, total: 12, nextCursor: 10 });
  const rest = await caller.library.heatMap({ runNumber: run.number, cursor: 10 });
  const rights = [...(map?.items ?? []), ...rest.items].map(({ right }) => right);
  expect(rights).toEqual(rights.toSorted((a, b) => a - b));
  expect(rights.reduce((a, b) => a + b)).toBe(run.measurement?.score.passed);

  const row = map?.items.find(({ expected }) => expected === FIRST.name);
  const lost = server.requests
    .filter((request) => FIRST.queries.includes(request.user) && request.model === "small")
    .filter((request) => JSON.stringify(job.handler(request)).includes(SECOND.name))
    .map(({ user }) => user);
  const taken = new Set(lost).size;
  expect(taken).toBeGreaterThan(0);
  expect(row?.taken[map?.columns.indexOf(SECOND.name) ?? -1]).toBe(taken);
  const where = { runNumber: run.number, model: "local/small", expected: FIRST.name };
  const cell = await caller.library.cell({ ...where, chosen: SECOND.name });
  expect(new Set(cell.items.map(({ input }) => input))).toEqual(new Set(lost));
  expect(cell.skills).toMatchObject([
    { suites: [{ id: suite.datasetId }] },
    { name: SECOND.name, suites: [] },
  ]);
  const others = await caller.library.cell({ ...where, chosen: { except: [] } });
  expect(others.total).toBe(10 - (row?.right ?? 0) - (row?.missed ?? 0));

  const triggersOf = async (name: string) => (await rowOf(name))?.lines[0]?.triggers;
  expect(await triggersOf(FIRST.name)).toMatchObject({ recall: { hits: row?.right, of: 10 }, caveats: [] });
  expect((await triggersOf(SECOND.name))?.falseTriggers).toBeGreaterThanOrEqual(taken);
  await (await addVersion(first.skillId, FIRST.text.replace("for a team", "for anyone"))).goLive();
  expect((await triggersOf(FIRST.name))?.caveats).toEqual(["not-live"]);
  expect((await caller.library.routing({})).drift.reworded).toBe(1);
});
