import { expect, it } from "vitest";

import { percent, signedPoints } from "../numbers";
import { paddedInterval } from "./interval";
import { compare, summarize } from "./scores";

const times = (count, value) => Array.from({ length: count }, () => value);
const trial = (caseId, score, model = "m") => ({
  caseId,
  model,
  outcome:
    score === null ? { kind: "unjudged", reason: "Timed out." } : { kind: "judged", score, feedback: "" },
});

// From scipy.stats.t.interval on the padded values, clipped to the range.
it.each([
  [[...times(6, 1), 0, 0], 0.3544497855863562, 1],
  [times(20, 1), 0.8600175525123782, 1],
  [[0.5], 0, 1],
  [[...times(70, 1), ...times(30, 0)], 0.6052897008675734, 0.7868671618775246],
])("agrees with SciPy on interval %#", (values, low, high) => {
  expect(paddedInterval(values, { low: 0, high: 1 })).toEqual({
    low: expect.closeTo(low, 9),
    high: expect.closeTo(high, 9),
  });
});

it("counts an unjudged trial as neither a pass nor a fail", () => {
  const trials = [...times(6, 1), 0, 0, null, null].map((score, id) => trial(`${id}`, score));
  expect(summarize(trials, 10)).toEqual({ mean: 0.75, cases: 8, passed: 6, judged: 8, unjudged: 2 });
  expect(summarize(trials, 11).mean).toBeNull();
  expect(summarize([], 0).mean).toBeNull();
});

it("gives each case one vote, however many of its repeats were judged", () => {
  expect(
    summarize([trial("a", 1), trial("a", 1), trial("a", 1), trial("b", 0), trial("b", null)], 5).mean,
  ).toBe(0.5);
});

it("pairs by model, so a weak model's outage is no gain", () => {
  const before = [trial("a", 1, "strong"), trial("a", 0, "weak")];
  const after = [trial("a", 1, "strong"), trial("a", null, "weak")];
  expect(compare(before, after)).toEqual({ before: 1, after: 1, cases: 1, fixed: 0, broken: 0 });
  expect(compare(before, [trial("b", 1)])).toBeNull();
});

it("never rounds a score up to perfect, or gives zero a sign", () => {
  expect([
    percent(0.99999),
    percent(0.00001),
    percent(1),
    signedPoints(-1e-12),
    signedPoints(-0.025),
  ]).toEqual(["99.9%", "0.1%", "100.0%", "0.0", "−2.5"]);
});
