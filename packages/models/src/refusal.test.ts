import { expect, it } from "vitest";

import { claudeCode, provider } from "./testing/helpers";

const skills = [{ name: "ours", description: "Sorts mail." }];
const usage = { prompt_tokens: 11, completion_tokens: 7 };
const chat = (choice, more = { usage }) => ({ body: { choices: [choice], ...more } });
const blocked = (status, error) => ({ status, body: { error } });
const usageMetadata = { promptTokenCount: 11 };
const refusalPart = {
  type: "message",
  role: "assistant",
  id: "m",
  content: [{ type: "refusal", refusal: "No." }],
};

it.each([
  ["compatible", chat({ message: { content: null, refusal: "No." }, finish_reason: "stop" }), 11],
  ["compatible", chat({ message: { refusal: "I will n" }, finish_reason: "length" }), 11],
  ["compatible", chat({ message: { content: "The first st" }, finish_reason: "content_filter" }), 11],
  ["compatible", chat({ finish_reason: "content_filter" }), 11],
  ["compatible", chat({ message: { content: "" }, finish_reason: "refusal" }), 11],
  ["compatible", blocked(400, { code: "content_filter", message: "The prompt was filtered." }), null],
  ["compatible", blocked(403, { message: "This model requires moderation. Your input was flagged." }), null],
  ["compatible", blocked(200, { code: "content_filter", message: "Filtered." }), null],
  ["openai", { body: { output: [refusalPart], usage: { input_tokens: 11, output_tokens: 7 } } }, 11],
  [
    "openai",
    blocked(400, { code: "invalid_prompt", message: "Invalid prompt: your prompt was flagged." }),
    null,
  ],
  ["anthropic", blocked(400, { message: "Output blocked by content filtering policy" }), null],
  ["google", { body: { promptFeedback: { blockReason: "OTHER" }, usageMetadata } }, 11],
  ["google", { body: { candidates: [{ finishReason: "RECITATION" }], usageMetadata } }, 11],
  ["google", { body: { candidates: [{ finishReason: "LANGUAGE" }], usageMetadata } }, 11],
])(
  "takes what %s answers with %j as a refusal, and does not ask again",
  async (name, response, inputTokens) => {
    const { server, ask } = await provider(name, response);
    expect(await ask({ replySchema: { type: "object" } })).toMatchObject({ refused: true, inputTokens });
    expect(await ask({ skills })).toMatchObject({ refused: true, loaded: [] });
    expect(server.requests).toHaveLength(2);
  },
);

const result = { type: "result", subtype: "success", num_turns: 1, usage: { input_tokens: 131 } };

it.each([
  { raw: { stdout: JSON.stringify({ ...result, is_error: true, stop_reason: "refusal" }) } },
  { raw: { stdout: JSON.stringify({ ...result, is_error: false, stop_reason: "refusal" }) } },
  { error: { name: "invalid_request", message: "This request appears to violate our Usage Policy." } },
  { text: "Another model's answer.", events: [{ type: "system", subtype: "model_refusal_fallback" }] },
])("takes Claude Code's %j as a refusal", async (response) => {
  const { ask } = await claudeCode(() => response);
  expect(await ask({ skills })).toMatchObject({ text: "", refused: true, loaded: [], inputTokens: 131 });
});

it.each([
  ["counted tokens", chat({ message: { content: "" }, finish_reason: null })],
  ["reasoning", chat({ message: { reasoning_content: "Hm." }, finish_reason: null }, {})],
  ["a server that never gives one", chat({ message: { content: "" } }, {})],
])("takes an empty reply with no finish reason as an answer, given %s", async (_, response) => {
  const { ask } = await provider("compatible", response);
  expect(await ask()).toMatchObject({ text: "", truncated: false });
});

it("does not blame the model for a reply that never began", async () => {
  const { ask } = await provider("compatible", chat({ message: { content: "" }, finish_reason: null }, {}));
  await expect(ask()).rejects.toMatchObject({ kind: "transient" });
});
