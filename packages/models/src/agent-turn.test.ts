import type { Message, ModelReply } from "@whetstone/core";
import { scriptedAgent } from "@whetstone/testing";
import { expect, it } from "vitest";

import type { ProviderName } from "./providers";
import { claudeCode, compatible, KEY, provider } from "./testing/helpers";

const tools = [
  {
    name: "Bash",
    description: "Runs a command.",
    inputSchema: { type: "object", properties: { command: { type: "string" } }, required: ["command"] },
  },
];

/** The conversation after `reply`, with each of its calls answered. */
function after({ text, calls = [], carried }: ModelReply, earlier?: Message[]): Message[] {
  return [
    ...(earlier ?? [{ role: "user", content: "Hello?" }]),
    { role: "assistant", content: text, calls, carried },
    ...calls.map(({ id, name }, index) => ({
      role: "tool" as const,
      content: `result ${index}`,
      callId: id,
      name,
      failed: name === "",
    })),
  ];
}

it("passes on a model's calls, and sends their results back", async () => {
  const { ask, server } = await compatible(
    scriptedAgent([{ name: "Bash", input: { command: "ls" } }, ({ results }) => `I saw ${results[0]}.`]),
  );

  const first = await ask({ tools });
  const second = await ask({ tools, messages: after(first) });

  expect(first.calls).toEqual([{ id: "call_0_0", name: "Bash", input: '{"command":"ls"}' }]);
  expect(second).toMatchObject({ text: "I saw result 0.", calls: [] });
  expect(server.requests[1]).toMatchObject({ tools: ["Bash"], turn: 1 });
});

/** The bodies of two requests to a provider that always gives `body`: a first turn, and the one that answers it. */
async function twoTurns(name: ProviderName, body: unknown, modelId?: string) {
  const { ask, server } = await provider(name, { body }, modelId);
  const reply = await ask({ tools });
  await ask({ tools, messages: after(reply) });
  const [first, second] = server.requests.map((request) => request.body);
  return { reply, first, second };
}

it("gives Anthropic its signed thinking back, and marks the prompt for its cache", async () => {
  const thinking = { type: "thinking", thinking: "Look first.", signature: "signed" };
  const call = { type: "tool_use", id: "toolu_1", name: "Bash", input: { command: "ls" } };
  const content = [thinking, { type: "text", text: "" }, call];
  const usage = { input_tokens: 5, cache_read_input_tokens: 90, output_tokens: 7 };

  const { reply, second } = await twoTurns("anthropic", {
    type: "message",
    content,
    stop_reason: "tool_use",
    usage,
  });

  const cache_control = { type: "ephemeral" };
  expect(reply).toMatchObject({ inputTokens: 95, cacheReadTokens: 90 });
  expect(second.system).toEqual([{ type: "text", text: "Be brief.", cache_control }]);
  expect(second.messages).toEqual([
    { role: "user", content: [{ type: "text", text: "Hello?", cache_control }] },
    { role: "assistant", content: [thinking, call] },
    {
      role: "user",
      content: [{ type: "tool_result", tool_use_id: "toolu_1", content: "result 0", cache_control }],
    },
  ]);
});

it("gives OpenAI its encrypted reasoning back, under one cache key and with nothing stored", async () => {
  const reasoning = { type: "reasoning", id: "rs_1", encrypted_content: "sealed", summary: [] };
  const call = { type: "function_call", call_id: "call_1", name: "Bash", arguments: '{"command":"ls"}' };
  const body = { output: [reasoning, { ...call, id: "fc_1" }], usage: { input_tokens: 5, output_tokens: 7 } };

  const { first, second } = await twoTurns("openai", body, "gpt-5");

  expect(first).toMatchObject({
    store: false,
    include: ["reasoning.encrypted_content"],
    tools: [{ name: "Bash", strict: false }],
  });
  expect(second.prompt_cache_key).toMatch(/^\w{32}$/);
  expect(second.prompt_cache_key).toBe(first.prompt_cache_key);
  expect(second.input.slice(2)).toEqual([
    reasoning,
    call,
    { type: "function_call_output", call_id: "call_1", output: "result 0" },
  ]);
});

it("gives Gemini its thought signature back, with the results of one turn in one message", async () => {
  const functionCall = { name: "Bash", args: { command: "ls" } };
  const parts = [{ functionCall, thoughtSignature: "signed" }, { functionCall }];
  const body = { candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] };

  const { second } = await twoTurns("google", body, "gemini-3-pro");

  const result = (content: string) => ({ functionResponse: { name: "Bash", response: { content } } });
  expect(second.contents.slice(1)).toMatchObject([
    { role: "model", parts },
    { role: "user", parts: [result("result 0"), result("result 1")] },
  ]);
});

it("turns Gemini's malformed call into one that the agent can answer", async () => {
  const { reply, second } = await twoTurns("google", {
    candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }],
  });

  expect(reply.calls).toMatchObject([{ name: "" }]);
  expect(second.contents.slice(1)).toEqual([
    { role: "model", parts: [{ text: "(No reply.)" }] },
    { role: "user", parts: [{ text: "result 0" }] },
  ]);
});

it("sends malformed calls back in a form that a strict server accepts", async () => {
  const tool_calls = [
    { id: "same", function: { name: "Bash", arguments: '{"command": "ls' } },
    { id: "same", function: { name: "run it!", arguments: { command: "ls" } } },
    {
      function: { name: "Bash", arguments: null },
      extra_content: { google: { thought_signature: "signed" } },
    },
  ];
  const body = { choices: [{ message: { content: null, tool_calls }, finish_reason: "tool_calls" }] };

  const { reply, second } = await twoTurns("compatible", body);

  const [, , sent, ...results] = second.messages;
  expect(reply.calls?.map(({ input }) => input)).toEqual(['{"command": "ls', '{"command":"ls"}', "{}"]);
  expect(sent.tool_calls.map((call) => [call.function.name, JSON.parse(call.function.arguments)])).toEqual([
    ["Bash", { invalid_json: '{"command": "ls' }],
    ["unknown_tool", { command: "ls" }],
    ["Bash", {}],
  ]);
  expect(sent.tool_calls[2].extra_content).toEqual({ google: { thought_signature: "signed" } });
  expect(results.map((result) => result.tool_call_id)).toEqual(sent.tool_calls.map(({ id }) => id));
  expect(new Set(sent.tool_calls.map(({ id }) => id)).size).toBe(3);
});

it.each([
  [{ text: '<tool_call>\n{"name": "Bash", "arguments": {' }, [""]],
  [{ text: "", finishReason: "tool_calls" }, [""]],
  [{ status: 500, text: "error parsing tool call: raw='{'" }, [""]],
  [{ text: 'Qwen writes `<tool_call>{"name": "f"}` for a call.' }, []],
])("reads %j as the calls %j", async (response, names) => {
  const { ask } = await compatible(() => response);
  expect((await ask({ tools })).calls?.map(({ name }) => name)).toEqual(names);
});

it("blanks the key in a call and in what is carried", async () => {
  const tool_calls = [{ id: "a", function: { name: "Bash", arguments: JSON.stringify({ command: KEY }) } }];
  const { reply } = await twoTurns("compatible", {
    choices: [{ message: { reasoning_content: KEY, tool_calls } }],
  });
  expect(reply.calls?.[0]?.input).toBe('{"command":"[key]"}');
  expect(JSON.stringify(reply)).not.toContain(KEY);
});

it("stops the run, and names the way out, when a server takes no tools", async () => {
  const { ask } = await compatible(() => ({ status: 400, text: "gemma:2b does not support tools" }));
  await expect(ask({ tools })).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringContaining("--harness chat"),
  });
});

it("refuses to offer tools through Claude Code, which would ignore them", async () => {
  const { ask } = await claudeCode(() => "Hello.");
  await expect(ask({ tools })).rejects.toMatchObject({ kind: "fatal" });
});

const LISTING: ModelReply = {
  ...{ text: "", truncated: false, inputTokens: null, outputTokens: null },
  calls: [{ id: "a", name: "Bash", input: "{}" }],
};

it.each([
  ["drops turns to fit", [1500, 2700, 3900, 3100], "rejected"],
  ["counts only what it had not cached", [3900, 1024, 1024, 1024], undefined],
  ["changes provider far from any limit", [4200, 5400, 6600, 6500], undefined],
])("follows a server that %s", async (_what, counts, kind) => {
  const { ask } = await compatible(({ turn }) => ({
    body: {
      choices: [{ message: { content: "ok" } }],
      usage: { prompt_tokens: counts[turn], completion_tokens: 1 },
    },
  }));
  let messages: Message[] = [{ role: "user", content: "Hello?" }];
  const failures = [];
  for (const _count of counts) {
    failures.push(
      await ask({ tools, messages }).then(
        () => undefined,
        (error) => error.kind,
      ),
    );
    messages = after({ ...LISTING, text: "a word ".repeat(500) }, messages);
  }
  expect(failures).toEqual([undefined, undefined, undefined, kind]);
});
