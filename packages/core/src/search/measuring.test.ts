import { expect, it } from "vitest";

import { inputKey } from "../cases/case";
import { describeResult } from "../run/summary";
import { NO_SKILL } from "../skill/documents";
import { manyCases } from "../testing/auto-run";
import { lastMessage, scriptedRun } from "../testing/scripted-run";

const version = (skill) => ({ description: "", skill, guidance: null });
const compare = (against, options = {}) =>
  scriptedRun({ method: null, baseline: "version", against, cases: manyCases(40), ...options });

it("says whether a skill is worth having, and gives the baseline no skill at all", async () => {
  const { state, target } = await compare(NO_SKILL, { baseline: "no-skill" });
  expect(state).toMatchObject({
    verdict: "improved",
    paired: { before: 0, after: 0.25, fixed: 10, cases: 40 },
  });
  expect(state.measurement.score.mean).toBe(0.25);
  expect(target.requests.filter(({ system }) => system === "")).toHaveLength(40);
});

it("only flips the signs when the two are swapped", async () => {
  const { state: up } = await compare(version("Know birch. Know cedar."));
  const { state: down } = await compare(version("Know apple.\n"), {
    documents: { skill: "Know birch. Know cedar." },
  });
  const { mean, low, high } = up.paired.gain;
  expect(down.paired.gain).toEqual({
    mean: -mean,
    low: expect.closeTo(-high, 9),
    high: expect.closeTo(-low, 9),
  });
});

it("says unchanged for the same bytes, however the model varies, and tries them once", async () => {
  const { state, journal } = await compare(version("Know apple.\n"), {
    target: (_request, call) => (call < 20 ? "wrong" : "right"),
  });
  expect([state.verdict, state.paired, journal.spent()]).toEqual(["unchanged", null, 40]);
});

it("shows the counts for 7 of 10 against 6 of 10, says that it could be chance, and offers repeats", async () => {
  const target = (request) => {
    const id = Number(/#(\d+)#/.exec(lastMessage(request))[1]);
    return id < (request.system.includes("Old") ? 6 : 7) ? "right" : "wrong";
  };
  const { state } = await compare(version("Old."), { cases: manyCases(10), target });
  const { headline, detail } = describeResult(state, []);
  expect(headline).toBe("Against the baseline, the score went from 60.0% to 70.0%, which could be chance.");
  expect(detail).toMatch(
    /interval runs from −\d+\.\d to \+\d+\.\d points.*Of 10 cases, 1 was fixed and 0 broken.*more repeats/,
  );
});

it("gives the verdict on the whole pairs that a budget covers", async () => {
  const { state } = await compare(NO_SKILL, { maxCalls: 21 });
  expect(state).toMatchObject({
    stop: "budget",
    paired: { cases: 10 },
    measurement: { score: { mean: null } },
  });
});

it("warns of cases that made the skill, and leaves them out of a verdict", async () => {
  const seen = new Set(manyCases(30).map(inputKey));
  const alone = await compare(undefined, { baseline: null, seen });
  expect(alone.plan.warnings).toEqual([
    "An earlier run used 30 of the dataset's cases to make this skill, so its score is optimistic.",
  ]);
  expect((await compare(NO_SKILL, { seen })).state.paired.cases).toBe(10);
  const marks = new Set(manyCases(40).slice(30).map(inputKey));
  await expect(compare(NO_SKILL, { seen, marks })).rejects.toThrow(/Measure the sealed cases too/);
  // With no other case left, the seen ones are compared, and give no verdict.
  const { state } = await compare(NO_SKILL, { seen, cases: manyCases(30) });
  expect(state).toMatchObject({ config: { onSeenCases: true }, verdict: "untested", paired: null });
});
