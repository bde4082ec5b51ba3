import { setImmediate } from "node:timers/promises";

import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { hashOf } from "../hash";
import { ModelError } from "../model";
import {
  edit,
  knowsTopics,
  lastMessage,
  prepareRun,
  proposing,
  scriptedRun,
  TOPICS,
  topicCases,
} from "../testing/scripted-run";
import { runToEnd, step } from "./step";

const roll = (...parts) => Number.parseInt(hashOf(...parts).slice(0, 6), 16) % 100;
const improving = () => proposing([edit("Know birch.")], [edit("Forget.")], [edit("Know cedar.")]);
const measuring = { method: null };

/** Scores in thirds, a few lasting outages, and answers that arrive out of order. It depends only on the prompt. */
const noisy = (salt) => async (request) => {
  const dice = roll(salt, request.system, lastMessage(request));
  for (let turn = 0; turn < dice % 5; turn += 1) await setImmediate();
  if (dice < 4) throw new ModelError("transient", "Timed out.");
  return TOPICS.slice(0, dice % 4).join(" ");
};
const termCases = topicCases(5).map(({ id, input }) => ({
  id,
  input,
  checks: [{ grader: "terms", required: TOPICS.slice(0, 3), expected: [], oneOf: [], forbidden: [] }],
}));
const fromPrompt = (request) => JSON.stringify({ edits: [edit(hashOf(lastMessage(request)))] });
const story = ({ state, records, halt, journal }) => ({
  state: { ...state, config: { ...state.config, workers: 0 } },
  records,
  halt,
  calls: journal
    .allCalls()
    .map(({ key }) => key)
    .sort(),
});

it("gives the same run with 1 worker and with 8, in any row order and under any budget", async () => {
  const settings = fc.record({
    salt: fc.nat(),
    seed: fc.nat(),
    repeats: fc.integer({ min: 1, max: 2 }),
    method: fc.constantFrom("edits", "edits", null),
    maxCalls: fc.option(fc.integer({ min: 1, max: 300 }), { nil: undefined }),
    rows: fc.shuffledSubarray(termCases, { minLength: termCases.length }),
  });
  await fc.assert(
    fc.asyncProperty(settings, async ({ salt, rows, ...shared }) => {
      const options = { ...shared, target: noisy(salt), propose: fromPrompt };
      const one = await scriptedRun({ ...options, cases: termCases, workers: 1 });
      const eight = await scriptedRun({ ...options, cases: rows, workers: 8 });
      expect(story(eight)).toEqual(story(one));
    }),
    { seed: 1, numRuns: 40 },
  );
});

describe("the budget", () => {
  it("is never exceeded, and the run ends with its best", async () => {
    for (let maxCalls = 1; maxCalls <= 60; maxCalls += 1) {
      const run = await scriptedRun({ maxCalls, propose: improving() });
      expect(run.target.requests.length + run.optimizer.requests.length).toBeLessThanOrEqual(maxCalls);
      expect(run.state).toMatchObject({ phase: "done", stop: "budget" });
      expect(run.state.best.validation?.mean).toBe(
        maxCalls < 8 ? undefined : maxCalls < 25 ? 0.25 : maxCalls < 51 ? 0.5 : 0.75,
      );
    }
  });

  it("is not spent on an epoch that it cannot finish", async () => {
    const { target, optimizer, plan } = await scriptedRun({ maxCalls: 24, propose: improving() });
    expect([target.requests.length, optimizer.requests.length]).toEqual([8, 0]);
    expect(plan.warnings).toContain(
      "A budget of 24 calls cannot improve anything. That takes at least 25 calls.",
    );
  });

  it("holds when the optimizer's second try takes the call that validation needed", async () => {
    const run = await scriptedRun({ maxCalls: 25, propose: proposing("junk", [edit("Know birch.")]) });
    // The 7 calls that are left cannot score the candidate, so they are not spent.
    expect(run.journal.spent()).toBe(18);
    expect(run.state).toMatchObject({ stop: "budget", verdict: "unchanged" });
  });

  it("by default covers the dearest run that the plan allows", async () => {
    const propose = proposing("junk", [edit("Know birch.")], "junk", [edit("Know cedar.")]);
    const { state, journal, plan } = await scriptedRun({ propose, epochs: 2 });
    expect(state.stop).toBe("max-epochs");
    expect(journal.spent()).toBe(plan.mostCalls.total);
  });

  it("gives a measuring run no score when it covers under 80% of the cases", async () => {
    const { state } = await scriptedRun({ ...measuring, maxCalls: 12 });
    expect(state).toMatchObject({
      stop: "budget",
      measurement: { score: { mean: null, judged: 12, unjudged: 4 }, interval: null },
    });
  });
});

describe("failed calls", () => {
  const failing =
    (fails, kind = "transient") =>
    (request, call) => {
      if (fails(lastMessage(request))) throw new ModelError(kind, "The provider said no.");
      return knowsTopics(request, call);
    };

  it("leave the score where it was when they are a fifth", async () => {
    const cases = topicCases(5);
    const calm = await scriptedRun({ ...measuring, cases });
    const stormy = await scriptedRun({
      ...measuring,
      cases,
      target: failing((input) => input.endsWith("0")),
    });
    expect(calm.state.measurement?.score).toMatchObject({ mean: 0.25, judged: 40, unjudged: 0 });
    expect(stormy.state.measurement?.score).toMatchObject({ mean: 0.25, passed: 8, judged: 32, unjudged: 8 });
  });

  it("pause the run with no score when they are more", async () => {
    const target = failing((input) => input.endsWith("0") || input === "apple train 1");
    const { halt, state } = await scriptedRun({ ...measuring, cases: topicCases(5), target });
    expect(halt).toMatchObject({
      kind: "paused",
      reason: expect.stringContaining("The provider said no."),
      score: { mean: null, judged: 31 },
    });
    expect(state.measurement).toBeNull();
  });

  it("are not all waited out when the provider is down", async () => {
    const { halt, target } = await scriptedRun({
      ...measuring,
      cases: topicCases(50),
      target: failing(() => true),
    });
    expect(halt).toMatchObject({ kind: "paused", score: { mean: null, judged: 0, unjudged: 400 } });
    expect(target.requests.length).toBeLessThan(100);
  });

  it("stop the run at once when the key is bad", async () => {
    const { halt, target, records } = await scriptedRun({ workers: 1, target: failing(() => true, "fatal") });
    expect(halt).toEqual({ kind: "failed", reason: "The provider said no." });
    expect(target.requests).toHaveLength(1);
    expect(records).toEqual([]);
  });

  it("are tried again in a later epoch, at no cost to the budget", async () => {
    let outages = 1;
    const target = failing((input) => input === "apple validation 0" && outages-- > 0);
    const run = await scriptedRun({ target, propose: improving(), epochs: 1 });
    expect(run.records[0].validationAfter).toMatchObject({ judged: 7, unjudged: 1 });
    expect(run.state.original.validation).toMatchObject({ mean: 0.25, judged: 8 });
    expect(run.journal.spent()).toBe(25);
  });
});

describe("a step", () => {
  it("can be cut into slices and saved as JSON, and still pays for each call once", async () => {
    const options = { cases: termCases, target: noisy(3), propose: fromPrompt };
    const whole = await scriptedRun(options);
    const sliced = prepareRun(options);
    let state = sliced.first;
    while (state.phase !== "done") {
      let allowed = 3;
      const result = await step(state, { ...sliced.ports, shouldYield: () => allowed-- <= 0 });
      expect(["advanced", "interrupted"]).toContain(result.kind);
      if (result.kind === "advanced") state = JSON.parse(JSON.stringify(result.state));
    }
    expect(state).toEqual(whole.state);
    expect(sliced.target.requests).toHaveLength(whole.target.requests.length);
  });

  it("starts no call after an abort", async () => {
    const controller = new AbortController();
    const run = prepareRun({
      workers: 1,
      target: (_request, call) => (call === 2 && controller.abort()) || "right",
    });
    const { halt } = await runToEnd(run.first, { ...run.ports, signal: controller.signal });
    expect(halt).toEqual({ kind: "interrupted" });
    expect(run.journal.allTrials()).toHaveLength(3);
  });

  it("keeps a state that does not grow with the dataset", async () => {
    const size = async (each) =>
      JSON.stringify((await scriptedRun({ cases: topicCases(each), propose: improving() })).state).length;
    expect((await size(100)) - (await size(2))).toBeLessThan(50);
  });

  it("refuses a state from a newer release", async () => {
    const { first, ports } = prepareRun();
    expect(await step({ ...first, version: first.version + 1 }, ports)).toMatchObject({
      kind: "failed",
      reason: expect.stringContaining("newer"),
    });
  });

  it("stores an answer with NUL in it as Postgres can", async () => {
    const { journal } = await scriptedRun({ ...measuring, target: () => "a\0b\ud800" });
    expect(journal.allTrials()[0].answer).toBe("a\uFFFDb\uFFFD");
  });
});
