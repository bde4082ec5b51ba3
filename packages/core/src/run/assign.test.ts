import { expect, it } from "vitest";

import { inputKey } from "../cases/case";
import { detectableGain } from "../stats/verdict";
import { manyCases } from "../testing/auto-run";
import { planRun } from "./plan";

const auto = { method: "edits", targets: ["a"], optimizer: "b" };
const WORDINGS = [
  "Where is order @?",
  "Hi, where is my order @",
  "Track order @",
  "Any news on order @?",
  "ORDER @ is late",
];

/** A case's id is its question's number and its wording's. */
const reworded = (questions, wordings = WORDINGS) =>
  Array.from({ length: questions }, (_, question) =>
    wordings.map((wording, index) => ({
      id: `${question}-${index}`,
      input: wording.replace("@", `${3001 + question}`),
      checks: [{ grader: "exact", oneOf: [`depot ${question % 7}`] }],
    })),
  ).flat();
const asked = (cases) => new Set(cases.map(({ id }) => id.split("-")[0]));

it.each([
  ["wordings", WORDINGS],
  ["ids", Array(5).fill(WORDINGS[0])],
])("keeps a question's five %s in one split, and plans by distinct questions", (_kind, wordings) => {
  const { cases, plan } = planRun(auto, reworded(100, wordings));

  expect([cases.train, cases.validation, cases.sealed].map((split) => asked(split).size)).toEqual([
    40, 40, 20,
  ]);
  expect(plan).toMatchObject({
    sizes: { train: 200, validation: 200, sealed: 100 },
    questions: { train: 40, validation: 40, sealed: 20 },
    verdict: { cases: 100, questions: 20, detectableGain: detectableGain(20) },
  });
  expect(asked(cases.sealed.slice(0, 20)).size).toBe(20);
  expect(asked(cases.validation.slice(0, 40)).size).toBe(40);
  expect(planRun(auto, reworded(100, wordings).toReversed()).cases).toEqual(cases);
});

it("gives no verdict on many cases that ask few questions", () => {
  const { plan } = planRun(auto, reworded(19));
  expect(plan).toMatchObject({ sizes: { sealed: 0 }, verdict: null });
  expect(plan.whyUntested).toContain("20 distinct questions, and this set has 19");

  const comparison = planRun({ ...auto, method: null, baseline: "no-skill" }, reworded(5)).plan;
  expect(comparison.whyUntested).toBe("A verdict takes 6 distinct questions, and this run has 5.");
});

it("splits a set without copies as 0.1.0 did, under a budget too low for folds", () => {
  const { cases } = planRun({ ...auto, seed: 3, maxCalls: 200 }, manyCases(30));
  const ids = (split) => split.map(({ id }) => id).join(" ");
  expect([cases.train, cases.validation, cases.sealed].map(ids)).toEqual([
    "8 24 11 6 28 25 13 23 3 12 16 17",
    "26 10 7 5 15 2 14 22 4 27 20 1",
    "0 21 29 18 9 19",
  ]);
});

it("leaves out a sealed case whose rewording the file puts in training, and seals one that it puts nowhere", () => {
  const cases = reworded(40).map((each) => {
    const [question, wording] = each.id.split("-").map(Number);
    if (question >= 10) return each;
    return { ...each, split: wording === 0 ? "sealed" : question < 3 ? "train" : undefined };
  });
  for (const preset of ["auto", "classic"]) {
    const { cases: split, plan } = planRun({ ...auto, preset }, cases);
    expect(plan).toMatchObject({ sizes: { sealed: 35 }, questions: { sealed: 7 } });
    expect([...split.train, ...split.validation].filter((each) => each.split === "sealed")).toEqual([]);
    expect(plan.warnings).toContainEqual(expect.stringContaining("leaves out 3 sealed cases"));
  }
});

it("takes no verdict from a question of which any wording was trained on", () => {
  const cases = reworded(40);
  const marks = new Set(cases.slice(0, 50).map(inputKey));
  const { plan } = planRun({ ...auto, maxCalls: 1000 }, cases, {
    marks,
    used: new Set([inputKey(cases[2])]),
  });
  expect(plan).toMatchObject({ sizes: { sealed: 45 }, verdict: { questions: 9 } });
});
