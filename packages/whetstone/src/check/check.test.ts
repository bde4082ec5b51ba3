import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { describe, expect, it, onTestFinished, vi } from "vitest";

import { committed, knowingModel, skillFiles, skillText, suiteText } from "../testing/checked-garden";
import { knowsTopics, rows } from "../testing/garden";

const NO_MODEL = { model: undefined, baseUrl: undefined };
const three = { ...skillFiles("ash"), ...skillFiles("fir"), ...skillFiles("oak") };
const breaksBirch = { "fir/SKILL.md": skillText("fir", ["apple"]) };
const codesOf = ({ problems }) => problems.map(({ level, code }) => `${level} ${code}`);

describe("a check of a whole repository", () => {
  it("measures the sound skills, and fails the others by name", async () => {
    const { checked, git } = await committed({
      ...skillFiles("ash"),
      ...skillFiles("fir", ["apple"]),
      "elm/SKILL.md": skillText("elm", []),
      "oak/SKILL.md": skillText("oak", []),
      "oak/evals/evals.json": "{ not JSON",
    });
    const { report, statuses, exitCode } = await checked({ failUnder: 0.4 });
    expect(statuses).toEqual({ ash: "passed", elm: "untested", fir: "failed", oak: "failed" });
    expect(report.skills[0].suites).toMatchObject([
      { path: "ash/evals/cases.jsonl", kind: "task", harness: "chat", cases: 5, left_out: 0, score: 0.4 },
    ]);
    expect(codesOf(report.skills[2])).toEqual(["error under-floor"]);
    expect([report.calls, exitCode, git("status", "--porcelain", "--ignored")]).toEqual([10, 3, ""]);
  });

  it("measures an unchanged skill whose floor a change raises", async () => {
    const { checked, write } = await committed({ ...three, "whetstone.yaml": "floor: 0.2" });
    write({ "whetstone.yaml": "floor: 0.2\nfloors: { fir: 0.9, oak: 0.3 }" });
    const { report, statuses, exitCode } = await checked({ since: "main" });
    expect(statuses).toEqual({ ash: "unchanged", fir: "failed", oak: "unchanged" });
    expect([codesOf(report.skills[1]), report.calls, exitCode]).toEqual([["error under-floor"], 10, 3]);
  });

  it("passes nothing in a dry run or with no model, and needs no key for a dry run", async () => {
    const { checked, server } = await committed({ ...skillFiles("ash"), "ash/notes.md": "More." });
    vi.stubEnv("OPENAI_API_KEY", "");
    const dry = await checked({ ...NO_MODEL, model: "openai/any", dryRun: true });
    expect(dry.report.skills).toMatchObject([
      { status: "untested", suites: [{ harness: "agent", score: null }] },
    ]);
    expect(dry.said).toContain("Set OPENAI_API_KEY");
    const linted = await checked(NO_MODEL);
    expect([linted.report.exit_reason, linted.exitCode, dry.exitCode]).toEqual(["no_model", 0, 0]);
    await expect(checked({ ...NO_MODEL, model: "openai/any" })).rejects.toThrow("Set OPENAI_API_KEY");
    expect(server.requests).toEqual([]);
  });

  it("says on each model whether a skill is worth its tokens, and fails only one that does harm", async () => {
    const { checked } = await committed(
      { ...skillFiles("ash"), ...skillFiles("fir", ["nothing"]) },
      (request) =>
        request.model === "strong" && !request.system.includes("nothing") ? "right" : knowingModel(request),
    );
    const { report, statuses } = await checked({
      baseline: "none",
      models: "compatible/weak,compatible/strong",
    });
    expect(statuses).toEqual({ ash: "passed", fir: "failed" });
    expect(report.skills[0].suites[0].models).toEqual([
      { model: "compatible/weak", score: 0.4, baseline_score: 0, on_these_cases: "better" },
      { model: "compatible/strong", score: 1, baseline_score: 1, on_these_cases: "no_difference_found" },
    ]);
  });
});

describe("a check since a commit", () => {
  it("makes no call when nothing has changed, whatever was wrong before", async () => {
    const { checked, server } = await committed({ ...three, "oak/evals/evals.json": "{ not JSON" });
    const { statuses, exitCode } = await checked({ since: "main" });
    expect([Object.values(statuses), exitCode, server.requests]).toEqual([Array(3).fill("unchanged"), 0, []]);
  });

  it("compares a changed skill with its old self, a new one with none, and measures a changed suite once", async () => {
    const { checked, write } = await committed(three);
    write({ ...breaksBirch, ...skillFiles("yew"), "oak/evals/cases.jsonl": suiteText(rows(4)) });
    const { report, statuses, exitCode } = await checked({ since: "main" });
    expect(statuses).toEqual({ ash: "unchanged", fir: "failed", oak: "passed", yew: "passed" });
    expect(report.skills.flatMap(({ suites }) => suites)).toMatchObject([
      { score: null },
      {
        score: 0.2,
        baseline_score: 0.4,
        on_these_cases: "worse",
        broken: ["2"],
        shown_cases: [{ answer: "wrong" }],
      },
      { score: 0.5, baseline_score: null, on_these_cases: null },
      { score: 0.4, baseline_score: 0, on_these_cases: "better" },
    ]);
    expect(report.weakened).toMatchObject([
      { kind: "case_removed", message: expect.stringContaining("elder 4") },
    ]);
    expect([report.calls, exitCode]).toEqual([36 + 4 + 52, 3]);
  });

  it("asks more of each suite's test when there are several", async () => {
    // With five tries of each version, falling from five passes to one has a chance of 2.4%.
    const tries = new Map();
    const target = ({ skill: { name, body }, id }) => {
      const key = `${name} ${body} ${id}`;
      tries.set(key, (tries.get(key) ?? 0) + 1);
      const fails =
        name === "fir" ? body.includes("change") && tries.get(key) % 5 !== 1 : tries.get(key) % 5 === 0;
      return id === "1" && fails ? "wrong" : "right";
    };
    const { checked, write } = await committed(three);
    const options = { ...NO_MODEL, target, since: "main", repeats: 5 };
    write({ "fir/SKILL.md": skillText("fir", ["change"]) });
    expect((await checked(options)).report.skills[1].suites).toMatchObject([
      { on_these_cases: "worse", broken: ["1"] },
    ]);
    write({ "ash/SKILL.md": skillText("ash", ["change"]), "oak/SKILL.md": skillText("oak", ["change"]) });
    const { report, exitCode } = await checked(options);
    expect(report.skills[1].suites).toMatchObject([{ on_these_cases: "no_difference_found", broken: [] }]);
    expect(exitCode).toBe(0);
  });
});

it("compares two versions when only a reference differs", async () => {
  const files = { "fir/SKILL.md": skillText("fir", ["what notes.md says"]), "fir/notes.md": "right" };
  const { checked, write } = await committed({ ...files, "fir/evals/cases.jsonl": suiteText(rows(1)) });
  write({ "fir/notes.md": "wrong" });
  const target = ({ skill }) => skill.files["notes.md"];
  const { report } = await checked({ ...NO_MODEL, target, since: "main" });
  expect(report.skills[0].suites).toMatchObject([{ on_these_cases: "worse", broken: ["1"] }]);
});

describe("the limits of a check", () => {
  it("holds one call budget, and fails what that did not cover", async () => {
    const { checked, server } = await committed(three);
    const { report, statuses, exitCode } = await checked({ maxCalls: 14, workers: 1 });
    expect(statuses).toEqual({ ash: "passed", fir: "passed", oak: "failed" });
    expect(report.skills[2].problems).toMatchObject([
      { code: "not-measured", message: expect.stringContaining("--max-calls") },
    ]);
    expect([server.requests.length, report.calls, exitCode]).toEqual([14, 14, 3]);
  });

  it("holds one spending limit", async () => {
    const usage = { prompt_tokens: 50, completion_tokens: 100 };
    const body = {
      choices: [{ message: { role: "assistant", content: "right" }, finish_reason: "stop" }],
      usage,
    };
    const { checked, server } = await committed(three, () => ({ body }));
    const { report, exitCode } = await checked({ maxCost: 0.85, price: "0,1000", maxOutputTokens: 100 });
    expect([server.requests.length, exitCode]).toEqual([8, 3]);
    expect(report.cost_usd).toBeCloseTo(0.8);
  });

  it("fills one pool of workers from several suites", async () => {
    let [now, most] = [0, 0];
    const { checked } = await committed(three, async () => {
      now += 1;
      most = Math.max(most, now);
      while (most < 7) await sleep(5);
      await sleep(5);
      now -= 1;
      return "right";
    });
    await checked({ workers: 7 });
    expect(most).toBe(7);
  });

  it("stops everything once when the provider refuses the key", async () => {
    const { checked, server } = await committed(three, () => ({ status: 401, text: "Bad key." }));
    const { report, statuses, exitCode } = await checked({ workers: 2 });
    expect(report).toMatchObject({
      passed: false,
      exit_reason: "stopped",
      error: expect.stringContaining("Bad key."),
    });
    expect([Object.values(statuses), exitCode]).toEqual([Array(3).fill("untested"), 1]);
    expect(server.requests.length).toBeLessThanOrEqual(2);
  });

  it("ends with what it knows when it is interrupted", async () => {
    const stop = new AbortController();
    const { checked } = await committed(three);
    let calls = 0;
    const target = (given) => {
      if (++calls === 12) stop.abort();
      return knowsTopics(given);
    };
    const { report, statuses, exitCode } = await checked({
      ...NO_MODEL,
      target,
      workers: 1,
      signal: stop.signal,
    });
    expect(statuses).toEqual({ ash: "passed", fir: "passed", oak: "untested" });
    expect([report.exit_reason, report.passed, exitCode]).toEqual(["interrupted", false, 1]);
  });
});

describe("the cache of a baseline's trials", () => {
  it("is used until a setting differs, it is damaged or a week has passed", async () => {
    const { checked, write, outside } = await committed(skillFiles("fir"));
    write({ "fir/SKILL.md": skillText("fir", ["birch", "apple"]) });
    const calls = async (options = {}) => (await checked({ since: "main", ...options })).report.calls;
    expect([await calls(), await calls(), await calls({ maxOutputTokens: 99 })]).toEqual([20, 10, 20]);
    expect([await calls({ temperature: 0 }), await calls({ temperature: 0 })]).toEqual([20, 10]);

    for (const name of readdirSync(outside("whetstone/trials"))) {
      const file = outside(`whetstone/trials/${name}`);
      writeFileSync(file, readFileSync(file, "utf8").replace('"score":0', '"score":1'));
    }
    expect([await calls(), await calls()]).toEqual([16, 10]);

    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 8 * 24 * 3_600_000);
    onTestFinished(() => now.mockRestore());
    expect(await calls()).toBe(20);
  });

  it("never decides that a skill is worse, since the model may have drifted", async () => {
    let hasDrifted = false;
    const { checked, write } = await committed(skillFiles("fir"), (request) =>
      hasDrifted ? "wrong" : knowingModel(request),
    );
    write({ "fir/SKILL.md": skillText("fir", ["birch", "apple"]) });
    await checked({ since: "main", repeats: 4 });
    hasDrifted = true;
    const { report, exitCode } = await checked({ since: "main", repeats: 4 });
    expect(report).toMatchObject({
      cached_trials: 20,
      skills: [{ suites: [{ on_these_cases: "no_difference_found" }] }],
    });
    expect(exitCode).toBe(0);
  });

  it("keeps nothing of a user's function", async () => {
    const { checked, write, outside } = await committed(skillFiles("fir"));
    write(breaksBirch);
    await checked({ ...NO_MODEL, target: knowsTopics, since: "main" });
    expect(readdirSync(outside())).toEqual([]);
  });
});
