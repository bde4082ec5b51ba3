import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import {
  isJudgeRequest,
  judgeHandler,
  routingJob,
  startModelServer,
  TABLE_SKILL,
  triggerJob,
} from "@whetstone/testing";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";

import { evaluate, optimize, resume } from "..";
import { LEAST_CASES_KEPT } from "../input/kept-cases";
import { decided, folderWith, knowsTopics, rows, SKILL_TEXT, skill, teachesOne } from "../testing/garden";

const JOURNAL = "whetstone-journal.jsonl";
const routing = routingJob({ testSplit: true });
const triggers = triggerJob({ testSplit: true });
const judged = (request) => (isJudgeRequest(request) ? judgeHandler(request) : routing.handler(request));
const total = ({ calls }) => calls.target + calls.optimizer + calls.judge;

const ON_TASKS = {
  skill: routing.skill,
  cases: routing.csv,
  handler: routing.handler,
  target: "compatible/target",
};
const ON_QUERIES = {
  skill: triggers.skill,
  cases: triggers.csv,
  handler: triggers.handler,
  target: "compatible/weak",
  repeats: 1,
};
const SEARCHES = {
  edits: ON_TASKS,
  "edits with a judge": { ...ON_TASKS, cases: routing.judgedJson, handler: judged, epochs: 2 },
  rewrite: ON_QUERIES,
  // With fewer validation cases the races are so cheap that a short budget only thins the sampling, and stops nothing.
  mutations: { ...ON_TASKS, skill: TABLE_SKILL, method: "mutations", epochs: 2, candidates: 2, holdout: 0.4 },
};
const IN_FOLDS = {
  ...ON_TASKS,
  cases: routingJob({ cases: 30 }).csv,
  optimizer: "compatible/optimizer",
  epochs: 2,
};
const RUNS = [
  ["eval", evaluate, ON_TASKS],
  ["eval with a baseline", evaluate, { ...ON_TASKS, baseline: "none" }],
  ...Object.entries(SEARCHES).flatMap(([name, job]) =>
    ["auto", "classic"].map((preset) => [
      `${name}, ${preset}`,
      optimize,
      { ...job, preset, optimizer: "compatible/optimizer" },
    ]),
  ),
];

async function setUp({ skill: text, cases, handler, ...options }) {
  const server = await startModelServer(handler);
  onTestFinished(server.close);
  const path = folderWith({ "skill/SKILL.md": text, cases });
  return {
    server,
    path,
    options: { ...options, skill: path("skill"), cases: path("cases"), baseUrl: server.url, report: "none" },
  };
}

describe.each([...RUNS, ["edits in folds", optimize, IN_FOLDS]])("%s", (_, run, job) => {
  // A kill leaves the start of the journal, cut at any byte.
  it("ends as the undisturbed run does from any point of its journal, and pays only for the rest", async () => {
    const { server, path, options } = await setUp(job);
    const whole = await run({ ...options, out: path("whole") });
    const journal = readFileSync(path(`whole/${JOURNAL}`), "utf8");
    const cuts = fc.sample(fc.integer({ min: journal.indexOf("\n"), max: journal.length }), {
      seed: 1,
      numRuns: 3,
      unbiased: true,
    });
    for (const cut of [...cuts, journal.length - 2]) {
      mkdirSync(path(`cut-${cut}`));
      writeFileSync(path(`cut-${cut}/${JOURNAL}`), journal.slice(0, cut));
      const saved = journal.slice(0, cut + 1).match(/^\{"call":.*\n/gm)?.length ?? 0;
      server.requests.length = 0;
      expect(decided(await resume(path(`cut-${cut}`)))).toEqual(decided(whole));
      expect(server.requests).toHaveLength(total(whole) - saved);
      // What the resume has added to the journal can be read too.
      expect(decided(await resume(path(`cut-${cut}`)))).toEqual(decided(whole));
      expect(server.requests).toHaveLength(total(whole) - saved);
    }
  });
});

describe.each(RUNS)("%s", (_, run, job) => {
  it("goes on after a spent budget, to the result of a run that always had the higher one", async () => {
    const { server, path, options } = await setUp(job);
    const whole = await run({ ...options, maxCalls: 5000 });
    server.requests.length = 0;
    const maxCalls = Math.floor(total(whole) * (run === evaluate ? 0.9 : 0.6));
    const short = await run({ ...options, maxCalls, out: path("out") });
    expect(short.exit_reason).toContain("budget_reached");

    const resumed = await resume(path("out"), { maxCalls: 5000 });
    const keys = [
      "exit_reason",
      "verdict",
      "score",
      "best_docs",
      "sealed_gain",
      "accepted_edit_count",
      "max_calls",
    ];
    expect(keys.map((key) => resumed[key])).toEqual(keys.map((key) => whole[key]));
    expect(total(resumed)).toBe(server.requests.length);
    const toTargets = server.requests.filter(
      (request) => request.model !== "optimizer" && !isJudgeRequest(request),
    );
    const asked = toTargets.map(({ system, user }) => system + user);
    if (job.target !== "compatible/weak") expect(new Set(asked).size).toBe(asked.length);
  });
});

it("goes on with only the last search of a run in folds, when that has reached its share of a limit", async () => {
  const { path, options } = await setUp({ ...IN_FOLDS, epochs: 10, price: "100,0" });
  const whole = await optimize({ ...options, maxCost: 100 });
  const short = await optimize({ ...options, maxCost: whole.cost_usd * 0.8, out: path("out") });
  expect(short.exit_reason).toContain("budget_reached ($");

  const resumed = await resume(path("out"), { maxCost: 100 });
  const ofFolds = ({ epochs }) => epochs.filter(({ search }) => search < 4);
  expect(ofFolds(resumed)).toEqual(ofFolds(short));
  expect(resumed).toMatchObject({ sealed_gain: { folds: 3 }, best_docs: whole.best_docs });
  expect(resumed.exit_reason).not.toContain("budget_reached");
  expect(resumed.accepted_edit_count).toBeGreaterThan(short.accepted_edit_count);
});

it("goes on after a spending limit, and stays within the new one", async () => {
  const { path, options } = await setUp({ ...ON_TASKS, optimizer: "compatible/optimizer" });
  const priced = { ...options, price: "100,0" };
  const whole = await optimize({ ...priced, maxCost: 100 });
  const short = await optimize({ ...priced, maxCost: whole.cost_usd / 2, out: path("out") });
  expect(short.exit_reason).toContain("budget_reached ($");
  const resumed = await resume(path("out"), { maxCost: 100 });
  expect([resumed.verdict, resumed.best_docs]).toEqual([whole.verdict, whole.best_docs]);
  expect(resumed.cost_usd).toBeGreaterThanOrEqual(whole.cost_usd - 1e-9);
});

describe("a run on functions", () => {
  /** A run that is stopped at its target's 30th call. */
  async function stopped(more = {}) {
    const path = folderWith({
      "garden/SKILL.md": SKILL_TEXT,
      "garden/notes.md": "Loam.",
      "cases.json": JSON.stringify(rows(60)),
    });
    const stop = new AbortController();
    const target = vi.fn((given) => {
      if (target.mock.calls.length === 30) stop.abort();
      return knowsTopics(given);
    });
    const graders = [vi.fn(({ output }) => ({ score: Number(output === "right") }))];
    const options = {
      skill: path("garden"),
      cases: path("cases.json"),
      target,
      graders,
      optimizer: teachesOne,
      out: path("out"),
      ...more,
    };
    const result = await optimize({ ...options, signal: stop.signal });
    expect(result.exit_reason).toContain("interrupted");
    return { path, options, functions: { target, graders, optimizer: teachesOne } };
  }

  it.each([
    ["files", {}],
    ["values", { skill, cases: rows(60) }],
  ])("that was given %s calls each function once for each trial in all", async (_, inputs) => {
    const { path, options, functions } = await stopped(inputs);
    const resumed = await resume(path("out"), functions);
    expect(resumed.calls).toMatchObject({
      target: functions.target.mock.calls.length,
      judge: functions.graders[0].mock.calls.length,
    });
    expect(decided(resumed)).toEqual(decided(await optimize({ ...options, out: undefined })));
    expect(readFileSync(path("out/calls.jsonl"), "utf8").trim().split("\n")).toHaveLength(total(resumed));
  });

  it("takes the options that it began with, and refuses one that has changed", async () => {
    const { options } = await stopped({ seed: 3, maxCalls: 1000 });
    await expect(resume({ ...options, seed: 4 })).rejects.toMatchObject({ option: "seed" });
    await expect(resume({ ...options, target: undefined })).rejects.toMatchObject({ option: "target" });
    await expect(resume({ ...options, graders: [] })).rejects.toMatchObject({ option: "graders" });
    expect((await resume(options)).verdict).toBe("improved");
  });

  it.each([
    ["garden/SKILL.md", `${SKILL_TEXT}More.`, "SKILL.md has changed"],
    ["garden/notes.md", "Clay.", "A file of the skill in"],
    ["cases.json", JSON.stringify(rows(61)), "cases.json has changed"],
  ])("refuses to go on after %s has changed, until it is put back", async (name, text, message) => {
    const { path, functions } = await stopped();
    const [before, journal] = [readFileSync(path(name)), readFileSync(path(`out/${JOURNAL}`))];
    writeFileSync(path(name), text);
    await expect(resume(path("out"), functions)).rejects.toThrow(message);
    expect(readFileSync(path(`out/${JOURNAL}`))).toEqual(journal);
    writeFileSync(path(name), before);
    expect((await resume(path("out"), functions)).verdict).toBe("improved");
  });

  it("lets only one of two resumes at once go on", async () => {
    const { path, functions } = await stopped();
    const [first, second] = await Promise.allSettled([
      resume(path("out"), functions),
      resume(path("out"), functions),
    ]);
    expect([first.value.verdict, second.reason.message]).toEqual([
      "improved",
      expect.stringContaining("is already going"),
    ]);
  });

  it("names a damaged line that is not the last", async () => {
    const { path, functions } = await stopped();
    appendFileSync(path(`out/${JOURNAL}`), '{"call":\n{"sent":"a","usd":0}\n');
    await expect(resume(path("out"), functions)).rejects.toThrow(/damaged at line \d+/);
  });

  it("is found beside an earlier run's results, and replaces them when it ends", async () => {
    const out = folderWith()("out");
    await evaluate({ skill, cases: rows(5), target: knowsTopics, out });
    const { functions } = await stopped({ out });
    expect(JSON.parse(readFileSync(`${out}/results.json`, "utf8")).exit_reason).toBe("measured");
    await resume(out, functions);
    expect(JSON.parse(readFileSync(`${out}/results.json`, "utf8")).verdict).toBe("improved");
    expect(readdirSync(out).sort()).toEqual([
      "best_skill.md",
      "calls.jsonl",
      "report.html",
      "results.json",
      JOURNAL,
    ]);
  });

  it("leaves alone the results of a run that has finished since it began", async () => {
    const out = folderWith()("out");
    await evaluate({ skill, cases: rows(5), target: knowsTopics, out });
    const { functions } = await stopped({ out });
    await evaluate({ skill, cases: rows(6), target: knowsTopics, out });
    const waiting = `${out}/${readdirSync(out).find((name) => name.startsWith("unfinished_"))}`;
    await resume(waiting, functions);
    const resultsIn = (folder) => JSON.parse(readFileSync(`${folder}/results.json`, "utf8"));
    expect([resultsIn(out).cases, resultsIn(waiting).verdict]).toEqual([6, "improved"]);
  });

  it("goes on from a skill that it has written itself, and warns of a second verdict", async () => {
    const path = folderWith({ "SKILL.md": SKILL_TEXT });
    const functions = { target: knowsTopics, optimizer: teachesOne };
    const options = {
      ...functions,
      skill: path("SKILL.md"),
      cases: rows(100),
      write: true,
      out: path("out"),
    };
    expect(await optimize({ ...options, maxCalls: 200 })).toMatchObject({
      applied: true,
      exit_reason: "budget_reached (200 calls)",
    });
    const onEvent = vi.fn();
    const { best_docs } = await resume(path("out"), { ...functions, maxCalls: 2000, onEvent });
    expect(readFileSync(path("SKILL.md"), "utf8")).toContain(best_docs.skill);
    expect(best_docs.skill).toContain("Know elder.");
    expect(onEvent).toHaveBeenCalledWith({
      type: "warning",
      text: expect.stringContaining("already given a verdict"),
    });
  });

  it("gives a fuller verdict when the old budget only left sealed cases out of it", async () => {
    const out = folderWith()("out");
    const functions = { target: knowsTopics, optimizer: teachesOne };
    const options = { ...functions, skill, cases: rows(300), epochs: 1 };
    expect(await optimize({ ...options, maxCalls: 400, out })).toMatchObject({
      exit_reason: "max_iterations (1)",
      sealed_gain: { cases: 40 },
    });
    expect(decided(await resume(out, { ...functions, maxCalls: 2000 }))).toEqual(
      decided(await optimize({ ...options, maxCalls: 2000 })),
    );
  });

  it("keeps a finished run's results until it has finished again, and does not write the skill twice", async () => {
    const path = folderWith({ "SKILL.md": SKILL_TEXT });
    const functions = { target: knowsTopics, optimizer: teachesOne };
    const first = await optimize({
      ...functions,
      skill: path("SKILL.md"),
      cases: rows(100),
      write: true,
      out: path("out"),
      maxCalls: 200,
    });
    const saved = () => JSON.parse(readFileSync(path("out/results.json"), "utf8"));
    writeFileSync(path("SKILL.md"), SKILL_TEXT);
    expect(await resume(path("out"), functions)).toEqual(first);
    expect(readFileSync(path("SKILL.md"), "utf8")).toBe(SKILL_TEXT);

    const down = () => Promise.reject(new Error("Down."));
    expect((await resume(path("out"), { target: down, optimizer: down, maxCalls: 2000 })).verdict).toBeNull();
    expect(saved()).toEqual(first);
    expect(await resume(path("out"), functions)).toMatchObject({ max_calls: 2000, score_after: 1 });
    expect([
      saved().score_after,
      readdirSync(path("out")).filter((name) => name.startsWith("unfinished_")),
    ]).toEqual([1, []]);
  });

  it("completes a measurement that a short outage left incomplete", async () => {
    const out = folderWith()("out");
    const broken = ({ id }) => (Number(id) > 37 ? Promise.reject(new Error("Down.")) : "right");
    expect(await evaluate({ skill, cases: rows(40), target: broken, out })).toMatchObject({
      score: 1,
      unjudged: 3,
    });
    const target = vi.fn(() => "wrong");
    expect(await resume(out, { target })).toMatchObject({
      score: 37 / 40,
      unjudged: 0,
      calls: { target: 40 },
    });
    expect(target).toHaveBeenCalledTimes(3);
  });

  it("is pointed out to a new run that would replace it", async () => {
    const { options } = await stopped();
    const onEvent = vi.fn();
    await optimize({ ...options, onEvent });
    expect(onEvent).toHaveBeenCalledWith({
      type: "warning",
      text: expect.stringContaining("holds a run that did not finish"),
    });
  });

  it("tries again the calls that failed, after a pause", async () => {
    const out = folderWith()("out");
    const broken = ({ id }) => (Number(id) > 10 ? Promise.reject(new Error("Down.")) : "right");
    const paused = await evaluate({ skill, cases: rows(40), target: broken, out });
    expect([paused.exit_reason, paused.judged > 0]).toEqual(["paused (iteration 0)", true]);
    const target = vi.fn(() => "right");
    expect(await resume(out, { target })).toMatchObject({ score: 1, judged: 40, calls: { target: 40 } });
    expect(target).toHaveBeenCalledTimes(40 - paused.judged);
  });
});

it("keeps none of a skill's files in the journal that the run left out", async () => {
  const out = folderWith()("out");
  const files = { ...skill.files, "notes.md": "Loam.", ".env": "TOKEN=made-up" };
  await evaluate({ skill: { files }, cases: rows(5), target: knowsTopics, out });
  const { inline } = JSON.parse(readFileSync(`${out}/${JOURNAL}`, "utf8").split("\n")[0]);
  expect(
    Buffer.from(inline.skillPath, "base64")
      .toString("latin1")
      .match(/notes\.md|\.env/g),
  ).toEqual(["notes.md", "notes.md"]);
  expect((await resume(out, { target: knowsTopics })).score).toBe(0.2);
});

it("runs the plugin of a journal that came from elsewhere only when it is named again", async () => {
  const path = folderWith({ "agent.mjs": 'export const target = () => "right";' });
  await evaluate({ skill, cases: rows(5), plugin: path("agent.mjs"), out: path("out") });
  cpSync(path("out"), path("copy"), { recursive: true });
  expect((await resume(path("out"))).score).toBe(1);
  await expect(resume(path("copy"))).rejects.toThrow("If you trust it");
  expect((await resume(path("copy"), { plugin: path("agent.mjs") })).score).toBe(1);
});

it("goes on from the cases that it kept of a large dataset, and still notices a change to them", async () => {
  const many = rows(LEAST_CASES_KEPT);
  const path = folderWith({ "cases.json": JSON.stringify(many) });
  const options = { skill, cases: path("cases.json"), maxCalls: many.length, workers: 1, report: "none" };
  /** A target that stops its run at that call. */
  const stoppingAt = (calls) => {
    const stop = new AbortController();
    const target = vi.fn((given) => {
      if (target.mock.calls.length === calls) stop.abort();
      return knowsTopics(given);
    });
    return { target, signal: stop.signal };
  };
  await evaluate({ ...options, ...stoppingAt(10), out: path("out") });
  const [header] = readFileSync(path(`out/${JOURNAL}`), "utf8").split("\n");
  expect(JSON.parse(header).dataset.cases).toHaveLength(many.length);
  const goOn = () => resume(path("out"), stoppingAt(10));
  expect(decided(await goOn())).toEqual(decided(await evaluate({ ...options, ...stoppingAt(20) })));

  writeFileSync(path("cases.json"), JSON.stringify(many.with(7, { ...many[7], input: "Other." })));
  await expect(goOn()).rejects.toThrow("cases.json has changed");
  writeFileSync(path("cases.json"), JSON.stringify(many, null, 1));
  expect((await goOn()).judged).toBe(30);
});

it("mends a torn transcript before it adds to it", async () => {
  const path = folderWith();
  const stop = new AbortController();
  const onEvent = ({ done }) => done === 8 && stop.abort();
  await evaluate({
    skill,
    cases: rows(10),
    target: knowsTopics,
    workers: 1,
    out: path("out"),
    signal: stop.signal,
    onEvent,
  });
  writeFileSync(path("out/calls.jsonl"), '{"epoch":');
  let text = "";
  const target = (given) => {
    text = readFileSync(path("out/calls.jsonl"), "utf8");
    return knowsTopics(given);
  };
  await resume(path("out"), { target });
  const ids = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).case_id);
  expect([ids.length, new Set(ids).size]).toEqual([9, 9]);
});
