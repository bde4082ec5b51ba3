import fc from "fast-check";
import { expect, it } from "vitest";

import { curveOf, epochTicks, scoreTicks } from "./curve";

const score = (mean: number) => ({ mean, cases: 8, passed: mean * 8, judged: 8, unjudged: 0 });

it("steps up only at a kept epoch, and has no point for an epoch that measured nothing", () => {
  const curve = curveOf([
    { epoch: 0, outcome: "baseline", validationBefore: null, validationAfter: score(0.25) },
    { epoch: 1, outcome: "rejected", validationBefore: score(0.25), validationAfter: score(0) },
    { epoch: 2, outcome: "kept", validationBefore: score(0.25), validationAfter: score(0.5) },
    { epoch: 3, outcome: "failed", validationBefore: score(0.5), validationAfter: null },
  ]);
  expect(curve.map(({ best }) => best)).toEqual([25, 25, 50, 50]);
  expect(curve.map(({ tried }) => tried)).toEqual([25, 0, 50, null]);
});

it("has a scale that holds every score, spans 20 points or more, and stays within 0 to 100", () => {
  const means = fc.array(
    fc.integer({ min: 0, max: 200 }).map((n) => n / 200),
    { minLength: 1, maxLength: 4 },
  );
  const holds = fc.property(means, (all) => {
    const ticks = scoreTicks(
      curveOf(
        all.map((mean, epoch) => ({
          epoch,
          outcome: "kept",
          validationBefore: null,
          validationAfter: score(mean),
        })),
      ),
    );
    const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
    expect([low >= 0, high <= 100, high - low >= 20]).toEqual([true, true, true]);
    expect(all.filter((mean) => mean * 100 < low || mean * 100 > high)).toEqual([]);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

it("thins the epochs on its axis", () => {
  expect(epochTicks(1)).toEqual([0, 1]);
  expect(epochTicks(50)).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50]);
});
