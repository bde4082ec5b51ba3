import { afterEach, describe, expect, it, vi } from "vitest";

import { createModel } from "./create-model";
import { compatible, KEY, provider } from "./testing/helpers";

const SCHEMA = {
  type: "object",
  properties: { verdict: { type: "string" } },
  required: ["verdict"],
  additionalProperties: false,
};

const WIRE = {
  anthropic: {
    modelId: "claude-sonnet-4-5",
    path: "/v1/messages",
    keyHeader: { "x-api-key": KEY },
    sent: { system: [{ text: "Be brief." }], messages: [{ role: "user", content: [{ text: "Hello?" }] }] },
    schema: { output_config: { format: { schema: { required: ["verdict"] } } } },
    endings: { normal: "end_turn", limit: "max_tokens", filter: "refusal" },
    reply: (text, ending) => ({
      type: "message",
      content: [
        { type: "thinking", thinking: "Let me see.", signature: "s" },
        ...(text ? [{ type: "text", text }] : []),
      ],
      stop_reason: ending,
      usage: { input_tokens: 11, output_tokens: 7 },
    }),
  },
  openai: {
    modelId: "gpt-4.1",
    path: "/v1/responses",
    keyHeader: { authorization: `Bearer ${KEY}` },
    sent: {
      store: false,
      input: [
        { role: "system", content: "Be brief." },
        { role: "user", content: [{ text: "Hello?" }] },
      ],
    },
    schema: { text: { format: { type: "json_schema", schema: SCHEMA } } },
    endings: { normal: null, limit: "max_output_tokens", filter: "content_filter" },
    reply: (text, ending) => ({
      id: "resp_1",
      created_at: 1,
      output: [
        { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: "Let me see." }] },
        {
          type: "message",
          role: "assistant",
          id: "msg_1",
          content: [{ type: "output_text", text, annotations: [] }],
        },
      ],
      incomplete_details: ending && { reason: ending },
      usage: { input_tokens: 11, output_tokens: 7 },
    }),
  },
  google: {
    modelId: "gemini-2.5-flash",
    path: "/v1/models/gemini-2.5-flash:generateContent",
    keyHeader: { "x-goog-api-key": KEY },
    sent: {
      systemInstruction: { parts: [{ text: "Be brief." }] },
      contents: [{ role: "user", parts: [{ text: "Hello?" }] }],
    },
    schema: {
      generationConfig: { responseMimeType: "application/json", responseSchema: { required: ["verdict"] } },
    },
    endings: { normal: "STOP", limit: "MAX_TOKENS", filter: "SAFETY" },
    reply: (text, ending) => ({
      candidates: [
        {
          content: { role: "model", parts: [{ text: "Let me see.", thought: true }, { text }] },
          finishReason: ending,
        },
      ],
      usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 3, thoughtsTokenCount: 4 },
    }),
  },
  compatible: {
    modelId: "org/model:8b",
    path: "/v1/chat/completions",
    keyHeader: { authorization: `Bearer ${KEY}` },
    sent: {
      model: "org/model:8b",
      messages: [
        { role: "system", content: "Be brief." },
        { role: "user", content: "Hello?" },
      ],
    },
    schema: { response_format: { type: "json_schema", json_schema: { schema: SCHEMA } } },
    endings: { normal: "stop", limit: "length", filter: "content_filter" },
    reply: (text, ending) => ({
      choices: [
        {
          message: { role: "assistant", content: text, reasoning_content: "Let me see." },
          finish_reason: ending,
        },
      ],
      usage: { prompt_tokens: 11, completion_tokens: 7 },
    }),
  },
};

const READ = { cacheReadTokens: 60 };
const CACHING = {
  anthropic: {
    usage: {
      usage: {
        input_tokens: 10,
        cache_read_input_tokens: 60,
        cache_creation_input_tokens: 30,
        output_tokens: 7,
      },
    },
    limit: { max_tokens: 64, system: [{ cache_control: { type: "ephemeral" } }] },
    cached: { ...READ, cacheWriteTokens: 30 },
  },
  openai: {
    usage: { usage: { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 7 } },
    limit: { max_output_tokens: 64 },
    cached: READ,
  },
  google: {
    usage: { usageMetadata: { promptTokenCount: 100, cachedContentTokenCount: 60, candidatesTokenCount: 7 } },
    limit: { generationConfig: { maxOutputTokens: 64 } },
    cached: READ,
  },
  compatible: {
    usage: {
      usage: { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 60 }, completion_tokens: 7 },
    },
    limit: { max_tokens: 64 },
    cached: READ,
  },
};

afterEach(() => vi.unstubAllEnvs());

describe.each(Object.entries(WIRE))("%s", (name, wire) => {
  const answering = (text, ending) =>
    provider(name, { body: wire.reply(text, wire.endings[ending]) }, wire.modelId);

  it("speaks the provider's format, and leaves reasoning out of the answer", async () => {
    const { server, ask } = await answering("Héllo.", "normal");
    expect(await ask()).toEqual({ text: "Héllo.", truncated: false, inputTokens: 11, outputTokens: 7 });
    expect(server.requests).toMatchObject([{ path: wire.path, headers: wire.keyHeader, body: wire.sent }]);
    expect(server.requests[0].body.stream).toBeFalsy();
  });

  it("sends the reply's schema", async () => {
    const { server, ask } = await answering("{}", "normal");
    await ask({ replySchema: SCHEMA });
    expect(server.requests).toMatchObject([{ body: wire.schema }]);
  });

  it("sends a limit on the reply, asks for caching where it must, and counts what was cached", async () => {
    const { usage, limit, cached } = CACHING[name];
    const { server, ask } = await provider(
      name,
      { body: { ...wire.reply("Hi", wire.endings.normal), ...usage } },
      wire.modelId,
    );
    expect(await ask({ cacheSystem: true, maxOutputTokens: 64 })).toMatchObject({
      inputTokens: 100,
      ...cached,
    });
    expect(server.requests[0].body).toMatchObject(limit);
    expect(JSON.stringify(server.requests[0].body).includes("ephemeral")).toBe(name === "anthropic");
  });

  it("takes an empty answer as an answer", async () => {
    const { ask } = await answering("", "normal");
    expect(await ask()).toMatchObject({ text: "", truncated: false });
  });

  it("marks an answer that hit the token limit", async () => {
    const { ask } = await answering("Hel", "limit");
    expect(await ask()).toMatchObject({ text: "Hel", truncated: true });
  });

  it("takes a filtered answer as a refusal, with its tokens", async () => {
    const { server, ask } = await answering("", "filter");
    expect(await ask()).toEqual({
      text: "",
      truncated: false,
      refused: true,
      inputTokens: 11,
      outputTokens: 7,
    });
    expect(server.requests).toHaveLength(1);
  });

  it.each(["{}", "", "<html>Welcome</html>", '{"choices":['])(
    "never takes the body %j for an answer",
    async (body) => {
      const { server, ask } = await provider(name, { body }, wire.modelId);
      await expect(ask()).rejects.toMatchObject({ name: "ModelError", kind: "transient" });
      expect(server.requests).toHaveLength(5);
    },
  );
});

it("takes no key from the environment", async () => {
  for (const name of ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "WHETSTONE_MODEL_API_KEY"])
    vi.stubEnv(name, KEY);
  const { server, ask } = await compatible(() => "Hi.");
  await ask();
  expect(server.requests[0].headers).not.toHaveProperty("authorization");
  for (const name of ["openai", "anthropic"]) {
    expect(() => createModel({ provider: name, modelId: "m", apiKey: " ", baseUrl: server.url })).toThrow(
      /needs an API key/,
    );
  }
});

it("refuses a missing address, and a key that no header could carry", () => {
  const spec = { provider: "compatible", modelId: "m", apiKey: null, baseUrl: null };
  expect(() => createModel(spec)).toThrow(/needs its server's address/);
  expect(() => createModel({ ...spec, apiKey: "sk-1\nsk-2" })).toThrow(/line break/);
});

it("passes on a local server's reply whole, with its reasoning", async () => {
  const text = "<think>billing or login?</think>\n\nlogin";
  const { ask } = await compatible(() => text);
  expect(await ask()).toMatchObject({ text });
});

it("reports missing or impossible token counts as unknown", async () => {
  const choices = [{ message: { content: "Hi." } }];
  for (const usage of [undefined, { prompt_tokens: -1, completion_tokens: 1e12 }]) {
    const { ask } = await compatible(() => ({ body: { choices, usage } }));
    expect(await ask()).toEqual({ text: "Hi.", truncated: false, inputTokens: null, outputTokens: null });
  }
});
