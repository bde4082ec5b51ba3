import { inspect } from "node:util";

import { expect, it } from "vitest";

import { httpFailure } from "./http-failure";
import { compatible, KEY, provider } from "./testing/helpers";

const QUOTA = "You exceeded your current quota, please check your plan and billing details.";

it.each([
  ["fatal", "anthropic", 401, { type: "authentication_error", message: "invalid x-api-key" }],
  ["fatal", "anthropic", 404, { type: "not_found_error", message: "model: claude-nope" }],
  [
    "fatal",
    "anthropic",
    400,
    { type: "invalid_request_error", message: "Your credit balance is too low to access the Anthropic API." },
  ],
  [
    "rejected",
    "anthropic",
    400,
    { type: "invalid_request_error", message: "prompt is too long: 210000 tokens > 200000 maximum" },
  ],
  ["transient", "anthropic", 529, { type: "overloaded_error", message: "Overloaded" }],
  ["fatal", "openai", 429, { type: "insufficient_quota", code: "insufficient_quota", message: QUOTA }],
  [
    "fatal",
    "openai",
    400,
    { code: "model_not_found", message: "The requested model 'nope' does not exist." },
  ],
  ["transient", "openai", 429, { code: "rate_limit_exceeded", message: "Rate limit reached for gpt-4.1" }],
  [
    "rejected",
    "openai",
    429,
    { code: "rate_limit_exceeded", message: "Request too large for gpt-4.1 on tokens per min" },
  ],
  [
    "fatal",
    "google",
    400,
    { status: "INVALID_ARGUMENT", message: "API key not valid.", details: [{ reason: "API_KEY_INVALID" }] },
  ],
  [
    "fatal",
    "google",
    400,
    { status: "FAILED_PRECONDITION", message: "User location is not supported for the API use." },
  ],
  ["transient", "google", 429, { status: "RESOURCE_EXHAUSTED", message: QUOTA }],
  [
    "fatal",
    "google",
    429,
    { message: QUOTA, details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }] }] },
  ],
  ["fatal", "compatible", 404, "model 'nope' not found"],
  ["fatal", "compatible", 400, { message: "nope is not a valid model ID" }],
  ["fatal", "compatible", 402, { message: "Insufficient Balance" }],
  ["rejected", "openai", 400, { code: "invalid_prompt", message: "The input has the wrong shape." }],
  [
    "rejected",
    "compatible",
    422,
    { message: "Bad role in [{'content': 'Why is my credit balance is too low?'}]" },
  ],
  ["transient", "compatible", 408, { message: "Request timed out" }],
  ["transient", "compatible", 503, { message: "Loading model" }],
  ["transient", "compatible", 200, { code: 429, message: "Rate limited upstream" }],
  ["fatal", "compatible", 200, { code: 402, message: "Insufficient credits" }],
])("is %s when %s answers %i %j", async (kind, name, status, error) => {
  const { server, ask } = await provider(name, { status, body: { error } });
  const message = expect.stringContaining(error.message ?? error);
  await expect(ask()).rejects.toMatchObject({ name: "ModelError", kind, message });
  // This model has no patience for a busy server, so only other passing failures are tried again.
  expect(server.requests).toHaveLength(status === 408 ? 5 : 1);
});

it.each([401, 500, 200])(
  "keeps the key and terminal codes out of the error for a %i that repeats them",
  async (status) => {
    const { ask } = await provider("compatible", {
      status,
      body: { error: { message: `\u001b[2J\0Bad: ${KEY}` } },
    });
    const error = await ask().catch((thrown) => thrown);
    expect(error.message).toContain("Bad: [key].");
    expect(error.message).not.toMatch(/\p{Cc}/u);
    expect(inspect(error, { depth: null })).not.toContain(KEY);
  },
);

it("follows no redirect", async () => {
  const elsewhere = await compatible(() => "Hi.");
  const { ask } = await compatible(() => ({
    status: 307,
    headers: { location: `${elsewhere.server.url}/chat/completions` },
  }));
  await expect(ask()).rejects.toMatchObject({ kind: "fatal", message: expect.stringContaining("redirect") });
  expect(elsewhere.server.requests).toEqual([]);
});

it.each([
  [{ "retry-after": "7" }, "", 7000],
  [{ "retry-after": "7", "retry-after-ms": "250" }, "", 250],
  [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, "", 0],
  [{ "retry-after": "-1" }, "", undefined],
  [{}, '{"error":{"message":"Slow down.","details":[{"retryDelay":"1.5s"}]}}', 1500],
])("reads the wait from %j %s", (headers, body, retryAfterMs) => {
  expect(httpFailure(429, headers, body).retryAfterMs).toBe(retryAfterMs);
});
