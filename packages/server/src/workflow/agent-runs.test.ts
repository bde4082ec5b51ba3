import { writeZip } from "@whetstone/formats/package";
import { FAKE_KEY, scriptedAgent, workJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it, vi } from "vitest";

import { appRouter } from "../router";
import { createRun } from "../runs/create";
import { nameModels } from "../runs/models";
import { hostOf } from "../runs/start";
import { routingWorkspace } from "../runs/testing/routing-run";
import { readSettings } from "../settings";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { advance } from "./advance";
import { readCalls } from "./journal-rows";
import { createStepper } from "./stepper";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const job = workJob({ cases: 6 });
const MEASURE = { method: null, optimizer: null };
const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

function zipOf(files: Record<string, string>): File {
  const entries = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return new File([writeZip(entries)], "converter.zip");
}

function workspace(handler = job.handler, { files, json } = job) {
  return routingWorkspace(test, handler, { skill: zipOf(files), cases: new File([json], "cases.json") });
}

it("counts and prices an agent's turns, never its episodes, and gives a baseline version its own files", async () => {
  const { start, caller, actor, server, connection, connectionId, skillVersionId } = await workspace();
  await caller.connections.update({
    ...connection,
    connectionId,
    prices: { target: { input: 1, output: 2 } },
  });
  const { skillId } = await test.app.db.skillVersion.findUniqueOrThrow({ where: { id: skillVersionId } });
  const file = zipOf({ ...job.files, "references/rates.md": "EUR 2\nGBP 3\nCHF 4\n" });
  const mended = await caller.skills.push(form({ name: "converter", skillId, file }));
  const run = await start({
    ...MEASURE,
    skillVersionId: mended.skillVersionId,
    baselineVersionId: skillVersionId,
    tuning: { repeats: 1 },
  });
  const { config, calls, usage, paired } = await run.finish();

  expect(config).toMatchObject({
    harness: "agent",
    sandbox: expect.stringMatching(/^(bubblewrap|portable)$/),
  });
  expect(paired.scores).toMatchObject({ before: { passed: 2 }, after: { passed: 6 } });
  expect([server.requests.length, calls.made, usage.calls.target]).toEqual([36, 36, 36]);
  expect((await caller.runs.calls(run)).total).toBe(36);
  const episodes = (await caller.remote.calls(run)).items;
  expect(episodes.map(({ part }) => part)).toEqual(Array(12).fill("episode"));
  const sum = (read) => episodes.reduce((total, episode) => total + read(episode), 0);
  expect(sum(({ result }) => result.inputTokens)).toBe(usage.tokens.input);
  expect(sum(({ costUsd }) => costUsd)).toBeCloseTo(usage.costUsd, 9);
  expect(JSON.parse(await caller.runs.download(run)).per_case[0].trials).toMatchObject([{ turns: 3 }]);
  expect(await caller.runs.report(run)).toContain("3 turns, 1 file changed");
  // A later step would load none of it.
  expect(
    await readCalls(test.app.db, { runId: run.id, workspaceId: actor.workspaceId, fence: 0 }, 0),
  ).toEqual([]);
});

it("mends a reference, though every step yields at once, and pays for no turn twice", async () => {
  const larger = workJob({ cases: 15 });
  const { start, caller, server } = await workspace(larger.handler, larger);
  const run = await start({ tuning: { epochs: 1, workers: 2 } });
  const stepper = createStepper(test.app, 0);
  while ((await stepper.advance(run.id)) === "more");

  const { status, best, calls } = await run.get();
  expect([status, best, calls.made]).toEqual(["done", 1, server.requests.length]);
  const { documents } = await caller.runs.candidate({ ...run, candidate: 1 });
  expect(documents.files["references/rates.md"]).toMatch(/GBP 3|CHF 4/);
});

it("shows an episode as it goes, and after a cancel replays its turns with their garbage and their order", async () => {
  const input = String.raw`{"file_path":"a.txt","content":"\u0000 \ud800"}`;
  const play = scriptedAgent([
    { name: "Write", input },
    { name: "Bash", input: { command: String.raw`printf 'a\0b'` } },
    "Done.",
  ]);
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const checks = [{ type: "tool_used", tool: "Write", input_match: "file_path.*content" }];
  const json = JSON.stringify({ cases: [{ prompt: "Write it.", checks }] });
  const { start, caller, server } = await workspace(
    async (request) => {
      if (request.turn === 1) await held;
      return play(request);
    },
    { ...job, json },
  );
  const run = await start(MEASURE);
  const live = () => test.app.db.liveEpisode.findMany({ where: { runId: run.id } });
  const stop = new AbortController();
  const stopped = advance(test.app, run.id, { signal: new AbortController().signal, stop: stop.signal });
  await until(async () =>
    expect(await live()).toMatchObject([{ steps: [{ kind: "user" }, { name: "Write" }] }]),
  );
  await caller.runs.cancel(run);
  stop.abort();
  release();
  await stopped;
  expect(await live()).toEqual([]);
  expect((await run.get()).usage).toMatchObject({ calls: { target: 2 }, trials: { judged: 0, unjudged: 0 } });

  await caller.runs.resume(run);
  expect((await run.finish()).measurement.score).toMatchObject({ mean: 1 });
  expect(server.requests.map(({ turn }) => turn)).toEqual([0, 1, 2]);
  const [{ result }] = (await caller.remote.calls(run)).items;
  expect(JSON.stringify(result.transcript[1].input)).toBe('{"file_path":"a.txt","content":"\uFFFD \uFFFD"}');
});

it("scores no episode that the budget cut short, and finishes it under a higher limit", async () => {
  const { start, caller, server, open } = await workspace();
  const run = await start({ ...MEASURE, tuning: { maxCalls: 16 } });
  expect(await run.finish()).toMatchObject({ limitReached: "budget", usage: { trials: { judged: 5 } } });
  const { runNumber } = await caller.runs.resume({ ...run, maxCalls: 18 });
  expect(await (await open(runNumber)).finish()).toMatchObject({
    calls: { made: 18 },
    usage: { trials: { judged: 6 } },
  });
  expect(server.requests).toHaveLength(18);
});

it("holds cases that are left out against neither a score nor a comparison, and counts episodes at a limit", async () => {
  const { cases } = JSON.parse(workJob({ cases: 12 }).json);
  const json = JSON.stringify({
    cases: cases.map((each, at) => (at < 4 ? { ...each, setup: "exit 3" } : each)),
  });
  const { start, caller } = await workspace(job.handler, { ...job, json });
  const [whole, short] = [await start(MEASURE), await start({ ...MEASURE, tuning: { maxTurns: 2 } })];
  await whole.finish();
  expect((await short.finish()).measurement.score).toMatchObject({
    judged: 8,
    unjudged: 0,
    leftOut: 4,
    limited: 8,
  });
  const { claims } = await caller.compare.get({ runNumbers: [whole.runNumber, short.runNumber] });
  expect(claims[0].unseen).toMatchObject({
    cases: 8,
    unjudged: 0,
    leftOut: 4,
    replies: { after: { limited: 8 } },
  });
});

it("keeps from the agent the README, a file that a check attaches, and a secret that an old version holds", async () => {
  const answer = "test -f total.txt # the answer\n";
  const checks = [{ type: "command", run: "true", files: [{ path: "check.sh", content: answer }] }];
  const look = scriptedAgent([{ name: "Bash", input: { command: "find .skills -type f | sort" } }, "Done."]);
  const {
    start,
    server,
    skillVersionId: id,
  } = await workspace(look, {
    files: { ...job.files, "extra/verify.sh": answer, "notes.txt": "TOKEN=1\n" },
    json: JSON.stringify({
      cases: [
        { prompt: "Look around.", checks: [{ type: "contains", value: "Done" }] },
        { prompt: "Add up.", setup: "false", checks },
      ],
    }),
  });
  const { files } = await test.app.db.skillVersion.findUniqueOrThrow({ where: { id } });
  const renamed = files.map((file) => (file.path === "notes.txt" ? { ...file, path: ".env" } : file));
  await test.app.db
    .$executeRaw`UPDATE "SkillVersion" SET files = ${JSON.stringify(renamed)}::jsonb, strays = NULL WHERE id = ${id}`;
  await (await start(MEASURE)).finish();
  expect(server.requests[1].results[0].trim().split("\n")).toEqual([
    ".skills/converter/SKILL.md",
    ".skills/converter/references/rates.md",
  ]);
});

it.each([{ WHETSTONE_HOST: "0.0.0.0" }, { WHETSTONE_URL: "https://whetstone.example.com" }])(
  "runs nothing in the portable sandbox with %j, until the operator turns that on",
  async (exposed) => {
    const { start, server, actor, caller, skillVersionId, datasetVersionId } = await workspace();
    const appWith = (more: object) => ({
      ...test.app,
      settings: readSettings({
        DATABASE_URL: "",
        WHETSTONE_SECRET: test.app.settings.secret,
        ...exposed,
        ...more,
      }),
    });
    const tuning = { sandbox: "portable" as const };
    const planOn = (app) =>
      appRouter
        .createCaller({ app, actor })
        .runs.plan({ skillVersionId, datasetVersionId, method: null, tuning });
    await expect(planOn(appWith({}))).rejects.toThrow("WHETSTONE_PORTABLE_SANDBOX=1");
    expect(await planOn(appWith({ WHETSTONE_PORTABLE_SANDBOX: "1" }))).toMatchObject(tuning);

    // The run was started while the sandbox was on.
    const run = await start({ ...MEASURE, tuning });
    await advance(appWith({}), run.id, { signal: new AbortController().signal });
    expect(await caller.runs.get(run)).toMatchObject({
      status: "failed",
      haltReason: expect.stringContaining("WHETSTONE_PORTABLE_SANDBOX=1"),
    });
    expect(server.requests).toEqual([]);
  },
);

it.each([
  ["claude-code", { provider: "claude-code", models: ["haiku"] }, "no `claude` on PATH"],
  ["codex", { provider: "openai", apiKey: FAKE_KEY, models: ["codex/gpt"] }, "no `codex` on PATH"],
])("has %s work as the agent only where the operator allows it", async (program, fields, missing) => {
  const { actor, skillVersionId, datasetVersionId, server, open } = await workspace();
  const appWith = (WHETSTONE_AGENT_PROGRAMS: string) => {
    const variables = { WHETSTONE_CLAUDE_CODE: "1", WHETSTONE_AGENT_PROGRAMS, PATH: "" };
    return {
      ...test.app,
      settings: readSettings({ DATABASE_URL: "", WHETSTONE_SECRET: test.app.settings.secret, ...variables }),
    };
  };
  const [on, off] = [appWith(program), appWith("")];
  const apiOf = (app) => appRouter.createCaller({ app, actor });
  const baseUrl = program === "codex" ? server.url : null;
  const { id: connectionId } = await apiOf(on).connections.create({
    name: "program",
    baseUrl,
    concurrency: 1,
    ...fields,
  });
  const targets = [{ connectionId, modelId: fields.models[0] }];
  const input = { ...MEASURE, skillVersionId, datasetVersionId, targets, tuning: {} };
  const refusal = `WHETSTONE_AGENT_PROGRAMS=${program}`;
  await expect(apiOf(off).runs.plan(input)).rejects.toThrow(refusal);

  const named = await nameModels(test.app.db, actor.workspaceId, targets, null);
  const run = await open(
    (await createRun(test.app.db, actor, { ...input, ...(await hostOf(on)), named })).number,
  );
  for (const [app, reason] of [
    [off, refusal],
    [on, missing],
  ]) {
    await advance(app, run.id, { signal: new AbortController().signal });
    expect(await run.get()).toMatchObject({ status: "failed", haltReason: expect.stringContaining(reason) });
    await apiOf(on).runs.resume(run);
  }
  expect(server.requests).toEqual([]);
});
