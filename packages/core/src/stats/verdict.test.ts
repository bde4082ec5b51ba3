import { expect, it } from "vitest";

import { hashOf } from "../hash";
import { findingOf } from "./finding";
import { detectableGain, zOf } from "./verdict";

const times = (count, value) => Array.from({ length: count }, () => value);
const findingOn = (differences) =>
  findingOf(differences.map((difference, index) => ({ question: String(index), difference })));

// From scipy.stats.t.interval on the differences with one +1 and one −1 added, clipped to ±1.
it.each([
  ["all differences zero", times(20, 0), -0.13682854540003786, 0.13682854540003786, 0, "inconclusive"],
  ["six fixed", times(6, 1), 0.158843937101804, 1, 2.4494897427831783, "improved"],
  ["five of six fixed", [...times(5, 1), 0], 0.0029805293659505017, 1, 2.23606797749979, "improved"],
  [
    "19 fixed and 3 broken",
    [...times(19, 1), ...times(3, -1), ...times(96, 0)],
    0.05584893139696037,
    0.2108177352697063,
    3.4112114616897666,
    "improved",
  ],
  [
    "8 broken",
    [...times(8, -1), ...times(22, 0)],
    -0.43315371426384774,
    -0.06684628573615228,
    -Math.sqrt(8),
    "worse",
  ],
  [
    "part scores",
    [0.5, -0.25, 1 / 3, 0, 0, 1, 0.1],
    -0.2929010205557049,
    0.666975094629779,
    1.4059000431093531,
    "inconclusive",
  ],
])("agrees with SciPy on %s", (_name, differences, low, high, z, verdict) => {
  const mean = differences.reduce((sum, each) => sum + each, 0) / differences.length;
  const finding = findingOn(differences);
  expect(finding.gain).toEqual({
    mean: expect.closeTo(mean, 9),
    low: expect.closeTo(low, 9),
    high: expect.closeTo(high, 9),
  });
  expect(zOf(differences)).toBeCloseTo(z, 9);
  expect(finding.verdict).toBe(verdict);
});

it("has no verdict on fewer than six cases", () => {
  expect([findingOn(times(5, 1)), zOf([]), detectableGain(5)]).toEqual([null, 0, null]);
});

it.each([20, 120])("names a gain that a verdict on %i cases finds about four times in five", (cases) => {
  const gain = detectableGain(cases);
  const found = Array.from({ length: 400 }, (_, run) => {
    const differences = Array.from({ length: cases }, (_case, index) => {
      const chance = Number.parseInt(hashOf(run, index).slice(0, 8), 16) / 2 ** 32;
      return chance < 0.05 ? -1 : chance < gain + 0.1 ? 1 : 0;
    });
    return findingOn(differences).verdict === "improved";
  });
  const share = found.filter(Boolean).length / found.length;
  expect(share).toBeGreaterThan(0.72);
  expect(share).toBeLessThan(0.9);
});
