import { expect, it } from "vitest";

import { dollars } from "../numbers";
import { autoRun, manyCases, teachesOne } from "../testing/auto-run";
import { knowsTopics, prepareRun, scriptedRun } from "../testing/scripted-run";
import { costOf } from "../trials/money/price";
import { planRun } from "./plan";
import { planCost } from "./plan-cost";

/** An answer of 100 tokens costs $0.10, and one of 50 costs $0.05. */
const DEAR = { input: 0, output: 1000 };
const measuring = { method: null, cases: manyCases(100), prices: { target: DEAR }, maxOutputTokens: 100 };
const using =
  (outputTokens, script = knowsTopics) =>
  async (request, call) => {
    return { text: await script(request, call), inputTokens: 10, outputTokens };
  };

it("prices plain, cached and written input apart, and knows no cost without a price or a count", () => {
  const reply = {
    inputTokens: 1_000_000,
    outputTokens: 100_000,
    cacheReadTokens: 600_000,
    cacheWriteTokens: 200_000,
  };
  expect(costOf({ input: 3, output: 15, cacheRead: 0.3 }, reply)).toBeCloseTo(0.6 + 0.18 + 0.75 + 1.5, 9);
  expect([costOf(undefined, reply), costOf(DEAR, { ...reply, outputTokens: null })]).toEqual([null, null]);
  expect([null, 0, 0.00042, 1234.5].map(dollars)).toEqual(["unknown", "$0.00", "$0.00042", "$1,234.50"]);
});

it.each([1, 4, 32])(
  "with a cap of $3 and $2.95 spent, starts no call of up to $0.10 (%i workers)",
  async (workers) => {
    const { state, journal, target } = await scriptedRun({
      ...measuring,
      workers,
      maxCostUsd: 3,
      target: using(50),
    });
    expect(journal.usage().costUsd).toBeCloseTo(2.95, 9);
    expect([state.stop, target.requests.length]).toEqual(["cost", 59]);
    expect(target.requests[0].maxOutputTokens).toBe(100);
  },
);

it("reserves more once a model has written past a reply's limit, and so keeps within the spending limit", async () => {
  const { journal } = await scriptedRun({ ...measuring, workers: 4, maxCostUsd: 10, target: using(900) });
  expect(journal.usage().costUsd).toBeCloseTo(9, 9);
});

it("holds a call's whole reservation when the provider counts no tokens, and shows the cost as unknown", async () => {
  const { journal } = await scriptedRun({ ...measuring, maxCostUsd: 3 });
  expect([journal.spent(), journal.usage().costUsd]).toEqual([30, null]);
});

it("sends no limit on a reply unless one is needed", async () => {
  const { target } = await scriptedRun({ ...measuring, maxOutputTokens: undefined });
  expect(target.requests[0]).not.toHaveProperty("maxOutputTokens");
});

it("keeps the best at the limit, and a fifth of the money for the verdict", async () => {
  const prices = { target: DEAR, optimizer: { input: 0, output: 0 } };
  const options = {
    prices,
    maxOutputTokens: 20,
    maxCostUsd: 2,
    target: using(10),
    propose: using(10, teachesOne),
  };
  const { state, journal } = await autoRun(options);
  const { costUsd, bySteps } = journal.usage();
  expect([state.stop, state.best.candidate > 0, state.paired.cases >= 19]).toEqual(["cost", true, true]);
  expect(costUsd).toBeLessThanOrEqual(2);
  expect(costUsd - bySteps.verdict.costUsd).toBeLessThanOrEqual(1.6);
});

it("spends nothing when the limit could never cover the optimizer", async () => {
  const { state, journal } = await autoRun({
    prices: { target: DEAR, optimizer: DEAR },
    maxOutputTokens: 20,
    maxCostUsd: 2,
  });
  expect([state.stop, state.verdict, journal.spent()]).toEqual(["cost", "unchanged", 0]);
});

const documents = { description: "", skill: "Know apple.", guidance: null };
const costFor = (settings) =>
  planCost(
    planRun({ method: "edits", targets: ["t"], optimizer: "o", ...settings }, manyCases(30)),
    documents,
  );

it("plans the most calls and cost for 30 cases, 2 repeats and 6 epochs, proposals included", () => {
  const settings = { preset: "classic", repeats: 2, epochs: 6, maxOutputTokens: 100 };
  const { plan } = prepareRun({ ...settings, cases: manyCases(30) });
  expect(plan.mostCalls).toEqual({ target: 30 + 6 * 60, optimizer: 12, judge: 0, total: 402 });
  const prices = { t: DEAR, o: { input: 0, output: 10 } };
  expect(costFor({ ...settings, prices }).mostUsd).toBeCloseTo(390 * 0.1 + 12 * 0.16384, 9);
});

it("says before the start that a price is unknown, or that a limit covers too little", () => {
  expect(costFor({ prices: { t: DEAR } })).toMatchObject({ mostUsd: null, unpriced: ["o"] });
  expect(() => costFor({ prices: { t: DEAR }, maxCostUsd: 3 })).toThrow(
    /that of o is unknown.*limit the calls instead/,
  );
  expect(costFor({ prices: { t: DEAR, o: DEAR }, maxCostUsd: 3 })).toMatchObject({
    mostUsd: 3,
    makesNoCall: true,
    warnings: [expect.stringContaining("too low for this run")],
  });
});
