import { catalog, planRun } from "@whetstone/core";
import { expect, it } from "vitest";

import * as drafts from "./draft";

const [fitTo, toDraft, toTuning] = [drafts.fitTo, drafts.toDraft, drafts.toTuning].map((each) =>
  each.bind(null, catalog()),
);

const rows = Array.from({ length: 20 }, (_, n) => ({ id: String(n), input: `Question ${n}` }));
const CASES = {
  task: rows.map((row) => ({ ...row, checks: [{ grader: "exact" as const, oneOf: ["yes"] }] })),
  trigger: rows.map((row, n) => ({ ...row, shouldTrigger: n % 2 === 0 })),
};
const models = { targets: ["a"], optimizer: "b" };
const blank = drafts.blankDraft({ kind: "task", method: "edits", preset: "auto" });

it("sends a call budget only when one is typed", () => {
  expect(toTuning(blank)).not.toHaveProperty("maxCalls");
  expect(toTuning({ ...blank, maxCalls: " 1,500 " }).maxCalls).toBe(1500);
});

it.each(["ten", "1,5", "0,500", "0x10", "5 0"])("never reads %j as a number or as blank", (epochs) => {
  expect(toTuning({ ...blank, epochs }).epochs).toBeNaN();
});

it("takes the time-out in seconds, and gives whole milliseconds", () => {
  expect(toTuning({ ...blank, timeoutMs: "1.1" }).timeoutMs).toBe(1100);
});

it("leaves out the settings that the chosen method hides", () => {
  const draft = { ...blank, epochs: "ten", threshold: "x", repeats: "2", openSealed: true };
  expect(toTuning({ ...draft, method: null })).toEqual({ openSealed: true, repeats: 2 });
  expect(toTuning(draft)).not.toHaveProperty("openSealed");
});

it("sends an agent's settings unless the harness is chat, and runs again with the harness that was asked for", () => {
  const draft = { ...blank, maxTurns: "5", timeLimitMs: "90", editScripts: true };
  const tuning = { preset: "auto", maxTurns: 5, timeLimitMs: 90_000, editScripts: true };
  expect(toTuning(draft)).toEqual(tuning);
  expect(toTuning({ ...draft, harness: "chat" })).toEqual({ preset: "auto", harness: "chat" });

  const { config } = planRun({ ...tuning, ...models, method: "edits", agentFiles: 1 }, CASES.task);
  expect(toTuning(toDraft(config))).toEqual(tuning);
  expect(toTuning(toDraft({ ...config, asked: { harness: "agent" } }))).toEqual({
    ...tuning,
    harness: "agent",
  });
});

it.each([
  ["task", { method: "edits" }],
  ["task", { method: "edits", preset: "classic", maxOutputTokens: 100 }],
  ["task", { method: "edits", maxCalls: 1200, minImprovement: 1e-7, holdout: 0.35, objective: "Be brief." }],
  ["task", { method: null, openSealed: true, repeats: 3, timeoutMs: 1500, seed: 4_000_000_000 }],
  ["task", { method: "mutations", surface: "body", candidates: 2, effort: "none" }],
  ["trigger", { method: "rewrite", threshold: 0.6, selectEpsilon: 0, maxDescChars: 1000, seed: 0 }],
] as const)("runs again with the same config: %s %j", (kind, settings) => {
  const { config } = planRun({ ...settings, ...models }, CASES[kind]);
  const draft = toDraft(config);
  expect(planRun({ ...toTuning(draft), method: draft.method, ...models }, CASES[kind]).config).toEqual(
    config,
  );
});

it("carries no default over to another job", () => {
  const { config } = planRun({ method: null, ...models }, CASES.task);
  expect(toTuning({ ...toDraft(config), method: "edits" })).not.toHaveProperty("epochs");
  const onQueries = fitTo(toDraft(planRun({ method: "edits", ...models }, CASES.task).config), "trigger");
  expect(onQueries.method).toBe("rewrite");
  expect(toTuning(onQueries)).not.toHaveProperty("repeats");
});
