import { expect, it } from "vitest";

import { raceGate } from "./race";

const RULES = { minImprovement: 0, selectEpsilon: 0.05, rejectBelow: -1.6, keepAbove: 1.6 };

/** One letter a case: the candidate wins it, loses it, or both pass. */
function lap(byModel: Record<string, string>, last = false) {
  const side = (fails) =>
    Object.entries(byModel).flatMap(([model, letters]) =>
      [...letters].map((letter, id) => ({
        caseId: String(id),
        model,
        outcome: { kind: "judged", score: Number(letter !== fails), feedback: "" },
      })),
    );
  return { before: side("W"), after: side("L"), questions: new Map(), last };
}

it.each([
  ["WWW=====", false, true],
  ["WW======", false, undefined],
  ["L=======", false, undefined],
  ["LL======", false, undefined],
  ["LLL=====", false, false],
  ["WWL=====", true, true],
  ["WL======", true, false],
  ["========", true, false],
])("after %s (the last group: %s) keeps: %s", (letters, last, kept) => {
  expect(raceGate(RULES, lap({ only: letters }, last))?.kept).toBe(kept);
});

it("says that a loser was not shown to help, unless it was far enough behind to reject", () => {
  const notShown = (letters) => raceGate(RULES, lap({ only: letters }, true)).notShown;
  expect(["========", "LL======", "LLL=====", "W======="].map(notShown)).toEqual([
    true,
    true,
    undefined,
    undefined,
  ]);
});

it("races on while one model has fallen, and rejects if it ends so", () => {
  const models = { strong: "WWWWWW==", weak: "======L=" };
  expect(raceGate(RULES, lap(models))).toBeNull();
  expect(raceGate(RULES, lap(models, true))).toEqual({
    kept: false,
    reason: expect.stringContaining("weak moved −12.5"),
  });
  expect(raceGate({ ...RULES, selectEpsilon: 0.2 }, lap(models)).kept).toBe(true);
});

it("holds a candidate to the minimum improvement", () => {
  expect(raceGate({ ...RULES, minImprovement: 0.4 }, lap({ only: "WWW=====" }, true)).kept).toBe(false);
});
