import fc from "fast-check";
import { expect, it } from "vitest";

import { curveOf, epochTicks } from "./curve";

const score = (mean: number) => ({ mean, cases: 8, passed: mean * 8, judged: 8, unjudged: 0 });

const curve = (preset, records) =>
  curveOf(
    records.map((record, epoch) => ({ epoch, attempts: [], comparison: null, ...record })),
    { preset },
  );

it("steps up only at a kept epoch, and has no point for an epoch that measured nothing", () => {
  const { points } = curve("classic", [
    { outcome: "baseline", validationAfter: score(0.25) },
    { outcome: "rejected", validationAfter: score(0) },
    { outcome: "kept", validationAfter: score(0.5) },
    { outcome: "failed", validationAfter: null },
  ]);
  expect(points.map(({ best }) => best)).toEqual([25, 25, 50, 50]);
  expect(points.map(({ tried }) => tried)).toEqual([25, 0, 50, null]);
});

it("sums the kept gains under auto, whatever cases each was raced on", () => {
  const raced = (kept, before, after) => ({ kept, comparison: { before, after } });
  const { points } = curve("auto", [
    { outcome: "baseline" },
    { outcome: "kept", attempts: [raced(true, 0.5, 0.75), raced(false, 0.5, 0), raced(true, 0.125, 0.25)] },
    { outcome: "rejected", ...raced(false, 0.5, 0.25) },
    { outcome: "idle" },
  ]);
  expect(points.map(({ best }) => best)).toEqual([0, 37.5, 37.5, 37.5]);
  expect(points.map(({ tried }) => tried)).toEqual([0, 37.5, 12.5, null]);
});

it("has a scale that holds every score, spans 20 points or more, and stays within 0 to 100", () => {
  const means = fc.array(
    fc.integer({ min: 0, max: 200 }).map((n) => n / 200),
    { minLength: 1, maxLength: 4 },
  );
  const holds = fc.property(means, (all) => {
    const { ticks } = curve(
      "classic",
      all.map((mean) => ({ outcome: "kept", validationAfter: score(mean) })),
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
