import { DEFAULTS, planRun } from "@whetstone/core";
import { expect, it } from "vitest";

import { toDraft, toTuning } from "./draft";

const cases = Array.from({ length: 20 }, (_, n) => ({
  id: String(n),
  input: `Question ${n}`,
  checks: [{ grader: "exact" as const, oneOf: ["yes"] }],
}));
const models = { targets: ["a"], optimizer: "b" };

it("sends a call budget only when one is typed", () => {
  expect(toTuning(toDraft())).not.toHaveProperty("maxCalls");
  expect(toTuning({ ...toDraft(), maxCalls: " 1,500 " }).maxCalls).toBe(1500);
});

it.each(["ten", "1,5", "0,500", "0x10", "5 0"])("never reads %j as a number or as blank", (epochs) => {
  expect(toTuning({ ...toDraft(), epochs }).epochs).toBeNaN();
});

it("takes the time-out in seconds, and gives whole milliseconds", () => {
  expect(toTuning({ ...toDraft(), timeoutMs: "1.1" }).timeoutMs).toBe(1100);
});

it("leaves out the settings that the chosen method hides", () => {
  const draft = { ...toDraft(), epochs: "ten", openSealed: true };
  expect(toTuning({ ...draft, method: null })).toEqual({
    openSealed: true,
    repeats: DEFAULTS.repeats,
    workers: DEFAULTS.workers,
    timeoutMs: DEFAULTS.timeoutMs,
    seed: DEFAULTS.seed,
  });
  expect(toTuning(draft)).not.toHaveProperty("openSealed");
});

it.each([
  { method: "edits" as const },
  { method: "edits" as const, maxCalls: 1200, minImprovement: 1e-7, holdout: 0.35, objective: "Be brief." },
  { method: null, openSealed: true, repeats: 3, timeoutMs: 1500, seed: 4_000_000_000 },
])("runs again with the same config: %j", (settings) => {
  const { config } = planRun({ ...settings, ...models }, cases);
  const draft = toDraft(config);
  expect(planRun({ ...toTuning(draft), method: draft.method, ...models }, cases).config).toEqual(config);
});

it("offers the default epochs when a measuring run is turned into an improving one", () => {
  const { config } = planRun({ method: null, ...models }, cases);
  expect(toTuning({ ...toDraft(config), method: "edits" }).epochs).toBe(DEFAULTS.epochs);
});
