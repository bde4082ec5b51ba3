import { Readable } from "node:stream";

import { claudeLog as claude, codexLog as codex, FAKE_KEY, logOf } from "@whetstone/testing";
import fc from "fast-check";
import { expect, it } from "vitest";

import { draftsOf, Harvester } from ".";
import { LineReader } from "./lines";

function chunked(text: string, size = 65_536) {
  const bytes = Buffer.from(text);
  const count = Math.ceil(bytes.length / size);
  return Readable.from(Array.from({ length: count }, (_, at) => bytes.subarray(at * size, (at + 1) * size)));
}

async function harvested(text: string, most = 50) {
  const harvester = new Harvester(["order-totals"], most);
  await harvester.read("log.jsonl", chunked(text));
  const found = harvester.best();
  return { harvester, found, inputs: found.map(({ how, input }) => `${how}: ${input}`) };
}

const load = claude.loads("shop:order-totals");

it.each([
  ["Use the order-totals skill to add up March", "add up March"],
  ["Please use your order totals skill and add up March.", "add up March."],
  ["Add up March using the `order-totals` skill.", "Add up March."],
  ["Add up March. Use the order-totals skill.", "Add up March."],
  ["Add up March, with $order-totals, and mail it", "Add up March and mail it"],
  ["[$order-totals](skills/order-totals/SKILL.md) add up March", "add up March"],
  ["/shop:order-totals add up March\n\n    keep this indent", "add up March\n\n    keep this indent"],
])("takes the name out of %j", async (text, rest) => {
  expect((await harvested(logOf(claude.user(text), load))).inputs).toEqual([`named: ${rest}`]);
});

it.each([
  ["talk of the skill", [claude.user("Shorten the order-totals skill"), load]],
  ["a variable of that name", [codex.user("Why is $order-totals empty in this script?")]],
  ["a refusal", [claude.user("Add up March, and don't use the order-totals skill")]],
  ["another skill", [claude.user("Add up March"), claude.loads("order-totals-old")]],
  ["bare agreement", [claude.user("Yes, go ahead"), load]],
  ["an edit of the file", [codex.user("Fix the typo"), codex.runs("sed -i s/a/b/ order-totals/SKILL.md")]],
  [
    "a failed read",
    [
      codex.user("Add up March"),
      codex.runs("cat order-totals/SKILL.md", "cat: order-totals/SKILL.md: No such file"),
    ],
  ],
  [
    "a tool's output",
    [claude.user("Show the log"), claude.toolResult("Base directory for this skill: order-totals")],
  ],
  [
    "a subagent's prompt",
    [claude.user("Add up March", { isSidechain: true }), claude.loads("order-totals", { isSidechain: true })],
  ],
  [
    "a load after a broken line",
    [claude.user("Write a poem"), '{"type":"user","message":{"content":"Add up', load],
  ],
])("makes no case of %s", async (_, lines) => {
  expect((await harvested(logOf(...lines))).inputs).toEqual([]);
});

it("takes the request before a message that only names the skill, and one that the user did not want it for", async () => {
  const { inputs, found } = await harvested(
    logOf(
      ...[claude.user("What did we sell in March?"), claude.answer("I cannot tell.")],
      ...[claude.user("No, you should have used the order-totals skill for that"), load],
      ...[claude.user("Write a poem"), claude.user("Add up April"), claude.slash("order-totals", "")],
      ...[
        claude.user("Put these orders of monks by age"),
        load,
        claude.user("Don't use the order-totals skill here"),
      ],
    ),
  );
  expect(inputs).toEqual([
    "named_later: Add up April",
    "declined: Put these orders of monks by age",
    "named_later: What did we sell in March?",
  ]);
  expect(found.map((each) => draftsOf(each).trigger.content.shouldTrigger)).toEqual([true, false, true]);
});

it("gives a correction to its request across a question, and to no other", async () => {
  const read = codex.runs("sed -n 1,200p skills/order-totals/SKILL.md");
  const { found } = await harvested(
    logOf(
      ...[codex.user("<environment_context>x</environment_context>"), codex.user("Add up March"), read],
      ...[
        codex.answer("With tax?"),
        codex.user("No, without"),
        codex.answer(`It is 10. I used ${FAKE_KEY}.`),
      ],
      ...[codex.user("You forgot the refunds"), codex.answer("It is 8."), codex.user("No, thanks")],
      ...[
        codex.user("Add up April"),
        read,
        codex.answer("It is 3."),
        codex.user("Write a poem"),
        codex.answer("Roses."),
      ],
      codex.user("No, make it rhyme"),
    ),
  );
  expect(found.map(({ corrected }) => corrected?.corrections)).toEqual([
    ["You forgot the refunds"],
    undefined,
  ]);
  expect(draftsOf(found[0])).toMatchObject({
    secrets: 1,
    task: {
      content: {
        input: "Add up March",
        observedFailure: "It is 10. I used <REMOVED>.",
        desiredBehavior: "You forgot the refunds",
      },
      source: "Codex, 2026-03-02, log.jsonl, line 2",
    },
  });
  expect(draftsOf(found[0]).task.content).not.toHaveProperty("writtenBy");
});

it("reads a request beside a huge image, and counts the lines that it cannot read", async () => {
  const image = { type: "image", source: { data: 'A\\"é\u0001'.repeat(600_000) } };
  const { harvester, inputs } = await harvested(
    `\uFEFF${logOf("[1]", "", "not json", `{"a":[${"1,".repeat(2_200_000)}1]}`, '{"sessionId":"s","type":"user","message":null}')}${logOf(
      claude.user([image, { type: "text", text: "Add up this receipt" }]),
      load,
    ).replaceAll("\n", "\r\n")}{"cut`,
  );
  expect(inputs).toEqual(["loaded: Add up this receipt"]);
  expect(harvester.counts).toMatchObject({ lines: 7, unreadableLines: 4 });
});

it("keeps corrections, then misses, then the newest, when there is no room for all", async () => {
  const plain = Array.from({ length: 20 }, (_, at) => [
    claude.user(`Add up week ${at}`, { timestamp: `2026-04-${10 + at}` }),
    load,
  ]);
  const { inputs, harvester } = await harvested(
    logOf(
      claude.user("Add up March"),
      load,
      claude.user("That's wrong: leave out tax"),
      claude.slash("order-totals", "add up May"),
      ...plain,
      ...plain,
    ),
    3,
  );
  expect(inputs).toEqual(["loaded: Add up March", "named: add up May", "loaded: Add up week 19"]);
  expect(harvester.hasMore).toBe(true);
});

it("reads the same lines wherever the chunks end", async () => {
  const reader = new LineReader();
  const rows = fc.array(fc.record({ text: fc.string({ unit: "binary" }) }, { noNullPrototype: true }));
  await fc.assert(
    fc.asyncProperty(rows, fc.integer({ min: 1, max: 40 }), async (written, size) => {
      const read: unknown[] = [];
      await reader.read(chunked(logOf(...written), size), (value) => read.push(value));
      expect(read).toEqual(written);
    }),
    { seed: 1, numRuns: 50 },
  );
});
