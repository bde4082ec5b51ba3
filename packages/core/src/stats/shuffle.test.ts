import fc from "fast-check";
import { expect, it } from "vitest";

import { shuffleTest, significantAmong } from "./shuffle";

const tries = (passed: number, of: number) => Array.from({ length: of }, (_, at) => Number(at < passed));

it("gives Fisher's exact chance for one case of passes and failures", () => {
  expect(shuffleTest([{ before: tries(8, 8), after: tries(0, 8) }]).worse).toBeCloseTo(1 / 12_870, 12);
  expect(shuffleTest([{ before: tries(1, 8), after: tries(7, 8) }]).better).toBeCloseTo(65 / 12_870, 12);
});

it("is the sign test when each case has one try, whether it counts exactly or not", () => {
  const flips = (down: number, up: number) => [
    ...Array(down).fill({ before: [1], after: [0] }),
    ...Array(up).fill({ before: [0], after: [1] }),
    { before: [1], after: [1] },
  ];
  expect(shuffleTest(flips(5, 0)).worse).toBeCloseTo(1 / 32, 12);
  // The chance of at most 480 heads in 1,000 tosses.
  expect(shuffleTest(flips(520, 480)).worse).toBeCloseTo(0.1087, 3);
  expect(shuffleTest([])).toEqual({ worse: 1, better: 1 });
});

it("treats the two versions alike", () => {
  const scores = fc.array(fc.constantFrom(0, 0.25, 1 / 3, 0.5, 1), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(fc.record({ before: scores, after: scores }), { maxLength: 4 }), (strata) => {
      const swapped = shuffleTest(strata.map(({ before, after }) => ({ before: after, after: before })));
      const { worse, better } = shuffleTest(strata);
      expect(swapped.better).toBeCloseTo(worse, 9);
      expect(worse + better).toBeGreaterThan(1);
    }),
    { seed: 1 },
  );
});

it("corrects for testing many, by Holm's steps", () => {
  expect(significantAmong([0.04, 0.01, 0.02], 0.05)).toEqual([true, true, true]);
  expect(significantAmong([0.04, 0.01, 0.03], 0.05)).toEqual([false, true, false]);
  expect(significantAmong([0.02, 0.02, 0.02], 0.05)).toEqual([false, false, false]);
});
