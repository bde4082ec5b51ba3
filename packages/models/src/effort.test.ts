import { expect, it } from "vitest";

import { compatible, provider } from "./testing/helpers";

const SENT = {
  anthropic: (body) => body.output_config?.effort,
  openai: (body) => body.reasoning?.effort,
  google: (body) => body.generationConfig.thinkingConfig?.thinkingLevel,
  compatible: (body) => body.reasoning_effort,
};

it.each([
  ["anthropic", "claude-3-5-haiku-latest", "high", undefined],
  ["anthropic", "claude-sonnet-4-20250514", "high", undefined],
  ["anthropic", "claude-haiku-4-5", "high", undefined],
  ["anthropic", "claude-opus-4-5", "max", "high"],
  ["anthropic", "claude-sonnet-4-6", "xhigh", "high"],
  ["anthropic", "claude-opus-4-7", "xhigh", "xhigh"],
  ["anthropic", "claude-opus-5", "max", "max"],
  ["anthropic", "claude-opus-5", undefined, undefined],
  ["openai", "gpt-4.1", "high", undefined],
  ["openai", "gpt-5-chat-latest", "high", undefined],
  ["openai", "o3", "max", "high"],
  ["openai", "gpt-5.2", "max", "xhigh"],
  ["openai", "gpt-6-sol", "max", "max"],
  ["google", "gemini-2.5-flash", "high", undefined],
  ["google", "gemma-3-27b-it", "high", undefined],
  ["google", "gemini-3-pro-preview", "medium", "low"],
  ["google", "gemini-3-flash-preview", "max", "high"],
  ["compatible", "qwen3:8b", "xhigh", "high"],
  ["compatible", "qwen3:8b", undefined, undefined],
])("asks %s/%s for effort %s as %s", async (name, modelId, effort, sent) => {
  const { server, ask } = await provider(name, { status: 401 }, modelId);
  await expect(ask({ effort })).rejects.toMatchObject({ kind: "fatal" });
  expect(server.requests.map(({ body }) => SENT[name](body))).toEqual([sent]);
});

it.each([
  ["claude-sonnet-4-6", "high", 16_384, { type: "adaptive" }],
  ["claude-opus-5", "low", 16_384, { type: "adaptive" }],
  ["claude-opus-5", undefined, 16_384, undefined],
  ["claude-haiku-4-5", "high", 16_384, undefined],
  ["claude-opus-4-5", "high", 16_384, { type: "enabled", budget_tokens: 8192 }],
  ["claude-opus-4-5", "high", 4000, { type: "enabled", budget_tokens: 2000 }],
  ["claude-opus-4-5", "high", 2000, undefined],
])("has %s at effort %s think within %i tokens as %j", async (modelId, effort, limit, thinking) => {
  const { server, ask } = await provider("anthropic", { status: 401 }, modelId);
  await expect(ask({ effort, maxOutputTokens: limit })).rejects.toMatchObject({ kind: "fatal" });
  expect(server.requests.map(({ body }) => [body.thinking, body.max_tokens])).toEqual([[thinking, limit]]);
});

it.each([
  [["reasoning_effort"], ["response_format"]],
  [["response_format"], ["reasoning_effort"]],
  [["reasoning_effort", "response_format"], []],
])("goes on when a server refuses %j, and keeps sending %j", async (refused, kept) => {
  const { server, ask } = await compatible(({ body }) =>
    refused.some((key) => key in body) ? { status: 400, text: "Unsupported parameter" } : "{}",
  );
  const request = { effort: "high", replySchema: { type: "object" } };
  expect(await ask(request)).toMatchObject({ text: "{}" });
  const before = server.requests.length;
  await ask(request);
  const hints = ({ body }) => ["reasoning_effort", "response_format"].filter((key) => key in body);
  expect(server.requests.slice(before).map(hints)).toEqual([kept]);
});

it("goes on without the effort when a server fails on it", async () => {
  const { ask } = await compatible(({ body }) =>
    body.reasoning_effort ? { status: 500, text: '"llama3" does not support thinking' } : "Hi.",
  );
  expect(await ask({ effort: "high" })).toMatchObject({ text: "Hi." });
});
