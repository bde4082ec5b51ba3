import { describe, expect, it } from "vitest";

import { hashOf } from "../hash";
import { significantAmong } from "../stats/shuffle";
import { lastMessage, scriptedRun } from "../testing/scripted-run";
import {
  compareRouting,
  mergeQueries,
  renamedTries,
  routingBySkill,
  routingCases,
  routingMatrix,
  routingTries,
  suiteScore,
  suiteTrials,
} from ".";

const wants = (skill, input, shouldTrigger = true) => ({ skill, input, shouldTrigger, path: "" });
const listed = (...names) => names.map((name) => ({ name, description: `About ${name}.` }));

async function route(sources, library, target, options = {}) {
  const queries = mergeQueries(sources);
  const run = await scriptedRun({ method: null, library, cases: routingCases(queries), target, ...options });
  const trials = await run.journal.trials(run.first.best.hash);
  return { ...run, queries, tries: routingTries(trials, run.state.stop === "measured") };
}

describe("a routing pass", () => {
  it("asks each distinct query once for each repeat, with a library of any size on offer", async () => {
    const library = [
      ...listed(...Array.from({ length: 250 }, (_, index) => `s${index}`), "PDF Tools"),
      { name: "pdf-tools", description: "Merges." },
    ];
    const sources = [wants("PDF Tools", "Merge these"), wants("s1", "merge  THESE", false), wants("s1", "x")];
    const { target, queries, tries } = await route(sources, library, () => ({ loaded: ["/PDF-tools"] }));
    expect(target.requests).toHaveLength(6);
    expect(target.requests[0].skills).toHaveLength(251);
    expect(target.requests[0].system).toContain("- pdf-tools: About PDF Tools. Merges.");
    expect(routingMatrix(queries, tries)).toEqual({
      "pdf-tools": { "pdf-tools": 3 },
      s1: { "pdf-tools": 3 },
    });
  });

  it("tells a model that cannot call tools from one that chooses no skill", async () => {
    const given = [[wants("a", "one")], listed("a", "b")];
    const broken = await route(...given, () => "Hello.");
    expect(broken.halt.reason).toContain("did not load a when asked for it by name");
    expect(routingMatrix(broken.queries, broken.tries)).toEqual({});

    const shy = (request) => (lastMessage(request).includes("named a") ? { loaded: ["a"] } : "Hello.");
    const working = await route(...given, shy);
    expect(working.target.requests).toHaveLength(4);
    expect(routingMatrix(working.queries, working.tries)).toEqual({ a: { none: 3 } });
    expect((await route(...given, shy, { maxCalls: 3 })).tries.map(({ loaded }) => loaded)).toEqual([
      null,
      null,
      null,
    ]);
  });

  it("counts several skills, refusals and queries that only one skill turns down", async () => {
    const replies = {
      both: { loaded: ["b", "a", "b"] },
      taken: { loaded: ["b"] },
      invented: { loaded: ["z"] },
      elsewhere: { loaded: ["b"] },
      refused: { refused: true },
      cut: { text: "Let me", truncated: true },
      quiet: "No.",
      chat: { loaded: ["a"] },
    };
    const own = [
      ...["both", "taken", "invented"].map((input) => wants("a", input)),
      ...["elsewhere", "refused", "cut", "quiet"].map((input) => wants("a", input, false)),
    ];
    const { queries, tries } = await route(
      [...own, { input: "chat", expectedSkill: null, path: "" }],
      listed("a", "b"),
      (request) => replies[lastMessage(request)],
      { repeats: 1 },
    );
    expect(routingMatrix(queries, tries)).toEqual({ a: { a: 1, b: 2, none: 1 }, none: { none: 1, a: 1 } });
    const figures = routingBySkill(queries, tries);
    expect(figures("a")).toEqual({ recall: 1 / 3, falseTriggers: 1, takenBy: [{ skill: "b", count: 1 }] });
    expect(figures("b")).toEqual({ recall: null, falseTriggers: 2, takenBy: [] });
    const cases = own.map((each) => ({ ...each, id: each.input }));
    expect(suiteScore(suiteTrials("a", cases, tries), 7)).toBeCloseTo(3 / 7);
  });
});

describe("before against after", () => {
  const skills = ["a", "b", "c", "d"];
  const queries = mergeQueries(
    skills.flatMap((skill) => [0, 1, 2, 3, 4].map((n) => wants(skill, `${skill}${n}`))),
  );
  const triesBy = (choose) =>
    queries.flatMap((query) =>
      [0, 1, 2].map((repeat) => ({ queryId: query.id, model: "m", repeat, loaded: [choose(query, repeat)] })),
    );
  const worse = (before, after, changed) => {
    const tests = compareRouting(queries, { before, after }, changed);
    const found = significantAmong(
      tests.map(({ chances }) => chances.worse),
      0.05,
    );
    return tests.filter((_, index) => found[index]);
  };
  const right = triesBy(({ expected }) => expected[0]);

  it("says who lost which queries to whom", () => {
    const after = triesBy(({ input, expected }) => (/a[012]/.test(input) ? "b" : expected[0]));
    const lost = ["a0", "a1", "a2"].map((input) => ({
      input,
      from: ["a"],
      to: ["b"],
      after: { passed: 0, tried: 3 },
    }));
    expect(worse(right, after, ["b"])).toMatchObject([{ skill: "b", harm: "takes", queries: lost }]);
    expect(worse(right, after, ["a"])).toMatchObject([{ skill: "a", harm: "loses", queries: lost }]);
    expect(worse(after, right, skills)).toEqual([]);
  });

  it("compares a renamed skill with itself", () => {
    const before = triesBy(({ expected }) => expected[0].replace("b", "old"));
    expect(worse(right, renamedTries(before, new Map([["Old", "b"]])), ["b"])).toEqual([]);
  });

  it("finds a harmless change worse at most once in twenty", () => {
    const noisy = (...seed) =>
      triesBy(
        ({ id, expected }, repeat) =>
          skills[Number.parseInt(hashOf(seed, id, repeat).slice(0, 4), 16) % 10] ?? expected[0],
      );
    const alarms = Array.from({ length: 100 }, (_, seed) => worse(noisy(seed, 0), noisy(seed, 1), skills));
    expect(alarms.filter(({ length }) => length > 0).length).toBeLessThanOrEqual(5);
  });
});
