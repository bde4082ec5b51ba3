import { describe, expect, it } from "vitest";

import { compatible, provider } from "./testing/helpers";

const skills = [{ name: "ours", description: "Sorts mail." }];
const INPUT = { properties: { skill: { type: "string" } }, required: ["skill"] };

const WIRE = {
  anthropic: {
    offered: [{ name: "Skill", input_schema: INPUT }],
    reply: (text, inputs) => ({
      type: "message",
      content: [
        { type: "text", text },
        ...inputs.map((input, index) => ({ type: "tool_use", id: `t${index}`, name: "Skill", input })),
      ],
      stop_reason: inputs.length > 0 ? "tool_use" : "end_turn",
      usage: { input_tokens: 11, output_tokens: 7 },
    }),
  },
  openai: {
    offered: [{ type: "function", name: "Skill", parameters: INPUT }],
    reply: (text, inputs) => ({
      output: [
        {
          type: "message",
          role: "assistant",
          id: "m",
          content: [{ type: "output_text", text, annotations: [] }],
        },
        ...inputs.map((input, index) => ({
          type: "function_call",
          id: `f${index}`,
          call_id: `c${index}`,
          name: "Skill",
          arguments: JSON.stringify(input),
        })),
      ],
      usage: { input_tokens: 11, output_tokens: 7 },
    }),
  },
  google: {
    offered: [{ functionDeclarations: [{ name: "Skill" }] }],
    reply: (text, inputs) => ({
      candidates: [
        {
          content: {
            parts: [{ text }, ...inputs.map((args) => ({ functionCall: { name: "Skill", args } }))],
          },
          finishReason: "STOP",
        },
      ],
    }),
  },
  compatible: {
    offered: [{ type: "function", function: { name: "Skill", parameters: INPUT } }],
    reply: (content, inputs) =>
      chat({ content, tool_calls: inputs.map((input) => call(JSON.stringify(input))) }),
  },
};

const call = (args, name = "Skill") => ({ function: { name, arguments: args } });
const chat = (message, finish_reason = "stop") => ({ choices: [{ message, finish_reason }] });

describe.each(Object.entries(WIRE))("a probe of %s", (name, wire) => {
  it("offers one tool, and reports every skill loaded beside the text, in order", async () => {
    const body = wire.reply("Let me look.", [{ skill: "rival" }, { skill: "ours" }]);
    const { server, ask } = await provider(name, { body });
    expect(await ask({ skills })).toMatchObject({ text: "Let me look.", loaded: ["rival", "ours"] });
    expect(server.requests).toMatchObject([{ body: { tools: wire.offered } }]);
    expect(JSON.stringify(server.requests[0].body)).not.toMatch(/"(required|any|ANY)"[,}]/);
  });

  it("loads nothing for text that names the skill", async () => {
    const { ask } = await provider(name, { body: wire.reply('I could call Skill({"skill": "ours"}).', []) });
    expect((await ask({ skills })).loaded).toEqual([]);
  });

  it.each([{}, { name: "ours" }, { skill: 7 }, { skill: " " }])(
    "fails on the arguments %j",
    async (input) => {
      const { server, ask } = await provider(name, { body: wire.reply("", [input]) });
      await expect(ask({ skills })).rejects.toMatchObject({
        kind: "rejected",
        message: expect.stringContaining("could not be read"),
      });
      expect(server.requests).toHaveLength(1);
    },
  );

  it("offers no tool to a request that is not a probe", async () => {
    const { server, ask } = await provider(name, { body: wire.reply("Hi.", []) });
    expect(await ask()).not.toHaveProperty("loaded");
    expect(server.requests[0].body).not.toHaveProperty("tools");
  });
});

it("works with the test server's own Skill calls", async () => {
  const { server, ask } = await compatible(() => ({ load: ["a", "b"] }));
  expect((await ask({ skills })).loaded).toEqual(["a", "b"]);
  expect(server.requests[0].tools).toEqual(["Skill"]);
});

it("loads nothing for a call of some other tool", async () => {
  const { ask } = await compatible(() => ({
    body: chat({ tool_calls: [call('{"skill":"ours"}', "Bash")] }),
  }));
  expect(await ask({ skills })).toMatchObject({ text: "(It called the Bash tool.)", loaded: [] });
});

it("takes thinking that used up the tokens as an empty answer", async () => {
  const { ask } = await compatible(() => ({ text: "<think>Which sk", finishReason: "length" }));
  expect(await ask({ skills })).toMatchObject({ text: "", truncated: true, loaded: [] });
});

it.each([
  ["broken JSON", "compatible", chat({ tool_calls: [call('{"skill":"ou')] }, "length")],
  ["a call that the server lost", "compatible", chat({ content: "" }, "tool_calls")],
  ["a call left in the text", "compatible", chat({ content: '<tool_call>\n{"name": "Skill", "argum' })],
  ["a malformed call", "google", { candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] }],
])("never takes %s for a skill that did not load", async (_, name, body) => {
  const { ask } = await provider(name, { body });
  await expect(ask({ skills })).rejects.toMatchObject({ name: "ModelError", kind: "rejected" });
});

it.each([
  { status: 400, text: "library/gemma:2b does not support tools" },
  { status: 400, text: '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser' },
  { status: 500, text: "tools param requires --jinja flag" },
  { status: 404, text: "No endpoints found that support tool use." },
  { status: 400, text: "Function calling is not enabled for models/gemma-3" },
  { status: 422, body: { detail: [{ type: "extra_forbidden", loc: ["body", "tools"] }] } },
])("stops at once when tools are refused with %j", async (refusal) => {
  const { server, ask } = await compatible(() => refusal);
  const error = await ask({ skills }).catch((thrown) => thrown);
  expect(error.kind).toBe("fatal");
  expect(error.message).toMatch(/does not take tools.*use another model/);
  expect(server.requests).toHaveLength(1);
});

it.each([
  "Failed to call a function. Please adjust your prompt.",
  'Bad input: {"content": "my tools are not supported"}',
])("loses only one probe to %j", async (text) => {
  const { ask } = await compatible(() => ({ status: 400, text }));
  await expect(ask({ skills })).rejects.toMatchObject({ kind: "rejected" });
});
