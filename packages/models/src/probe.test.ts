import { expect, it } from "vitest";

import { compatible, provider } from "./testing/helpers";

const skills = [{ name: "ours", description: "Sorts mail." }];
const call = (args, name = "Skill") => ({ function: { name, arguments: args } });
const chat = (message, finish_reason = "stop") => ({ choices: [{ message, finish_reason }] });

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
