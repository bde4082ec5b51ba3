import { readFileSync } from "node:fs";

import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { costOf, mostCostOf } from "@whetstone/core";
import { describe, expect, it } from "vitest";
import { parseModelName } from "../model-name";
import { builtInPrice } from "./built-in";
import { PRICE_LIST } from "./list-date";

const NOW = new Date("2026-11-01T12:00:00Z");

const priceOf = (name: string, where = {}, now = NOW) =>
  builtInPrice({ ...parseModelName(name), baseUrl: null, ...where }, now);

it("shows the date of the installed list", () => {
  const path = new URL("../../node_modules/@pydantic/genai-prices/package.json", import.meta.url);
  expect(JSON.parse(readFileSync(path, "utf8")).version).toBe(PRICE_LIST.version);
});

it.each([
  ["anthropic/claude-haiku-4-5", {}, 1, 5],
  ["anthropic/claude-sonnet-4-5-20250929", {}, 3, 15],
  ["anthropic/claude-3-5-haiku-latest", {}, 0.8, 4],
  ["openai/gpt-4o", {}, 2.5, 10],
  ["openai/gpt-4o-2024-05-13", {}, 5, 15],
  ["google/gemini-2.5-pro", {}, 1.25, 10],
  ["google/gemini-2.0-flash-001", {}, 0.1, 0.4],
  ["vertex/claude-sonnet-4-5@20250929", {}, 3, 15],
  ["vertex/claude-sonnet-4-5@20250929", { region: "europe-west1" }, 3.3, 16.5],
  ["bedrock/global.anthropic.claude-haiku-4-5-20251001-v1:0", {}, 1, 5],
  ["bedrock/eu.anthropic.claude-haiku-4-5-20251001-v1:0", { region: "eu-west-1" }, 1.1, 5.5],
  ["bedrock/us.amazon.nova-pro-v1:0", { region: "us-east-1" }, 0.8, 3.2],
  ["compatible/gpt-4o", { baseUrl: "https://api.openai.com/v1" }, 2.5, 10],
  ["anthropic/claude-haiku-4-5", { baseUrl: "https://gateway.example.com/v1" }, 1, 5],
])("knows %s %j", async (name, where, input, output) => {
  const price = await priceOf(name, where);
  expect(price).toMatchObject({ input, output, builtIn: { date: PRICE_LIST.date } });
  expect(price.builtIn.mayCostMore).toBeUndefined();
});

describe("an unknown model has no price", () => {
  it.each([
    ["anthropic", "anthropic/claude-opus-4-10"],
    ["anthropic", "anthropic/claude-haiku-4-5-turbo"],
    ["anthropic", "anthropic/claude-sonnet-4-5-20270301"],
    ["openai", "openai/gpt-5-nano-pro"],
    ["google", "google/gemini-3.6-flash-ultra"],
    ["google", "google/gemini-flash-latest"],
    ["google", "google/gemma-3-27b-it"],
    ["aws", "bedrock/amazon.nova-pro-v2:0"],
    ["azure", "azure/my-o4-mini-test"],
  ])("though the list of %s matches %s", async (providerId, name) => {
    expect(calcPrice({}, parseModelName(name).modelId, { providerId })).not.toBeNull();
    expect(await priceOf(name, { region: "us-east-1" })).toBeUndefined();
  });

  it.each([
    ["openai/gpt-99", null],
    ["azure/support-bot", null],
    ["claude-code/sonnet", null],
    ["compatible/gpt-4o", "http://127.0.0.1:11434/v1"],
    ["compatible/gpt-4o", "https://llm.example.com/v1"],
    ["compatible/sonar", "https://api.perplexity.ai"],
  ])("%s at %s", async (name, baseUrl) => {
    expect(await priceOf(name, { baseUrl })).toBeUndefined();
  });
});

it.each([
  ["azure/gpt-4o", { baseUrl: "https://acme.openai.azure.com" }],
  ["openai/gpt-4o", { baseUrl: "https://acme.openai.azure.com/openai/v1" }],
  ["openai/gpt-4o", { baseUrl: "https://eu.api.openai.com/v1" }],
  ["bedrock/eu.amazon.nova-pro-v1:0", { region: "eu-central-1" }],
  ["bedrock/us-gov.anthropic.claude-haiku-4-5-20251001-v1:0", { region: "us-gov-west-1" }],
  ["compatible/openai/gpt-4o", { baseUrl: "https://openrouter.ai/api/v1" }],
])("says that %s %j may cost more than is listed", async (name, where) => {
  expect((await priceOf(name, where)).builtIn).toMatchObject({ mayCostMore: true, note: expect.any(String) });
});

it("takes the highest price of the next 24 hours", async () => {
  const offPeak = new Date("2026-11-01T20:00:00Z");
  expect(
    await priceOf("compatible/deepseek-chat", { baseUrl: "https://api.deepseek.com/v1" }, offPeak),
  ).toMatchObject({ input: 0.27, output: 1.1 });
  const inputOn = async (day: string) => (await priceOf("google/gemini-3.6-flash", {}, new Date(day))).input;
  expect([await inputOn("2026-12-30T12:00Z"), await inputOn("2026-12-31T12:00Z")]).toEqual([0.75, 1.5]);
});

it.each(["anthropic", "openai", "google"])(
  "counts each model of %s as the list does, long prompts included",
  async (provider) => {
    let priced = 0;
    for (const { id: modelId } of findProvider({ providerId: provider }).models) {
      const price = await builtInPrice({ provider, modelId, baseUrl: null }, NOW);
      if (!price) continue;
      priced += 1;
      for (const inputTokens of [2000, 100_000, 100_001, 200_001, 300_000]) {
        const usage = { input_tokens: inputTokens, cache_read_tokens: 500, output_tokens: 900 };
        const listed = calcPrice(usage, modelId, { providerId: provider, timestamp: NOW }).total_price;
        expect(costOf(price, { inputTokens, cacheReadTokens: 500, outputTokens: 900 }), modelId).toBeCloseTo(
          listed,
          8,
        );
        expect(mostCostOf(price, inputTokens, 900), modelId).toBeGreaterThanOrEqual(listed);
      }
    }
    expect(priced).toBeGreaterThan(15);
  },
);
