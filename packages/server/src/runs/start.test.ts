import { startModelServer, triggerJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { advance } from "../workflow/advance";
import { ROUTER_CHOICE } from "./built-ins";
import type { StartInput } from "./plan";

const job = triggerJob({ testSplit: true });
const unhurried = { signal: new AbortController().signal, shouldYield: () => false };

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp({ settings: { claudeCode: { env: { PATH: "" } } } });
});
afterAll(() => test.close());

/** The trigger job, with no connection. Unless told otherwise, `start` measures it on the keyword router. */
async function workspace() {
  const { actor, caller } = await test.signUp();
  const { workspaceId } = actor;
  const addSkill = (text) => caller.skills.create(form({ file: new File([text], "SKILL.md") }));
  const ours = await addSkill(job.skill);
  const blog = await addSkill(job.rivals["blog-writer"]);
  const git = await addSkill(job.rivals["git-helper"]);
  const file = new File([job.csv], "queries.csv");
  const { datasetVersionId } = await caller.datasets.save(form({ name: "queries", file }));

  async function connect(name, models) {
    const server = await startModelServer(job.handler);
    onTestFinished(server.close);
    const fields = { name, provider: "compatible", baseUrl: server.url, models, concurrency: 16 };
    const { id: connectionId } = await caller.connections.create(fields);
    return { server, choices: models.map((modelId) => ({ connectionId, modelId })) };
  }

  async function start(input: Partial<StartInput> = {}) {
    const usual = { method: null, targets: [ROUTER_CHOICE], optimizer: null };
    const { skillVersionId } = ours;
    const { runNumber } = await caller.runs.start({ skillVersionId, datasetVersionId, ...usual, ...input });
    const get = () => caller.runs.get({ runNumber });
    async function finish() {
      const { id } = await test.app.db.run.findFirstOrThrow({ where: { workspaceId, number: runNumber } });
      while ((await advance(test.app, id, unhurried)) === "more");
      return get();
    }
    return { ...(await get()), finish };
  }
  return { caller, workspaceId, ours, blog, git, datasetVersionId, connect, start };
}

it("rewrites a description on two models, against the other live skills as they were at the start", async () => {
  const { caller, blog, git, connect, start } = await workspace();
  const { server, choices } = await connect("local", ["strong", "weak", "optimizer"]);
  const [strong, weak, optimizer] = choices;
  const tuning = { repeats: 1, epochs: 1 };
  const run = await start({ method: "rewrite", targets: [strong, weak], optimizer, tuning });
  expect(run.config).toMatchObject({
    skillName: "release-notes",
    targets: ["local/strong", "local/weak"],
    rivalSkillIds: [blog.skillId, git.skillId],
  });

  await caller.skills.create(
    form({ file: new File([job.skill.replace("release-notes", "late")], "SKILL.md") }),
  );
  const { status, scores } = await run.finish();
  expect(status).toBe("done");
  expect(scores.best?.mean).toBeGreaterThan(scores.original?.mean);
  const probes = server.requests.filter(({ model }) => model !== "optimizer");
  const listed = probes.map(({ system }) => String(system.match(/(?<=^- )[\w-]+/gm).sort()));
  expect(new Set(listed)).toEqual(new Set(["blog-writer,git-helper,release-notes"]));
});

it("keeps a description from taking the unsealed queries of a rival's linked dataset", async () => {
  const { caller, workspaceId, blog, connect, start } = await workspace();
  const rows = [
    "Post our hiring announcement on the blog,true,train",
    "A wedding announcement for my sister,true,train",
    "The secret announcement of a merger,true,test",
    "Draft the announcement for the app,true,train",
    "What is the weather like?,false,train",
  ];
  const file = new File([["query,should_trigger,split", ...rows].join("\n")], "blog.csv");
  const { datasetId } = await caller.datasets.save(form({ name: "blog", file }));
  await test.app.db.dataset.update({ where: { id: datasetId }, data: { skillId: blog.skillId } });
  const [strong, optimizer] = (await connect("local", ["strong", "optimizer"])).choices;
  const run = await start({
    method: "rewrite",
    targets: [strong],
    optimizer,
    tuning: { epochs: 1, holdout: 0 },
  });
  expect(run.config.rivalCases.map(({ input }) => `${input},true,train`).sort()).toEqual(
    rows.slice(0, 2).sort(),
  );

  const { status, number: runNumber } = await run.finish();
  expect(status).toBe("done");
  const candidate = await test.app.db.candidate.findFirst({ where: { workspaceId, number: 1 } });
  expect(candidate).toMatchObject({
    kept: false,
    reason: expect.stringContaining("2 queries from blog-writer"),
  });
  const taken = await caller.runs.queries({ runNumber, candidate: 1, columns: [1], show: "false-triggers" });
  expect(taken.items.map(({ id }) => id).sort()).toEqual(run.config.rivalCases.map(({ id }) => id).sort());
  expect((await start()).config.rivalCases).toBeUndefined();
});

it("takes only the rivals that are named, and never the skill itself", async () => {
  const { ours, git, start } = await workspace();
  expect((await start({ rivalSkillIds: [] })).config.rivals).toEqual([]);
  const { config } = await start({ rivalSkillIds: [git.skillId, ours.skillId, git.skillId] });
  expect(config.rivals).toEqual([{ name: "git-helper", description: "Finds and explains a commit." }]);
  expect(config.rivalSkillIds).toEqual([git.skillId]);
});

it("leaves out a skill that is not live, and refuses it by name", async () => {
  const { blog, git, start } = await workspace();
  await test.app.db.skill.update({ where: { id: blog.skillId }, data: { liveVersionId: null } });
  expect((await start()).config.rivalSkillIds).toEqual([git.skillId]);
  await expect(start({ rivalSkillIds: [blog.skillId] })).rejects.toThrow('"blog-writer" has no live version');
});

it("runs mutations on the keyword router, with no connection and as planned", async () => {
  const { caller, datasetVersionId, start } = await workspace();
  const settings = { method: "mutations", tuning: { epochs: 1, preset: "classic" } } as const;
  const plan = await caller.runs.plan({
    ...settings,
    datasetVersionId,
    targets: [ROUTER_CHOICE],
    optimizer: null,
  });
  const run = await (await start(settings)).finish();
  expect(run).toMatchObject({
    status: "done",
    config: { targets: ["builtin/keyword-router"], optimizer: null },
  });
  const { maxCalls, kind, claim, harness, whyHarness, sandbox } = run.config;
  expect({ ...run.plan, maxCalls, kind, claim, harness, whyHarness, sandbox, needsJudge: false }).toEqual(
    plan,
  );
  expect(run.scores.original?.mean).toBeGreaterThan(0);
});

it("does not take a connection named builtin for the keyword router", async () => {
  const { connect, start } = await workspace();
  const { server, choices } = await connect("builtin", ["keyword-router"]);
  const run = await (await start({ targets: [...choices, ROUTER_CHOICE], tuning: { repeats: 1 } })).finish();
  expect(run.config.targets).toEqual(["builtin (connection)/keyword-router", "builtin/keyword-router"]);
  // The control query, and the 32 queries that are not sealed.
  expect(server.requests).toHaveLength(33);
});

it("makes no run when a model or a method cannot work", async () => {
  const { caller, workspaceId, start } = await workspace();
  const fields = {
    name: "Claude",
    provider: "claude-code",
    baseUrl: null,
    models: ["haiku"],
    concurrency: 2,
  };
  const claude = { connectionId: (await caller.connections.create(fields)).id, modelId: "haiku" };
  const refusals: [Partial<StartInput>, RegExp][] = [
    [{ targets: [ROUTER_CHOICE, claude] }, /Claude Code/],
    [{ method: "rewrite", optimizer: claude }, /Claude Code/],
    [{ method: "rewrite" }, /needs an optimizer/],
    [{ method: "mutations", optimizer: ROUTER_CHOICE }, /cannot be the optimizer/],
    [{ targets: [ROUTER_CHOICE, ROUTER_CHOICE] }, /named twice/],
    [{ targets: Array(9).fill(ROUTER_CHOICE) }, /at most 8 target models/],
  ];
  for (const [input, cause] of refusals) {
    await expect(start(input)).rejects.toMatchObject({
      code: "BAD_REQUEST",
      message: expect.stringMatching(cause),
    });
  }
  expect(await test.app.db.run.count({ where: { workspaceId } })).toBe(0);
});
