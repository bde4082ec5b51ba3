import { expect, it } from "vitest";

import { provider } from "./testing/helpers";

const thought = (reasoning_tokens) => ({ completion_tokens_details: { reasoning_tokens } });

it.each([
  ["inside", { total_tokens: 150, ...thought(30) }, 50],
  ["inside, with no total", thought(30), 50],
  ["inside, when it is the whole reply", { total_tokens: 150, ...thought(50) }, 50],
  ["outside", { total_tokens: 180, ...thought(30) }, 80],
  ["outside, with no total", thought(900), 950],
  ["outside the total too", { total_tokens: 150, reasoning_tokens: 900 }, 950],
  ["only in the total", { total_tokens: 1050 }, 950],
  ["nowhere, beside cached input in the total", { total_tokens: 1050, cache_read_input_tokens: 900 }, 50],
])("counts reasoning once when it is reported %s", async (_, more, outputTokens) => {
  const choices = [{ message: { content: "Hi." }, finish_reason: "stop" }];
  const usage = { prompt_tokens: 100, completion_tokens: 50, ...more };
  const { ask } = await provider("compatible", { body: { choices, usage } });
  expect(await ask()).toMatchObject({ inputTokens: 100, outputTokens });
});

it.each([
  [180, 80],
  [150, 50],
])("counts Google's thoughts once when its total is %i", async (totalTokenCount, outputTokens) => {
  const candidates = [{ content: { parts: [{ text: "Hi." }] }, finishReason: "STOP" }];
  const counts = { promptTokenCount: 100, candidatesTokenCount: 50, thoughtsTokenCount: 30, totalTokenCount };
  const { ask } = await provider("google", { body: { candidates, usageMetadata: counts } });
  expect(await ask()).toMatchObject({ outputTokens });
});

it.each([{}, { prompt_tokens: 0, completion_tokens: 0 }, { total_tokens: 3000 }])(
  "takes the usage %j as unknown, and not as free",
  async (usage) => {
    const choices = [{ message: { content: "Hi." }, finish_reason: "stop" }];
    const { ask } = await provider("compatible", { body: { choices, usage } });
    expect(await ask()).toMatchObject({ inputTokens: null, outputTokens: null });
  },
);
