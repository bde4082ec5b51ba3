import { describe, expect, it } from "vitest";

import { ModelError } from "../model";
import { describeResult } from "../run/summary";
import { manyCases } from "../testing/auto-run";
import { lastMessage, scriptedRun } from "../testing/scripted-run";
import { readsTopics, triggerRun } from "../testing/trigger-run";

const numberOf = (request) => Number(/#(\d+)#/.exec(lastMessage(request))[1]);
const summaryOf = ({ state }) => Object.values(describeResult(state, [])).join(" ");

/** The old version is right from case 76 up. The new one is right on those too, and does `onHard` on 124 others. */
function compareOn1000(onHard, options = {}) {
  const target = (request) => {
    const number = numberOf(request);
    if (request.system.includes("Old")) return number >= 76 ? "right" : "wrong";
    return number >= 876 ? onHard() : "right";
  };
  const against = { description: "", skill: "Old.", guidance: null };
  return scriptedRun({
    method: null,
    baseline: "version",
    against,
    cases: manyCases(1000),
    target,
    ...options,
  });
}

it.each(["...", "\u200b", "<think>Hard.</think> …"])("counts %j as an empty reply", async (reply) => {
  const { state } = await scriptedRun({ method: null, cases: manyCases(10), target: () => reply });
  expect(state.measurement.score).toMatchObject({ mean: 0, refused: 10 });
});

it("calls a version worse that fixes 76 cases and answers nothing on 124", async () => {
  const run = await compareOn1000(() => ({ text: "", truncated: true }));
  expect(run.state).toMatchObject({ verdict: "worse", paired: { fixed: 76, broken: 124, cases: 1000 } });
  expect(run.state.paired.gain.mean).toBeCloseTo(-0.048, 9);
  expect(summaryOf(run)).toContain(
    "With the skill, 124 replies were refused or empty, and scored 0; 124 replies were cut off",
  );
});

it("claims no gain when those 124 calls fail instead", async () => {
  const run = await compareOn1000(() => Promise.reject(new ModelError("transient", "No answer in time.")));
  expect(run.state).toMatchObject({ verdict: "inconclusive", paired: { missing: 124, broken: 0 } });
  expect(summaryOf(run)).toMatch(
    /too many answers are missing.*124 cases unjudged for the new version alone/,
  );
});

it("says first that a limit cut a comparison short", async () => {
  const run = await compareOn1000(() => "right", { maxCalls: 1800 });
  expect(run.state.paired).toMatchObject({ tried: 900, planned: 1000 });
  expect(summaryOf(run)).toMatch(/^The call budget cut this short: only 900 of the 1,000 cases planned/);
});

it.each([
  ["a content filter stops", { text: "right", refused: true }],
  ["the model leaves blank", { text: " \n" }],
  ["hold only reasoning", { text: "<think>It must be right.</think>" }],
])("scores 80%% when 20 of 100 answers are ones that %s", async (_name, reply) => {
  const target = (request) => (numberOf(request) < 20 ? reply : "right");
  const run = await scriptedRun({ method: null, cases: manyCases(100), target });
  expect(run.state.measurement.score).toMatchObject({ mean: 0.8, refused: 20, unjudged: 0 });
  expect(summaryOf(run)).toContain("20 replies were refused or empty");
});

it("grades a cut-off reply as it stands, and counts it", async () => {
  const target = () => ({ text: "right", truncated: true });
  const run = await scriptedRun({ method: null, cases: manyCases(10), target });
  expect(run.state.measurement.score).toMatchObject({ mean: 1, cutOff: 10 });
  expect(summaryOf(run)).not.toContain("refused");
});

it("fails an empty reply against an expectation, without asking the judge", async () => {
  const checks = [{ grader: "judge", expectations: ["It does not mention a refund."] }];
  const cases = [{ id: "1", input: "Where is my parcel?", checks }];
  const run = await scriptedRun({ method: null, judge: "judge", cases, target: () => "" });
  expect([run.state.measurement.score.mean, run.judge.requests]).toEqual([0, []]);
});

describe("a query that should not trigger", () => {
  it.each([
    [{ text: "", loaded: [] }],
    [{ text: "No.", loaded: [], refused: true }],
    [{ text: "Let me see which", loaded: [], truncated: true }],
  ])("fails on %j, which is not counted as loading the skill", async (reply) => {
    const target = (request) => (lastMessage(request) === "thorn train 0" ? reply : readsTopics(request));
    const run = await triggerRun({
      target,
      epochs: 1,
      documents: { description: "For apple, birch, cedar." },
    });
    expect(run.records[0].train.queries).toMatchObject({ passed: 4, failed: 1, unjudged: 0 });
    expect(lastMessage(run.optimizer.requests[0])).toContain("The skill loaded on 0 of 3 tries. On 3,");
  });
});
