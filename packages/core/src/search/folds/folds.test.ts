import { describe, expect, it } from "vitest";

import { inputKey } from "../../cases/case";
import { limitReached } from "../../run/limit-reached";
import { planRun } from "../../run/plan";
import { goOn } from "../../run/resume";
import { runToEnd, step } from "../../run/step";
import { stateSchema } from "../../run/stored";
import { describeResult } from "../../run/summary";
import { detectableGain } from "../../stats/verdict";
import { autoRun, failuresShown, manyCases, teachesOne } from "../../testing/auto-run";
import { edit, knowsTopics, lastMessage, prepareRun } from "../../testing/scripted-run";
import { rewriting, topicQueries, triggerRun } from "../../testing/trigger-run";
import { foldsOf } from "./cases";

const auto = { method: "edits", targets: ["a"], optimizer: "b" };
const small = { preset: "auto", cases: manyCases(36), propose: teachesOne, maxEdits: 1 };
const ids = (cases) => cases.map(({ id }) => id);
const foldsIn = ({ cases, config }) => foldsOf(cases, config).map((fold) => ids(fold).sort());
const searchOf = (records, epoch) => records.find((record) => record.epoch === epoch).search;

describe("the plan", () => {
  it("uses folds from 20 to 150 cases, and tests every case", () => {
    const folds = (count, settings) => planRun({ ...auto, ...settings }, manyCases(count)).config.folds;
    expect([19, 20, 150, 151].map((count) => folds(count))).toEqual([undefined, 3, 3, undefined]);
    expect([folds(60, { preset: "classic" }), folds(60, { epochs: 0 })]).toEqual([undefined, undefined]);
    expect(planRun(auto, manyCases(75)).plan.sizes).toMatchObject({ train: 45, validation: 30 });
    expect(planRun(auto, manyCases(60)).plan).toMatchObject({
      sizes: { train: 60, validation: 0, sealed: 0 },
      verdict: { folds: 3, cases: 60, detectableGain: detectableGain(60) },
      mostCalls: { total: 2000 },
    });
  });

  it("seals a fifth when the budget does not cover folds, and names the budget that would", () => {
    expect(planRun({ ...auto, maxCalls: 600 }, manyCases(60)).config.folds).toBe(3);
    for (const history of [{}, { marks: new Set() }]) {
      const { plan } = planRun({ ...auto, maxCalls: 599 }, manyCases(60), history);
      expect(plan.verdict).toEqual({ cases: 12, questions: 12, detectableGain: detectableGain(12) });
      expect(plan.warnings.join()).toContain("With a budget of 600 calls, three folds would give a verdict");
    }
  });

  it("keeps an author's test split", () => {
    const cases = manyCases(60).map((each, row) => (row < 10 ? { ...each, split: "sealed" } : each));
    expect(planRun(auto, cases).plan.verdict).toEqual(expect.not.objectContaining({ folds: 3 }));
  });

  it("deals the same folds whatever the seed and the rows' order, with copies together", () => {
    const cases = manyCases(30).flatMap((each) => [each, { ...each, id: `${each.id} again` }]);
    const folds = foldsIn(planRun(auto, cases));
    expect(foldsIn(planRun({ ...auto, seed: 7 }, cases.toReversed()))).toEqual(folds);
    for (const fold of folds) expect(new Set(fold.map((id) => Number.parseInt(id, 10))).size).toBe(10);
    expect(folds.flat().sort()).toEqual(ids(cases).sort());
  });
});

it("searches four times, each from the original and without its fold, and pools the three tests", async () => {
  const { state, records, journal, ports, plan } = await autoRun(small);
  const folds = foldsIn({ cases: ports.cases, config: state.config });
  const calls = journal.allCalls().filter(({ purpose }) => purpose !== "verdict");
  for (const { epoch, caseId, prompt } of calls) {
    const seen = prompt ? failuresShown(lastMessage(prompt)).map(({ id }) => id) : [caseId];
    expect(seen.filter((id) => folds[searchOf(records, epoch) - 1]?.includes(id))).toEqual([]);
  }
  const firsts = [1, 2, 3, 4].map((search) => records.find((record) => record.search === search));
  expect(firsts.map(({ parentHash }) => parentHash)).toEqual(Array(4).fill(state.original.hash));
  const numbers = records.flatMap(({ attempts }) => attempts.map(({ number }) => number));
  expect(new Set(numbers).size).toBe(numbers.length);

  expect(state).toMatchObject({
    verdict: "improved",
    paired: { folds: 3, cases: 36, before: 0.25, after: 1 },
  });
  expect(state.onTheseCases).toBeUndefined();
  expect(state.callsSpent).toBeLessThanOrEqual(plan.mostCalls.total);
  expect(describeResult(state, records).detail).toContain("This measures the search, not the final text");
});

it("tests each fold with its own search's best, so knowing only the searched cases gains nothing", async () => {
  const { cases, config } = planRun(auto, small.cases);
  const known = [...foldsOf(cases, config), []].map((fold) =>
    small.cases.filter((each) => !fold.includes(each)).map(({ input }) => input),
  );
  const { state } = await autoRun({
    ...small,
    epochs: 1,
    target: (request) => (request.system.includes(lastMessage(request)) ? "right" : "wrong"),
    propose: (_request, call) => JSON.stringify({ edits: [edit(known[call].join(" "))], rationale: "" }),
  });
  expect(state.best.documents.skill).toContain(known[3].join(" "));
  expect(state).toMatchObject({ verdict: "inconclusive", paired: { before: 0, after: 0, cases: 36 } });
});

it("says unchanged, and tests nothing, when only the folds' searches keep something", async () => {
  const { state, journal } = await autoRun({
    ...small,
    epochs: 1,
    propose: (request, call) => (call < 3 ? teachesOne(request, call) : '{"edits": [], "rationale": ""}'),
  });
  expect(state.folds.bests.map(({ candidate }) => candidate)).toEqual([1, 2, 3]);
  expect(state).toMatchObject({ verdict: "unchanged", paired: null, epoch: 4, stop: "max-epochs" });
  expect(journal.allCalls().filter(({ purpose }) => purpose === "verdict")).toEqual([]);
});

it("keeps marked cases out of every search, and tests only the final best on them", async () => {
  const marked = small.cases.slice(0, 8);
  const { state, journal } = await autoRun({ ...small, marks: new Set(marked.map(inputKey)) });
  const calls = journal.allCalls().filter(({ caseId }) => ids(marked).includes(caseId));
  expect(new Set(calls.map(({ purpose }) => purpose))).toEqual(new Set(["verdict"]));
  expect(new Set(calls.map(({ documentsHash }) => documentsHash))).toEqual(
    new Set([state.original.hash, state.best.hash]),
  );
  expect(state.paired).toMatchObject({ folds: 3, cases: 36 });
});

it("decides the same with any workers, and when every step is cut short, stored and taken again", async () => {
  const whole = await autoRun({ ...small, maxCalls: 360, workers: 1 });
  const { first, ports, journal } = prepareRun({ ...small, maxCalls: 360, workers: 8 });
  let state = first;
  while (state.phase !== "done") {
    const until = journal.spent() + 7;
    const result = await step(state, { ...ports, shouldYield: () => journal.spent() >= until });
    if (result.kind === "advanced") state = stateSchema.parse(JSON.parse(JSON.stringify(result.state)));
  }
  expect({ ...state, config: null }).toEqual({ ...whole.state, config: null });
});

describe("a spending limit", () => {
  const priced = (maxCostUsd) => ({
    ...small,
    maxCostUsd,
    maxOutputTokens: 16,
    // Each answer costs a cent.
    prices: { target: { input: 0, output: 625 }, optimizer: { input: 0, output: 0 } },
    target: (request) => ({ text: knowsTopics(request), inputTokens: 0, outputTokens: 16 }),
  });

  it("is shared out, so that every search and the verdict get their part", async () => {
    const { state, records, journal } = await autoRun(priced(2));
    for (const search of [1, 2, 3, 4])
      expect(records.some((record) => record.search === search && record.outcome === "kept")).toBe(true);
    expect(state.paired).toMatchObject({ cases: 36 });
    expect(journal.spentUsd()).toBeLessThanOrEqual(2);
  });

  it("is named when it ended the folds' searches early and the verdict is inconclusive", async () => {
    const { state, records } = await autoRun(priced(2));
    const stored = stateSchema.parse(JSON.parse(JSON.stringify(state)));
    const { detail } = describeResult(
      {
        ...stored,
        verdict: "inconclusive",
        paired: { ...state.paired, gain: { mean: 0, low: -0.1, high: 0.1 } },
      },
      records,
    );
    expect(detail).toMatch(/The spending limit ended \d of the three tested searches early.*start a new run/);
  });

  it("that cannot cover a fold goes to the last search, whose best is untested", async () => {
    const { state, records, ports, plan, journal } = await autoRun(priced(0.6));
    expect([...new Set(records.map(({ search }) => search))]).toEqual([undefined, 1, 4]);
    expect(state).toMatchObject({ verdict: "untested", paired: null });
    expect(describeResult(state, records).detail).toContain("did not cover a search on each fold");
    expect(describeResult({ ...state, verdict: "unchanged" }, records).detail).toContain("start a new run");

    expect(limitReached(state)).toBe("cost");
    const used = { hasBaseline: true, calls: journal.spent(), usd: journal.spentUsd() };
    const raised = goOn({ state, config: state.config, cases: ports.cases, plan }, { maxCostUsd: 9 }, used);
    const ended = (await runToEnd(raised.state, ports)).state;
    expect([ended.verdict, limitReached(ended)]).toEqual(["untested", null]);
  });
});

it.each([2, 5])("still offers its best edits on %i cases, as untested", async (count) => {
  const { state, plan } = await autoRun({ cases: manyCases(count) });
  expect(plan.sizes).toMatchObject({ train: count, validation: 0 });
  expect(state.verdict).toBe("untested");
  expect(state.best.documents.skill).toContain("Know birch.");
});

it("tunes a description in folds that each have both kinds of query, and none of the rivals'", async () => {
  const { state, ports } = await triggerRun({
    preset: "auto",
    repeats: 1,
    cases: topicQueries(3),
    propose: rewriting("For apple, birch and cedar."),
    rivals: [{ name: "pond", description: "For ponds." }],
    rivalQueries: ["frog spawn in March", "lily leaves turn brown"].map((input) => ({
      skill: "pond",
      input,
    })),
  });
  for (const fold of foldsOf(ports.cases, state.config))
    expect([fold.length, fold.filter(({ shouldTrigger }) => shouldTrigger).length]).toEqual([10, 6]);
  expect(state).toMatchObject({ verdict: "improved", paired: { folds: 3, cases: 30, fixed: 12 } });
});
