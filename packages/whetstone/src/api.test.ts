import { readdirSync, readFileSync } from "node:fs";

import { routingJob, startModelServer } from "@whetstone/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";

import { evaluate, FunctionError, InputError, OptionError, optimize } from ".";
import { folderWith, knowsTopics, rows, SKILL_TEXT, skill, teachesOne } from "./testing/garden";

const garden = { skill, cases: rows(10), target: knowsTopics };
const never = () => new Promise(() => {});

describe("a function as the target", () => {
  it("is improved by a function as the optimizer, and each call is counted", async () => {
    const [target, optimizer] = [vi.fn(knowsTopics), vi.fn(teachesOne)];
    // Too few calls for folds, so that the score is that of the best version itself.
    const result = await optimize({ skill, cases: rows(100), target, optimizer, maxCalls: 900 });
    expect(result).toMatchObject({ verdict: "improved", score_after: 1, cost_usd: null });
    expect(result.best_docs.skill).toContain("Know elder.");
    expect(result.calls).toEqual({
      target: target.mock.calls.length,
      optimizer: optimizer.mock.calls.length,
      judge: 0,
    });
  });

  it("gets the skill's folder with the edits in it, but not the dataset, the results or the expected answer", async () => {
    const path = folderWith({
      "garden/SKILL.md": SKILL_TEXT,
      "garden/references/soil.md": "Loam.",
      "garden/cases.json": JSON.stringify(rows(40)),
    });
    const target = vi.fn(knowsTopics);
    const options = {
      skill: path("garden"),
      cases: path("garden/cases.json"),
      out: path("garden/out"),
      target,
    };
    await evaluate(options);
    await optimize({ ...options, optimizer: teachesOne });
    const given = target.mock.calls.map(([each]) => each);
    expect(new Set(given.flatMap((each) => Object.keys(each.skill.files)))).toEqual(
      new Set(["SKILL.md", "references/soil.md"]),
    );
    expect(given.every((each) => each.skill.files["SKILL.md"].endsWith(each.skill.body))).toBe(true);
    expect(given.some((each) => each.skill.body.includes("Know birch."))).toBe(true);
    expect(JSON.stringify(given)).not.toContain("right");
  });

  it("tells apart two versions that differ only in a reference", async () => {
    const version = (answer) => ({ files: { ...skill.files, "answer.md": answer } });
    const target = (given) => given.skill.files["answer.md"] ?? "nothing";
    const options = { cases: rows(20), target, skill: version("right") };
    expect((await evaluate({ ...options, baseline: version("wrong") })).verdict).toBe("improved");
    expect((await evaluate({ ...options, baseline: "none" })).verdict).toBe("improved");
    expect((await evaluate({ ...options, baseline: version("right") })).verdict).toBe("unchanged");
  });

  it("may return an episode, whose tokens are counted and whose files a grader sees", async () => {
    const target = () => ({
      output: "",
      files: { "a.txt": "made" },
      usage: { inputTokens: 7, outputTokens: 2 },
    });
    const graders = [({ episode }) => ({ score: Number(episode.files["a.txt"] === "made") })];
    const result = await evaluate({ skill, cases: [{ input: "Make it." }], target, graders });
    expect(result).toMatchObject({ score: 1, tokens: { input: 7, output: 2 } });
  });

  it("says which skills it loaded on a trigger set", async () => {
    const cases = ["plants", "cars"].map((query) => ({ query, should_trigger: query === "plants" }));
    const target = ({ input, skills }) => ({
      output: "Done.",
      loaded: skills
        .filter(({ name, description }) => description.includes(input) || input.includes(name))
        .map(({ name }) => name),
    });
    expect((await evaluate({ skill, cases, target })).score).toBe(1);
  });

  it.each([
    [
      "throws",
      () => Promise.reject(new Error("The agent broke.")),
      "Your target function threw an error: The agent broke.",
    ],
    ["never ends", never, "Your target function did not finish in 0.2 s."],
  ])("leaves its trial unjudged when it %s", async (_, fail, reason) => {
    const events = [];
    let signal: AbortSignal;
    const target = (given) => {
      if (given.input !== "birch 1") return "right";
      signal = given.signal;
      return fail();
    };
    const result = await evaluate({
      ...garden,
      target,
      timeout: 0.2,
      verbose: true,
      onEvent: (event) => events.push(event),
    });
    expect(result).toMatchObject({ score: 1, judged: 9, unjudged: 1 });
    expect(events.find(({ score }) => score === null).text).toContain(reason);
    expect(signal.aborted).toBe(true);
  });

  it("is told to stop when the run is, and is not waited for", async () => {
    const stop = new AbortController();
    const signals = [];
    const target = ({ signal }) => {
      signals.push(signal);
      stop.abort();
      return never();
    };
    const result = await evaluate({ ...garden, target, signal: stop.signal });
    expect(result).toMatchObject({
      exit_reason: "interrupted (iteration 0)",
      score: null,
      lost_requests: signals.length,
    });
    expect(signals.every(({ aborted }) => aborted)).toBe(true);
  });

  it("is graded on a reply that is only a setting's value", async () => {
    vi.stubEnv("DEFAULT_ROUTE_KEY", "password_reset_flow_for_staff");
    onTestFinished(() => void vi.unstubAllEnvs());
    const cases = [{ input: "Help.", expected: "password_reset_flow_for_staff" }];
    expect((await evaluate({ skill, cases, target: () => process.env.DEFAULT_ROUTE_KEY })).score).toBe(1);
  });

  it("cannot change the bytes that another trial gets", async () => {
    const target = ({ skill: { files } }) =>
      files["a.bin"][0]++ === 200 && files["a.bin"][0] === 201 ? "right" : "wrong";
    const files = { ...skill.files, "a.bin": new Uint8Array([200]) };
    expect((await evaluate({ ...garden, skill: { files }, target })).score).toBe(1);
  });

  it("keeps a key from the environment out of every file", async () => {
    const key = "sk-made-up-0123456789abcdef";
    vi.stubEnv("MY_AGENT_API_KEY", key);
    onTestFinished(() => void vi.unstubAllEnvs());
    const path = folderWith();
    const target = ({ id }) =>
      id === "1"
        ? Promise.reject(new Error(`Bad key ${key}`))
        : { output: id === "2" ? key : "right", transcript: [key] };
    await evaluate({ ...garden, target, graders: [() => ({ score: 0, feedback: key })], out: path() });
    const written = readdirSync(path())
      .map((name) => readFileSync(path(name), "utf8"))
      .join("");
    expect(written).toContain("Bad key [key]");
    expect(written).toContain("replied with the value of MY_AGENT_API_KEY");
    expect(written).not.toContain(key);
  });
});

describe("a grader", () => {
  it("counts beside a case's own checks, and alone where the case has none", async () => {
    const cases = [{ input: "apple 1", expected: "right" }, { input: "apple 2" }];
    const warnings = [];
    const onEvent = ({ type, text }) => type === "warning" && warnings.push(text);
    const result = await evaluate({ ...garden, cases, graders: [() => ({ score: 0.5 })], onEvent });
    expect(result.answers.map(({ score }) => score)).toEqual([0.75, 0.5]);
    expect([result.calls, result.left_out, warnings]).toEqual([{ target: 2, optimizer: 0, judge: 2 }, 0, []]);
  });

  it("has its feedback shown to the optimizer", async () => {
    const optimizer = vi.fn(teachesOne);
    const graders = [() => ({ score: 0, feedback: "Too terse." })];
    await optimize({ ...garden, graders, optimizer, epochs: 1 });
    expect(optimizer.mock.calls[0][0]).toContain("Too terse.");
  });

  it.each([() => ({ unjudged: "No idea." }), () => Promise.reject(new Error("Down.")), never])(
    "can leave a trial unjudged (%#)",
    async (fail) => {
      const graders = [({ id }) => (id === "1" ? fail() : { score: 1 })];
      expect(await evaluate({ ...garden, graders, timeout: 0.2 })).toMatchObject({ judged: 9, unjudged: 1 });
    },
  );

  it.each(["auto", "classic"])(
    "stays within the call budget under %s, with any number of workers",
    async (preset) => {
      const results = [];
      for (const workers of [1, 16]) {
        const grade = vi.fn(({ output }) => ({ score: Number(output === "right") }));
        const options = {
          skill,
          cases: rows(60),
          target: knowsTopics,
          optimizer: teachesOne,
          graders: [grade, grade],
        };
        const { calls, verdict, best_docs } = await optimize({ ...options, preset, workers, maxCalls: 400 });
        expect(calls.target + calls.optimizer + calls.judge).toBeLessThanOrEqual(400);
        expect([calls.judge, grade.mock.calls.length]).toEqual([2 * calls.target, 2 * calls.target]);
        results.push({ calls, verdict, best_docs });
      }
      expect(results[0].best_docs.skill).toContain("Know birch.");
      expect(results[1]).toEqual(results[0]);
    },
  );

  it.each([
    7,
    undefined,
    "good",
    { score: 1.5 },
    { score: Number.NaN },
    { score: "1" },
    { score: 1, feedback: 3 },
  ])("that returns %j is named in an error", async (nonsense) => {
    const tone = () => nonsense;
    const error = await evaluate({ ...garden, graders: [() => ({ score: 1 }), tone] }).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(FunctionError);
    expect(error).toMatchObject({
      option: "graders[1]",
      message: expect.stringContaining("Your grader tone (graders[1])"),
    });
  });
});

it.each([
  ["target", { target: () => 42 }],
  ["optimizer", { optimizer: () => null }],
])("names a %s function that returns nonsense", async (option, functions) => {
  await expect(optimize({ ...garden, optimizer: teachesOne, ...functions })).rejects.toMatchObject({
    name: "FunctionError",
    option,
  });
});

it.each([
  ["maxCals", { maxCals: 5 }, "Did you mean maxCalls?"],
  ["max_calls", { max_calls: 5 }, "Did you mean maxCalls?"],
  ["maxCalls", { maxCalls: -1 }, "whole number"],
  ["timeout", { timeout: "3" }, "3,600 seconds"],
  ["epochs", { iterations: 1, epochs: 2 }, "same option as iterations"],
  ["method", { method: "magic" }, "edits, rewrite, mutations"],
  ["baseline", { baseline: "none" }, "Only evaluate"],
  ["target", { target: 4 }, "function"],
  ["target", { target: "compatible/small" }, "`baseUrl`"],
  ["optimizer", { optimizer: "nobody" }, "not a model name"],
  ["graders", { graders: () => 1 }, "list of functions"],
  ["signal", { signal: {} }, "AbortSignal"],
  ["skill", { skill: undefined }, "needs a skill"],
  ["skill", { skill: { files: { "notes.md": "Hello." } } }, "SKILL.md"],
  ["cases", { cases: "absent.csv" }, "absent.csv"],
  ["plugin", { plugin: "absent.mjs" }, "absent.mjs"],
])("names the option %s when it is wrong, and calls nothing (%#)", async (option, wrong, words) => {
  const target = vi.fn();
  const error = await optimize({ ...garden, target, optimizer: teachesOne, ...wrong }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(OptionError);
  expect(error.option).toBe(option);
  expect(error.message).toContain(option);
  expect(error.message).toContain(words);
  expect(target).not.toHaveBeenCalled();
});

it.each([garden, { ...garden, target: "builtin/keyword-router" }])(
  "takes no spending limit for a function (%#)",
  async (options) => {
    await expect(optimize({ ...options, optimizer: teachesOne, maxCost: 1 })).rejects.toThrow(
      "unknown. Limit the calls instead.",
    );
  },
);

it("refuses a second run into a folder that a run is using", async () => {
  const out = folderWith()("out");
  const ended = await Promise.allSettled([evaluate({ ...garden, out }), evaluate({ ...garden, out })]);
  expect(ended.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringContaining("is already going"),
  ]);
});

it("ends with the error of an async onEvent", async () => {
  await expect(evaluate({ ...garden, onEvent: () => Promise.reject(new Error("Mine.")) })).rejects.toThrow(
    "Mine.",
  );
});

it("never sends a function to a server", async () => {
  await expect(evaluate({ ...garden, server: "http://127.0.0.1:9" })).rejects.toThrow(InputError);
  await expect(evaluate({ ...garden, server: "http://127.0.0.1:9" })).rejects.toThrow("never runs your code");
});

it("takes models by name, says whether a gate was passed, and prints nothing", async () => {
  const job = routingJob({ testSplit: true });
  const server = await startModelServer(job.handler);
  onTestFinished(server.close);
  const path = folderWith({ "SKILL.md": job.skill, "cases.csv": job.csv });
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write"));
  const listeners = process.listenerCount("SIGINT");
  const options = {
    skill: path(),
    cases: path("cases.csv"),
    target: "compatible/target",
    baseUrl: server.url,
  };

  expect(await evaluate({ ...options, dryRun: true })).toMatchObject({
    dry_run: true,
    queries: job.cases.length,
  });
  expect(server.requests).toEqual([]);
  expect((await evaluate({ ...options, failUnder: 0.9 })).gate_passed).toBe(false);
  expect(await optimize({ ...options, optimizer: "compatible/optimizer", failUnder: 0.5 })).toMatchObject({
    improved: true,
    gate_passed: true,
  });
  expect(writes.flatMap(({ mock }) => mock.calls)).toEqual([]);
  expect([process.exitCode, process.listenerCount("SIGINT"), readdirSync(path()).sort()]).toEqual([
    undefined,
    listeners,
    ["SKILL.md", "cases.csv"],
  ]);
});
