import { expect, it } from "vitest";

import { raceGate } from "../search/gates/race";
import { findingOf } from "./finding";
import { differences } from "./scores";

const cases = (count, name, rest) =>
  Array.from({ length: count }, (_, index) => ({ question: `${name} ${index}`, ...rest }));
const copies = (count, all) => all.flatMap((each) => Array(count).fill(each));

it("gives five copies of each question the interval of one", () => {
  const once = [...cases(3, "fixed", { difference: 1 }), ...cases(5, "same", { difference: 0 })];
  expect(findingOf(once).verdict).toBe("inconclusive");
  expect(findingOf(copies(5, once))).toEqual(findingOf(once));
});

it("claims no gain from one question with a hundred copies", () => {
  const finding = findingOf([
    ...copies(100, cases(1, "fixed", { difference: 1 })),
    ...cases(30, "same", { difference: 0 }),
  ]);
  expect(finding).toMatchObject({ verdict: "inconclusive", questions: 31 });
  expect(finding.gain.high).toBeCloseTo(100 / 130, 9);
});

it("gives no verdict on many cases that ask five questions", () => {
  expect(findingOf(copies(20, cases(5, "fixed", { difference: 1 })))).toBeNull();
});

it.each([
  [2, "improved"],
  [12, "inconclusive"],
])(
  "with 15 of 100 cases fixed and %i passing ones unjudged for the new version, says %s",
  (lost, verdict) => {
    const finding = findingOf([
      ...cases(15, "fixed", { difference: 1 }),
      ...cases(85 - lost, "same", { difference: 0 }),
      ...cases(lost, "lost", { difference: null, worstDifference: -1 }),
    ]);
    expect(finding).toMatchObject({ verdict, missing: lost, gain: { mean: 15 / (100 - lost) } });
  },
);

const trial = (caseId, score) => ({
  caseId,
  model: "target",
  outcome: score === null ? { kind: "unjudged", reason: "" } : { kind: "judged", score, feedback: "" },
});

it("counts as failures only the repeats that are unjudged for the new version alone", () => {
  const before = [trial("a", 1), trial("a", 0), trial("b", 1), trial("b", null), trial("c", null)];
  const after = [trial("a", 1), trial("a", null), trial("b", 1), trial("b", null), trial("c", null)];
  expect(differences(before, after, new Map())).toEqual([
    { question: "case a", difference: 0.5, worstDifference: 0 },
    { question: "case b", difference: 0 },
  ]);
});

it("does not end a race on the copies of one question", () => {
  const ids = [..."abcdefgh"];
  const lap = {
    before: ids.map((id) => trial(id, 0)),
    after: ids.map((id) => trial(id, Number(id < "f"))),
    last: false,
  };
  const rules = { minImprovement: 0, selectEpsilon: 0.05, rejectBelow: -1.2, keepAbove: 1.6 };
  expect(raceGate(rules, { ...lap, questions: new Map() })).toMatchObject({ kept: true });
  expect(raceGate(rules, { ...lap, questions: new Map([..."abcde"].map((id) => [id, "one"])) })).toBeNull();
});
