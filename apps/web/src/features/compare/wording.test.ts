import { expect, it } from "vitest";

import { winnerOf } from "./pairs";
import { describeClaim, explainClaim } from "./wording";

const NONE = { count: 0, ids: [] };

function runOf(number, { targets = ["mini"], judge = null, rules = 2 } = {}) {
  return {
    number,
    targets,
    status: "done",
    rules,
    config: { judge },
    dataset: { name: "messages", version: number },
  };
}

function claimOf(facts) {
  const unseen = {
    cases: 20,
    questions: 20,
    missing: 0,
    modelWritten: 0,
    replies: { before: {}, after: {} },
  };
  const usual = { verdict: null, gain: null, obstacles: [], sharedTargets: ["mini"], unseen };
  return { ...usual, onlyInBaseline: NONE, onlyInRun: NONE, ...facts };
}

const improved = (mean, rest = {}) => claimOf({ verdict: "improved", gain: { mean }, ...rest });

it("names the cases and the judges that differ, with the data that each run used", () => {
  const claim = claimOf({
    obstacles: ["edited", "judge"],
    onlyInBaseline: { count: 1, ids: ["7"] },
    onlyInRun: { count: 4, ids: ["7", "8"] },
  });
  const pair = { baseline: runOf(1, { judge: "mini" }), run: runOf(2, { judge: "pro" }), claim };
  expect([describeClaim(pair), ...explainClaim(pair)]).toEqual([
    "Run 2 and the baseline are not comparable.",
    "The cases differ between the runs. Run 1 used messages v1, which has 1 case of its own (7). Run 2 used messages v2, which has 4 cases of its own (7, 8 and 2 more).",
    "The judge differs: mini in Run 1, and pro in Run 2.",
  ]);
});

it("says when a difference is between models too", () => {
  const pair = {
    baseline: runOf(1),
    run: runOf(2, { targets: ["pro"] }),
    claim: improved(0.085, { sharedTargets: [] }),
  };
  expect([describeClaim(pair), ...explainClaim(pair)]).toEqual([
    "Run 2 on pro beats the baseline on mini by 8.5 points.",
    "This compares text and model together: pro against mini. Either could explain a difference.",
  ]);
});

it("speaks of no difference between models when the runs share no case", () => {
  const claim = claimOf({ obstacles: ["no-shared-cases"], sharedTargets: [] });
  const pair = { baseline: runOf(1), run: runOf(2, { targets: ["pro"] }), claim };
  expect(explainClaim(pair)).toEqual(["No case was tried on both texts."]);
});

it.each([
  ["the largest clear gain", [improved(0.1), improved(0.2), claimOf({})], 3],
  ["the baseline when every other run is worse", [claimOf({ verdict: "worse" })], 1],
  [
    "nobody while one cannot be told apart",
    [claimOf({ verdict: "worse" }), claimOf({ verdict: "inconclusive" })],
    undefined,
  ],
  ["nobody for a gain on other models", [improved(0.3, { sharedTargets: [] })], undefined],
])("takes as the winner %s", (_, claims, winner) => {
  const columns = [null, ...claims].map((claim, index) => ({ run: runOf(index + 1), claim }));
  expect(winnerOf({ columns, baseline: columns[0].run })?.number).toBe(winner);
});

it("says that the grading rules differ, and how to measure again", () => {
  const pair = { baseline: runOf(1, { rules: 1 }), run: runOf(2), claim: claimOf({ obstacles: ["rules"] }) };
  expect(explainClaim(pair)).toEqual([
    expect.stringMatching(/version 1 in Run 1, and version 2 in Run 2\..*Measure both/),
  ]);
});

it("names the copies, the missing cases and the refusals behind a difference", () => {
  const replies = { before: {}, after: { refused: 3 } };
  const unseen = { cases: 20, questions: 8, missing: 4, modelWritten: 0, replies };
  const claim = claimOf({ verdict: "inconclusive", gain: { low: 0.1 }, unseen });
  expect(explainClaim({ baseline: runOf(1), run: runOf(2), claim })).toEqual([
    "The 20 cases ask 8 distinct questions, and the interval counts each question once.",
    "4 cases are unjudged for Run 2 alone. The gain does not hold if each of those failed, so none is claimed.",
    "In Run 2, 3 replies were refused or empty, and scored 0.",
  ]);
});
