import { expect, it } from "vitest";

import type { Scored } from "./scores";
import { worthOf } from "./worth";

/** One trial of each case, in order. Null is an unjudged trial. */
const trialsOf = (scores: (number | null)[]): Scored[] =>
  scores.map((score, index) => ({
    caseId: `case-${index}`,
    model: "m",
    outcome:
      score === null ? { kind: "unjudged", reason: "outage" } : { kind: "judged", score, feedback: "" },
  }));

const times = <Value>(count: number, value: Value): Value[] => Array<Value>(count).fill(value);

it("gives both scores and their difference, on the cases that were judged both ways", () => {
  const withPart = trialsOf([...times(40, 1), 0]);
  const withoutPart = trialsOf([...times(20, 1), ...times(20, 0), null]);

  const worth = worthOf({ withPart, withoutPart }, new Map());

  expect(worth).toMatchObject({ scoreWith: 1, scoreWithout: 0.5, cases: 40, gain: { mean: 0.5 } });
  expect(worth?.gain.low).toBeCloseTo(0.3, 1);
  expect(worth?.gain.high).toBeCloseTo(0.65, 1);
});

it("gives no worth on five cases", () => {
  const trials = { withPart: trialsOf(times(5, 1)), withoutPart: trialsOf(times(5, 0)) };

  expect(worthOf(trials, new Map())).toBeNull();
});
