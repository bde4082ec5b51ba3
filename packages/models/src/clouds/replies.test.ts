import { bedrockError, MOCKS } from "@whetstone/testing/providers";
import { expect, it } from "vitest";

import { mocked } from "../testing/mocks";

const NOVA = "bedrock with Nova";
const CLAUDE = "bedrock with Claude";
const tools = [{ name: "Bash", description: "Runs a command.", inputSchema: { type: "object" } }];
const replyOf = (name, changes) => ({
  raw: { body: { ...MOCKS[name].reply({ text: "Sorry.", ending: "normal", calls: [] }), ...changes } },
});
const failing = (name, message) => ({ raw: bedrockError(name, message) });
const GUARDED = { "amazon-bedrock-guardrailAction": "INTERVENED" };

it.each([
  [CLAUDE, replyOf(CLAUDE, GUARDED), { refused: true, inputTokens: 100 }],
  [CLAUDE, replyOf(CLAUDE, { ...GUARDED, usage: undefined }), { refused: true, inputTokens: null }],
  [NOVA, replyOf(NOVA, { stopReason: "content_filtered" }), { refused: true }],
  [NOVA, replyOf(NOVA, { stopReason: "model_context_window_exceeded" }), { truncated: true }],
  [NOVA, replyOf(NOVA, { stopReason: "malformed_tool_use" }), { calls: [{ name: "" }] }],
  [
    NOVA,
    failing("ModelErrorException", "Model produced invalid sequence as part of ToolUse."),
    { calls: [{ name: "" }] },
  ],
  [
    "azure",
    { raw: { status: 400, body: { error: { code: "content_filter", message: "Filtered." } } } },
    { refused: true },
  ],
  [
    "vertex with Gemini",
    { raw: { body: { promptFeedback: { blockReason: "MODEL_ARMOR" } } } },
    { refused: true },
  ],
])("reads the unusual reply %# of %s", async (name, response, reply) => {
  const { ask } = await mocked(name, () => response);
  expect(await ask({ tools })).toMatchObject(reply);
});

it.each([
  [failing("ThrottlingException", "Too many tokens per day, please wait."), "fatal", "no credit or quota"],
  [failing("ServiceQuotaExceededException", "Over the quota."), "transient", "limiting the rate"],
  [failing("ModelErrorException", "The system encountered an error."), "transient", "failed"],
  [replyOf(NOVA, { stopReason: "malformed_model_output" }), "transient", "did not finish"],
  [failing("ValidationException", "Invocation with on-demand throughput isn’t supported."), "fatal", '"us."'],
  [
    { raw: { status: 403, body: { Message: "User is not authorized." } } },
    "fatal",
    "denied access (HTTP 403): User is not",
  ],
])("reads Bedrock's failure %#", async (response, kind, words) => {
  const { ask } = await mocked(NOVA, () => response);
  await expect(ask()).rejects.toMatchObject({ kind, message: expect.stringContaining(words) });
});

it("lowers the limit on the reply to the model's own, and keeps the effort", async () => {
  const tooMany = failing(
    "ValidationException",
    "The maximum tokens you requested exceeds the model limit of 10000.",
  );
  const { mock, ask } = await mocked(NOVA, ({ limit }) => (limit > 10_000 ? tooMany : {}));
  for (const maxOutputTokens of [16_384, 16_384, 64]) await ask({ maxOutputTokens, effort: "low" });
  expect(mock.asked.map(({ limit }) => limit)).toEqual([16_384, 10_000, 10_000, 64]);
  expect(mock.asked.at(-1).effort).toBe("low");
});

it.each(["meta.llama3-3-70b-instruct-v1:0", "anthropic.claude-3-haiku-20240307-v1:0"])(
  "sends %s no mark for the cache, and no effort",
  async (modelId) => {
    const { mock, ask } = await mocked(NOVA, undefined, { modelId });
    await expect(ask({ tools, effort: "high" })).rejects.toMatchObject({ kind: "fatal" });
    expect(mock.requests[0].path).toMatch(/\/converse$/);
    expect(JSON.stringify(mock.requests[0].body)).not.toMatch(/cache|reasoning/i);
  },
);

it("asks a deployment for an agent's encrypted reasoning until it refuses", async () => {
  const error = { message: "Encrypted content is not supported with this model.", param: "include" };
  const { mock, ask } = await mocked("azure", (_, { body }) =>
    body.include ? { raw: { status: 400, body: { error } } } : {},
  );
  for (const _ of [1, 2]) expect(await ask({ tools })).toMatchObject({ text: "Hi." });
  expect(mock.requests.map(({ body }) => [body.store, body.include])).toEqual([
    [false, ["reasoning.encrypted_content"]],
    [false, undefined],
    [false, undefined],
  ]);
});

it("goes on without an effort when a deployment refuses one", async () => {
  const refusal = { status: 400, body: { error: { message: "Unsupported parameter: 'reasoning.effort'." } } };
  const { mock, ask } = await mocked("azure", ({ effort }) => (effort ? { raw: refusal } : {}));
  expect(await ask({ effort: "high" })).toMatchObject({ text: "Hi." });
  expect(mock.requests.at(-1).body).not.toHaveProperty("include");
});
