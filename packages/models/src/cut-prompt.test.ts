import { expect, it } from "vitest";

import { refusingCutPrompts } from "./cut-prompt";
import { compatible, watching } from "./testing/helpers";

const prose = (tokens) => "Sort each message by what its writer wants. ".repeat(tokens / 11);
const question = (index) => `Where is order ${index}? ${"Please hurry. ".repeat(index % 5)}`;
const honest = (text) => Math.ceil(text.length / 4);

/** The number of the reply that stops the run, or null when none of 300 does. */
async function stopsAt(systemOf, count, questionOf = question) {
  const post = refusingCutPrompts(async ({ system, messages }) => {
    const counted = count(system + messages[0].content, messages[0].content);
    const tokens = typeof counted === "number" ? { inputTokens: counted } : counted;
    return { text: "Hi.", truncated: false, outputTokens: 2, ...tokens };
  });
  for (let index = 0; index < 300; index += 1) {
    const messages = [{ role: "user", content: questionOf(index) }];
    const system = typeof systemOf === "string" ? systemOf : systemOf(index);
    if (
      await post({ system, messages }).then(
        () => false,
        () => true,
      )
    )
      return index + 1;
  }
  return null;
}

const toContext = (size) => (text) => Math.min(honest(text), size);
const toHalf = (size) => (text) => (honest(text) < size ? honest(text) : size - Math.floor((size - 5) / 2));

it.each([
  ["to a default context", prose(9000), toContext(4096), 1],
  ["to one less than the context", prose(9000), toContext(4095), 1],
  ["to half of the context", prose(2200), toHalf(2048), 1],
  ["to a context of 3,000", prose(9000), toContext(3000), 3],
  ["to half of a context of 5,000", prose(9000), toHalf(5000), 3],
  ["by only a little", prose(4200), toContext(4096), 8],
  ["once the skill has grown", (index) => prose(index < 50 ? 4000 : 4200), toHalf(4096), 51],
  ["in Chinese", "请按客户的意图给每条消息分类".repeat(2000), () => 4096, 1],
])("stops when prompts are cut %s", async (_, system, count, reply) => {
  expect(await stopsAt(system, count)).toBe(reply);
});

it.each([
  ["no count", prose(9000), () => ({ inputTokens: null })],
  ...[0, 10, 512, 1000, 1234].map((tokens) => [`always ${tokens}`, prose(9000), () => tokens]),
  ["always 2,000, for prompts that are shorter", prose(1000), () => 2000],
  ["always 2,048, even for a short prompt", (index) => prose(index === 0 ? 50 : 9000), () => 2048],
  ["only what was not cached", prose(9000), (_, user) => honest(user)],
  ["a cached start beside the count", prose(9000), () => ({ inputTokens: 1000, cacheReadTokens: 8000 })],
  [
    "few tokens for a rule of dashes",
    "-".repeat(65_000),
    (text, user) => 2040 + honest(user) + (text.length % 2),
  ],
  ["a true count that passes a power of two", (index) => prose(4000) + "x".repeat(2 * index), honest],
  ["a count of words", (index) => prose(2700) + "and ".repeat(index), (text) => text.split(/\s+/).length],
])("goes on when a server reports %s", async (_, system, count) => {
  expect(await stopsAt(system, count)).toBeNull();
});

it("goes on when questions of one length truly fill a power of two", async () => {
  expect(
    await stopsAt(
      prose(4096),
      () => 4096,
      (index) => `What is ${100 + index} + 7?`,
    ),
  ).toBeNull();
});

it("names the setting to raise, and counts the request as billed", async () => {
  const choices = [{ message: { content: "Hi." }, finish_reason: "stop" }];
  const { ask } = await compatible(() => ({ body: { choices, usage: { prompt_tokens: 4096 } } }));
  const { watch, events } = watching();
  await expect(ask({ system: prose(9000) }, undefined, watch)).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringMatching(/cut the prompt to 4,096 tokens.*OLLAMA_CONTEXT_LENGTH.*num_ctx/),
  });
  expect(events).toEqual(["sending", "dropped"]);
});
