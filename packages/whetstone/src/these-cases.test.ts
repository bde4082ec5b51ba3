import { readFileSync } from "node:fs";

import { describe, expect, it, vi } from "vitest";

import { evaluate, resume } from ".";
import { folderWith, knowsTopics, rows, SKILL_TEXT } from "./testing/garden";

const knowing = (...topics: string[]) => ({
  files: { "SKILL.md": SKILL_TEXT.replace("Know apple.", topics.map((topic) => `Know ${topic}.`).join(" ")) },
});

async function compared(options) {
  const events = [];
  const result = await evaluate({
    cases: rows(5),
    target: knowsTopics,
    ...options,
    onEvent: (event) => events.push(event),
  });
  return { result, exitCode: events.at(-1).exitCode, said: events.map(({ text }) => text).join("\n") };
}

const breaksBirch = { baseline: knowing("apple", "birch"), skill: knowing("apple") };

describe("a comparison on these cases", () => {
  it("finds one broken case of five in two rounds, and scores only the first", async () => {
    const out = folderWith()("out");
    const { result, exitCode, said } = await compared({ ...breaksBirch, out });
    expect(result).toMatchObject({ verdict: "untested", on_these_cases: "worse", gate_passed: false });
    expect(result).toMatchObject({ score: 0.2, judged: 10, repeats: 2, calls: { target: 20 + 16 } });
    expect(result.these_cases).toMatchObject({
      ...{ rounds: 2, tested: 1, fixed: [], flaky: [] },
      broken: [{ id: "2", before: { passed: 8, tried: 8 }, after: { passed: 0, tried: 8 } }],
    });
    expect(exitCode).toBe(3);
    expect(said).toMatch(/\n +2 +✓✓ ✓{8} +✗✗ ✗{8} +broken\n/);
    expect(readFileSync(`${out}/report.html`, "utf8")).toContain("Does worse on these cases");
  });

  it("names what broke and what was fixed when the total is level", async () => {
    const { result, exitCode } = await compared({ baseline: knowing("apple"), skill: knowing("birch") });
    expect([result.on_these_cases, exitCode]).toEqual(["no_difference_found", 0]);
    expect(result.these_cases).toMatchObject({ broken: [{ id: "1" }], fixed: [{ id: "2" }] });
  });

  it("has one round when the repeats are set, or the budget covers only one try", async () => {
    const set = await compared({ ...breaksBirch, repeats: 5 });
    expect(set.result).toMatchObject({
      on_these_cases: "worse",
      these_cases: { rounds: 1 },
      calls: { target: 50 },
    });
    const low = await compared({ ...breaksBirch, maxCalls: 10 });
    expect(low.result).toMatchObject({
      on_these_cases: "no_difference_found",
      exit_reason: "measured",
      repeats: 1,
    });
  });

  it("has no answer when the budget cuts the second round short, until it is resumed", async () => {
    const [out, target] = [folderWith()("out"), vi.fn(knowsTopics)];
    const { result } = await compared({ ...breaksBirch, target, maxCalls: 30, out });
    expect(result).toMatchObject({ on_these_cases: null, score: 0.2 });
    expect((await resume(out, { target, maxCalls: 36 })).on_these_cases).toBe("worse");
    expect(target).toHaveBeenCalledTimes(36);
  });

  it("marks flaky cases, and the checks that pass without the skill", async () => {
    let tries = 0;
    const target = (given) =>
      given.id === "2" && given.skill.body
        ? ["right", "wrong"][tries++ % 2]
        : given.id === "3"
          ? "right"
          : knowsTopics(given);
    const { result } = await compared({ skill: knowing("apple"), baseline: "none", target });
    expect(result.on_these_cases).toBe("better");
    expect(result.these_cases).toMatchObject({ flaky: ["2"], passing_without_skill: [{ id: "3" }] });
  });
});
