import { expect, it } from "vitest";

import { contentKey, isRunnable } from "../cases/case";
import { atThreshold } from "../cases/weights";
import { grade } from "./grade";
import { needsJudge } from "./judge/expectations";
import { checkSchema } from "./validate";

const has = (value: string, weight?: number) =>
  checkSchema.parse({
    grader: "contains",
    values: [value],
    mode: "all",
    ignoreCase: false,
    negate: false,
    weight,
  });

it.each([
  [[has("salt", 3), has("lime")], undefined, 0.75],
  [[has("salt", 3), has("lime")], 0.75, 1],
  [[has("salt", 3), has("lime")], 0.76, 0],
  [[has("salt", 3), has("lime")], 0, 0.75],
  [[has("salt", 0.1), has("salt", 0.7), has("lime", 0.2)], 0.8, 1],
  [[has("salt", 0.1), has("salt", 0.2), has("lime", 0)], undefined, 1],
])("weighs the checks of row %#", async (checks, threshold, score) => {
  const graded = atThreshold(await grade(checks, "salt", []), threshold);
  expect(graded.score).toBe(score);
  expect(graded.feedback === "").toBe(score === 1);
});

it("says how far a case is from its threshold", async () => {
  const graded = atThreshold(await grade([has("salt", 2), has("lime")], "salt", []), 0.67);
  expect(graded.feedback).toMatch(/lime.* The checks scored 0.666, and the case needs 0.67.$/);
});

it("runs no check of weight 0, and no case that has only those", () => {
  const checks = [{ grader: "judge", expectations: ["Is polite"], weight: 0 }];
  expect(needsJudge({ checks })).toBe(false);
  expect(isRunnable({ id: "1", input: "Hi", checks })).toBe(false);
});

it.each([-1, Number.NaN, Number.POSITIVE_INFINITY, 1e308, "2"])("refuses the weight %s", (weight) => {
  expect(() => has("salt", weight)).toThrow(/weight/);
});

it("changes a case's key only for a weight or threshold that changes its score", () => {
  const keyOf = (weight?: number, threshold?: number) =>
    contentKey({ input: "Hi", checks: [has("salt", weight), has("lime")], threshold });
  expect(new Set([keyOf(), keyOf(1), keyOf(1, 0)]).size).toBe(1);
  expect(new Set([keyOf(), keyOf(2), keyOf(1, 0.5), keyOf(1, 0.6)]).size).toBe(4);
});
