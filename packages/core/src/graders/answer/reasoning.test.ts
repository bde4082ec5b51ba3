import { expect, it } from "vitest";

import { grade } from "../grade";
import { withoutReasoning } from "./reasoning";
import { terms } from "./testing/scores";

it.each([
  "<think>red?</think>\n\nblue",
  " <THINKING>\nred?\n</THINKING> blue",
  "<reasoning>red?</reasoning><reflection>red!</reflection>blue",
  "<seed:think>red?</seed:think>blue",
  "[THINK]red?[/THINK]blue",
  "◁think▷red?◁/think▷blue",
  "<|begin_of_thought|>red?<|end_of_thought|>\n<|begin_of_solution|>blue<|end_of_solution|>",
  "<|START_THINKING|>red?<|END_THINKING|><|START_RESPONSE|>blue<|END_RESPONSE|>",
  "<|channel|>analysis<|message|>red?<|end|><|start|>assistant<|channel|>final<|message|>blue<|return|>",
  "analysisIt may be red.assistantfinalblue",
  "<|channel>thought\nred?<channel|>blue",
  "Here is my thought process:\nred?\nHere is my response:\nblue",
  "It may be red.</think>blue",
  "It may be red\n</think>\nblue",
  "maybe red </think> blue",
  'A 5" nail is red.</think>blue',
  "<think>I end with `</think>`. Red?</think>blue",
  "<think>red?</think>Still red?</think>blue",
  "<think>red?</think>blue</think>",
  "blue<think>or red?</think>",
  "blue<think>or is it re",
])("drops the reasoning of %j", (reply) => expect(withoutReasoning(reply)).toBe("blue"));

it.each([
  "<think>It may be",
  "[THINK]It may be",
  "It may be red.</think>",
  "<|channel|>analysis<|message|>red",
])("leaves nothing of %j", (reply) => expect(withoutReasoning(reply)).toBe(""));

it.each([
  "It closes with `</think>`, then answers.",
  "It closes with </think> and then answers.",
  "Put it between <think> and </think>.",
  "Use <think>...</think> for that.",
  'The mark "</think>" ends it.',
  "<think> tags hold the reasoning.",
  "Like so:\n```\n<think>\nhm\n</think>\n```",
  '{"edits": [{"text": "Plan first. <thinking>Plan.</thinking> Then answer."}]}',
])("keeps %j, which only speaks of a mark", (reply) => expect(withoutReasoning(reply)).toBe(reply));

it("gives every kind of check the reply without its reasoning", async () => {
  const checks = [
    { grader: "exact", oneOf: ["[1]"] },
    { grader: "json", schema: null, within: false },
    { grader: "regex", pattern: String.raw`^\[`, negate: false },
    { grader: "contains", values: ["oops"], mode: "all", ignoreCase: false, negate: true },
    terms({ forbidden: ["oops"] }),
  ];
  expect(await grade(checks, "<thought>oops</thought>\n[1]", [])).toMatchObject({
    score: 1,
    feedback: "",
    taken: { start: 24, end: 27 },
  });
});

it.each([
  [{ grader: "contains", values: ["oops"], mode: "all", ignoreCase: false, negate: true }, 0],
  [{ grader: "regex", pattern: "oops", negate: true }, 0],
  [{ grader: "exact", oneOf: ["oops"], negate: true }, 0],
  [{ grader: "json", schema: null, within: true, negate: true }, 0],
  [terms({ forbidden: ["oops"] }), 0],
  [terms({ required: ["blue"], forbidden: ["oops"] }), 0.75],
  [terms({ expected: ["blue"] }), 1],
])("passes no check of absence on a reply that was cut off: row %#", async (check, score) => {
  const graded = await grade([check], "It is blue, and", [], { truncated: true });
  expect(graded.score).toBe(score);
  expect(graded.feedback.includes("cut off")).toBe(score < 1);
});
