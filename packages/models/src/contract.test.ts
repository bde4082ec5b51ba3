// What every provider must do, tested against a mock of each whose replies have the vendor's own types.

import { MOCKS, type MockName, REASONING, SIGNATURE } from "@whetstone/testing/providers";
import { typeErrorsIn } from "@whetstone/testing/providers/type-errors";
import { describe, expect, it } from "vitest";

import { KEY } from "./testing/helpers";
import { ACCOUNT, mocked } from "./testing/mocks";

const replySchema = {
  type: "object",
  properties: { verdict: { type: "string" } },
  required: ["verdict"],
  additionalProperties: false,
};
const inputSchema = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };
const tools = [{ name: "Bash", description: "Runs a command.", inputSchema }];
const skills = [{ name: "ours", description: "Sorts mail." }];
const callsOf = (name: string, ...inputs) =>
  inputs.map((input, index) => ({ id: `call_${index}`, name, input }));

const BEARER = { authorization: `Bearer ${KEY}` };
const SIGNED = { authorization: expect.toSatisfy((token) => ACCOUNT.claimsOf(token) !== null) };

/** `marks` counts the marks for the cache in a chat, and in an agent's second turn. */
const DIFFERENCES: Record<MockName, { proof: object; marks?: number[]; reportsWrites?: true }> = {
  anthropic: { proof: { "x-api-key": KEY }, marks: [1, 3], reportsWrites: true },
  openai: { proof: BEARER, reportsWrites: true },
  google: { proof: { "x-goog-api-key": KEY } },
  compatible: { proof: BEARER },
  azure: { proof: { "api-key": KEY }, reportsWrites: true },
  "bedrock with Claude": { proof: BEARER, marks: [1, 3], reportsWrites: true },
  "bedrock with Nova": { proof: BEARER, marks: [1, 2], reportsWrites: true },
  "vertex with Claude": { proof: SIGNED, marks: [1, 3], reportsWrites: true },
  "vertex with Gemini": { proof: SIGNED },
};

const NAMES = Object.keys(MOCKS) as MockName[];

/** An agent's first turn, in which it calls a tool twice, and the turn that gets the results. */
async function twoTurns(name: MockName) {
  const calls = callsOf("Bash", { command: "ls" }, { command: "pwd" });
  const { mock, ask } = await mocked(name, ({ results }) => (results.length > 0 ? {} : { text: "", calls }));
  const first = await ask({ tools });
  const messages = [
    { role: "user", content: "Hello?" },
    { role: "assistant", content: first.text, calls: first.calls, carried: first.carried },
    ...first.calls.map(({ id, name }, index) => ({
      role: "tool",
      content: `result ${index}`,
      callId: id,
      name,
    })),
  ];
  return { mock, ask, first, messages, second: await ask({ tools, messages }) };
}

describe.each(NAMES)("%s", (name) => {
  const { proof, marks: [chatMarks, agentMarks] = [0, 0], reportsWrites } = DIFFERENCES[name];
  const tokens = {
    ...{ inputTokens: 100, outputTokens: 7, cacheReadTokens: 60 },
    ...(reportsWrites && { cacheWriteTokens: 30 }),
  };

  it("answers without its reasoning, and counts each token once", async () => {
    const { mock, ask } = await mocked(name, () => ({ text: "Héllo." }), { headers: { "X-Team": "search" } });
    expect(await ask()).toEqual({ text: "Héllo.", truncated: false, ...tokens });
    expect(mock.asked).toMatchObject([{ system: "Be brief.", said: ["Hello?"], tools: [], cacheMarks: 0 }]);
    expect(mock.asked[0].effort).toBeUndefined();
    expect(mock.requests[0].body).not.toHaveProperty("tools");
    expect(mock.requests[0].headers).toMatchObject({ ...proof, "x-team": "search" });
  });

  it("sends a schema, a limit that includes thinking, an effort, and a mark for the cache if it needs one", async () => {
    const { mock, ask } = await mocked(name);
    await ask({ replySchema, cacheSystem: true });
    await ask({ maxOutputTokens: 8000, effort: "medium" });
    expect(mock.asked).toMatchObject([
      { required: ["verdict"], cacheMarks: chatMarks },
      { limit: 8000, effort: "medium" },
    ]);
  });

  it("takes an empty, a cut and a filtered answer for what each is", async () => {
    const answers = [{ text: "" }, { text: "Hel", ending: "limit" }, { text: "", ending: "filter" }];
    const { ask } = await mocked(name, () => answers.shift());
    expect(await ask()).toEqual({ text: "", truncated: false, ...tokens });
    expect(await ask()).toEqual({ text: "Hel", truncated: true, ...tokens });
    expect(await ask()).toEqual({ text: "", truncated: false, refused: true, ...tokens });
  });

  it("passes on an agent's calls, and sends back their results with the reasoning that led to them", async () => {
    const { mock, first, second } = await twoTurns(name);
    expect(first.calls).toMatchObject([
      { name: "Bash", input: '{"command":"ls"}' },
      { name: "Bash", input: '{"command":"pwd"}' },
    ]);
    expect(second).toMatchObject({ text: "Hi.", calls: [] });
    expect(mock.asked[1]).toMatchObject({
      tools: ["Bash"],
      results: ["result 0", "result 1"],
      reasoning: [name === "compatible" ? REASONING : SIGNATURE],
      cacheMarks: agentMarks,
    });
  });

  it("reports the skills that a probe loaded, in order, and none that it only talked of", async () => {
    const answers = [
      { text: "Let me look.", calls: callsOf("Skill", { skill: "rival" }, { skill: "ours" }) },
      { text: 'I could call Skill({"skill": "ours"}).' },
    ];
    const { mock, ask } = await mocked(name, () => answers.shift());
    expect(await ask({ skills })).toMatchObject({ text: "Let me look.", loaded: ["rival", "ours"] });
    expect(await ask({ skills })).toMatchObject({ loaded: [] });
    expect(mock.asked[0]).toMatchObject({ tools: ["Skill"], mustCallTool: false });
  });

  it("fails a probe whose call names no skill", async () => {
    for (const input of [{}, { name: "ours" }, { skill: 7 }, { skill: " " }]) {
      const { mock, ask } = await mocked(name, () => ({ calls: callsOf("Skill", input) }));
      await expect(ask({ skills })).rejects.toMatchObject({
        kind: "rejected",
        message: expect.stringContaining("could not be read"),
      });
      expect(mock.requests).toHaveLength(1);
    }
  });

  it("tells a conversation that outgrew the context from a prompt that never fitted", async () => {
    const { messages } = await twoTurns(name);
    const { ask } = await mocked(name, () => "tooLong");
    await expect(ask()).rejects.toMatchObject({
      kind: "rejected",
      message: expect.stringContaining("too long ("),
    });
    expect(await ask({ tools, messages })).toMatchObject({ tooLong: true, calls: [] });
  });

  it.each([
    ["rateLimit", "transient", /is limiting the rate/],
    ["overloaded", "transient", /failed \(HTTP 5/],
    ["badKey", "fatal", /Check (the API key|that the credentials)/],
    ["unknownModel", "fatal", /does not know the model/],
  ])("reads %s as a %s failure", async (trouble, kind, words) => {
    const { mock, ask } = await mocked(name, () => trouble);
    await expect(ask()).rejects.toMatchObject({ kind, message: expect.stringMatching(words) });
    expect(mock.requests).toHaveLength(1);
  });

  it("never takes a broken body for an answer", async () => {
    const bodies = ["{}", "", "<html>Welcome</html>", '{"choices":['];
    const { mock, ask } = await mocked(name, () =>
      bodies.length > 0 ? { raw: { body: bodies.shift() } } : {},
    );
    expect(await ask()).toMatchObject({ text: "Hi." });
    expect(mock.requests).toHaveLength(5);
  });
});

it("sends only what the vendors' own types allow", async () => {
  const sent = [];
  for (const name of NAMES) {
    const { mock, ask } = await twoTurns(name);
    await ask({ replySchema, cacheSystem: true, maxOutputTokens: 8000, effort: "medium" });
    await ask({ skills });
    sent.push(...mock.requests.map(({ body }) => ({ mock: name, body })));
  }
  const madeUp = NAMES.map((name) => ({
    mock: name,
    body: { ...sent.find(({ mock }) => mock === name).body, madeUp: 1 },
  }));
  expect(typeErrorsIn([...sent, ...madeUp])).toEqual(NAMES.map(() => expect.stringContaining("madeUp")));
});
