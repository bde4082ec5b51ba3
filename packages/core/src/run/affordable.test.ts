import { expect, it } from "vitest";

import { NO_SKILL } from "../skill/documents";
import { manyCases } from "../testing/auto-run";
import { prepareRun, scriptedRun } from "../testing/scripted-run";
import { assertAffordable } from "./affordable";

const measuring = { method: null, cases: manyCases(41) };

function check(options) {
  const { first, ports, plan } = prepareRun({ ...measuring, ...options });
  const planned = { config: first.config, cases: ports.cases, plan };
  return () => assertAffordable(planned, first.best.documents, options.against);
}

it.each([
  ["one skill", {}, 33],
  ["three repeats", { repeats: 3 }, 99],
  ["a comparison", { baseline: "no-skill", against: NO_SKILL }, 66],
])("refuses just the call budgets that give %s no score", async (_name, options, least) => {
  const scoreWith = async (maxCalls) =>
    (await scriptedRun({ ...measuring, ...options, maxCalls })).state.measurement.score.mean;
  expect([await scoreWith(least - 1), await scoreWith(least)]).toEqual([null, expect.any(Number)]);
  expect(check({ ...options, maxCalls: least - 1 })).toThrow(`That takes at least ${least} calls.`);
  expect(check({ ...options, maxCalls: least })).not.toThrow();
});

it("refuses a spending limit that even answers of one token would use up", () => {
  // A call reserves $0.10, and the 32 before the last cost $0.001 each at the least.
  const priced = { prices: { target: { input: 0, output: 1000 } }, maxOutputTokens: 100 };
  expect(check({ ...priced, maxCostUsd: 0.13 })).toThrow("A spending limit of $0.13 gives no score");
  expect(check({ ...priced, maxCostUsd: 0.132 })).not.toThrow();
});
