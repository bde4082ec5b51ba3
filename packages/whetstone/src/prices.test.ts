import { startJsonServer } from "@whetstone/testing";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";

import { check, evaluate, optimize, resume } from ".";
import { folderWith, rows, SKILL_TEXT, skill } from "./testing/garden";

const MODEL = "anthropic/claude-haiku-4-5";
/** At $1 and $5 for a million tokens, each reply costs $0.0015. */
const REPLY = {
  ...{ id: "m", type: "message", role: "assistant", stop_reason: "end_turn" },
  content: [{ type: "text", text: "right" }],
  usage: { input_tokens: 1000, output_tokens: 100 },
};

beforeEach(() => vi.stubEnv("ANTHROPIC_API_KEY", "sk-test"));
afterEach(() => vi.unstubAllEnvs());

async function gateway() {
  const server = await startJsonServer(() => ({ body: REPLY }));
  onTestFinished(server.close);
  return { model: MODEL, baseUrl: `anthropic=${server.origin}/v1` };
}

it("keeps to a spending limit with no price given, says the prices' date, and resumes at the same prices", async () => {
  const [out, said] = [folderWith()("out"), []];
  const options = { skill, cases: rows(10), ...(await gateway()), onEvent: ({ text }) => said.push(text) };
  const cut = await evaluate({ ...options, maxCost: 0.03, out });
  expect(cut).toMatchObject({
    exit_reason: "budget_reached ($0.03)",
    prices_date: expect.stringMatching(/^20/),
  });
  expect(cut.cost_usd).toBeLessThanOrEqual(0.03);
  expect(said.join("\n")).toContain(
    `Built-in prices of ${cut.prices_date}, for a million tokens:\n    ${MODEL}: $1 in, $5 out`,
  );
  expect(await resume(out, { maxCost: 5 })).toMatchObject({
    cost_usd: expect.closeTo(0.015, 6),
    prices_date: cut.prices_date,
  });
});

it("takes a price that is given in place of the built-in one", async () => {
  const result = await evaluate({ skill, cases: rows(2), ...(await gateway()), price: "10,0" });
  expect(result).toMatchObject({ cost_usd: expect.closeTo(0.02, 6), prices_date: null });
});

it.each([
  ["anthropic/claude-haiku-4-5-turbo", "is unknown. Give its price"],
  ["azure/gpt-4o", "cannot rely on the built-in price of azure/gpt-4o"],
])("refuses a spending limit on %s", async (model, message) => {
  await expect(evaluate({ skill, cases: rows(2), model, maxCost: 5, dryRun: true })).rejects.toThrow(message);
});

it("plans a search's typical cost and time, and counts no call twice", async () => {
  const plan = await optimize({ skill, cases: rows(200), ...(await gateway()), maxCalls: 750, dryRun: true });
  expect(plan).toMatchObject({
    estimated_claude_calls: 750,
    estimated_improver_calls: 134,
    time_basis: "assumed",
  });
  expect(plan.typical_cost_usd).toBeGreaterThan(0);
  expect(plan.typical_cost_usd).toBeLessThan(plan.most_cost_usd);
  expect(plan.typical_seconds).toBeLessThan(plan.most_seconds);
});

it("plans a check as it does the same run alone", async () => {
  const path = folderWith({
    "garden/SKILL.md": SKILL_TEXT,
    "garden/evals/cases.json": JSON.stringify(rows(40)),
  });
  const options = { ...(await gateway()), repeats: 1, dryRun: true };
  const { typical_cost_usd, most_cost_usd, typical_seconds, prices_date } = await evaluate({
    ...options,
    skill: path("garden"),
  });
  expect(typical_cost_usd).toBeGreaterThan(0);
  expect(await check(path(), options)).toMatchObject({
    typical_cost_usd,
    most_cost_usd,
    typical_seconds,
    prices_date,
  });
});
