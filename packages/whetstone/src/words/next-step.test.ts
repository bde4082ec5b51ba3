import { leastReservation, planRun } from "@whetstone/core";
import { expect, it } from "vitest";

import { describeNextStep } from "./next-step";

function suggestedAfter(maxCostUsd) {
  const cases = ["a", "b"].map((id) => ({ id, input: id, checks: [{ grader: "label", oneOf: [id] }] }));
  const prices = { model: { input: 10, output: 50 } };
  const { config } = planRun(
    { method: null, targets: ["model"], optimizer: null, prices, maxCostUsd },
    cases,
  );
  const outcome = { state: { config }, halt: { limit: "cost" }, usage: { costUsd: 0, lost: {} }, trials: [] };
  const [line] = describeNextStep(outcome, "out", true);
  return { usd: Number(line.split("--max-cost ").at(-1)), oneCallUsd: leastReservation(config) };
}

it("suggests twice the spending limit, or more if that could not cover one call", () => {
  expect(suggestedAfter(1).usd).toBe(2);
  const { usd, oneCallUsd } = suggestedAfter(0.01);
  expect(oneCallUsd).toBeGreaterThan(0.02);
  expect(usd).toBeGreaterThanOrEqual(2 * oneCallUsd);
});
