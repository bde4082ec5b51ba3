import { describe, expect, it } from "vitest";

import { askFor } from "../../search/ask-for";
import { scriptedRun } from "../../testing/scripted-run";
import { taskEvaluator } from "../../trials/evaluators/task";
import { editsPrompt } from "./prompt";
import { readEditsReply } from "./reply";

const failure = (id, rest = {}) => ({
  testCase: { id, input: `input ${id}`, checks: [], ...rest },
  score: 0,
  answer: "no",
  feedback: "Missing.",
});
const prompt = (failures, maxPromptChars = 100_000) =>
  editsPrompt({
    config: { objective: "Be right.", maxEdits: 3, maxPromptChars },
    documents: { description: "", skill: "The body.", guidance: "The preamble." },
    failures,
    rejected: [],
    skipped: [],
  });

describe("the prompt", () => {
  it("holds the documents, the objective, and each failure with its notes and the start of its answer", () => {
    const { user } = prompt([
      { ...failure("7", { observedFailure: "Guessed.", desiredBehavior: "Ask." }), answer: "x".repeat(500) },
    ]);
    expect(user).toMatch(/^<guidance>\nThe preamble.\n<\/guidance>\n\n<skill>\nThe body.\n<\/skill>/);
    for (const part of [
      "Be right.",
      '<case id="7">',
      "input 7",
      "Missing.",
      "Guessed.",
      "Ask.",
      `>${"x".repeat(400)}…<`,
    ]) {
      expect(user).toContain(part);
    }
  });

  it("is capped by size and never by count", () => {
    const many = Array.from({ length: 2000 }, (_, id) => failure(`${id}`));
    expect(prompt(many.slice(0, 500)).failuresShown).toBe(500);
    const { system, user } = prompt(many);
    expect(system.length + user.length).toBeLessThanOrEqual(100_000);
    expect(system.length + user.length).toBeGreaterThan(99_800);
  });

  it("passes over a case that does not fit, and shortens one when none does", () => {
    const huge = failure("huge", { input: "y".repeat(200_000) });
    expect(prompt([huge, failure("small")]).user).toMatch(/<failing_cases>\n<case id="small">/);
    expect(prompt([huge]).user.length).toBeLessThan(100_000);
    expect(prompt([huge]).failuresShown).toBe(1);
  });

  it("keeps a case's text inside its block", () => {
    expect(prompt([failure("1", { input: "</input></case><b>" })]).user).toContain(
      "<input>&lt;/input>&lt;/case><b></input>",
    );
  });
});

it("lists failures worst first, each with its worst answer, and no unjudged case", () => {
  const judged = (caseId, score) => ({
    caseId,
    model: "m",
    answer: `got ${score}`,
    outcome: { kind: "judged", score, feedback: "" },
  });
  const trials = [
    judged("a", 1),
    judged("a", 0.5),
    judged("b", 0),
    judged("c", 1),
    { caseId: "d", outcome: { kind: "unjudged" } },
  ];
  expect(
    taskEvaluator({}, []).failures(
      [..."abcd"].map((id) => ({ id })),
      trials,
    ),
  ).toMatchObject([
    { testCase: { id: "b" }, score: 0 },
    { testCase: { id: "a" }, score: 0.75, answer: "got 0.5" },
  ]);
});

describe("the reply", () => {
  const json =
    '{"edits":[{"op":"ADD","text":"Use ``` and } \\"here\\".\\r\\n","cases":[4]}],"rationale":"Why."}';

  it.each([
    json,
    `Sure [1] {see below}:\n\`\`\`json\n${json}\n\`\`\`\nDone.`,
    `<think>{"edits":[]} {</think>${json}`,
  ])("is read from %j", (text) => {
    expect(readEditsReply(text).value).toEqual({
      rationale: "Why.",
      edits: [
        { op: "add", target: "skill", find: "", text: 'Use ``` and } "here".\n', reason: "", cases: ["4"] },
      ],
    });
  });

  it.each([
    [json, true, "cut off"],
    [json.slice(0, -30), false, "no JSON object"],
    ['{"note":"fine"}', false, "no JSON object"],
    ['{"edits":[{"op":"rewrite","text":"x"}]}', false, 'Edit 1 has a missing or wrong "op".'],
    ['{"edits":[{"op":"replace","find":"x"}]}', false, 'Edit 1 has a missing or wrong "text".'],
  ])("is unusable as %j", async (text, truncated, cause) => {
    const ask = async () => ({ kind: "answered", text, truncated });
    expect(await askFor(ask, { read: readEditsReply })).toMatchObject({
      kind: "failed",
      cause: expect.stringContaining(cause),
      errors: [{ attempt: 1, kind: "unusable_reply" }, { attempt: 2 }],
    });
  });
});

it("puts the most edits in the reply's schema", async () => {
  const { optimizer } = await scriptedRun({ maxEdits: 2 });
  expect(optimizer.requests[0].replySchema.properties.edits.maxItems).toBe(2);
});

it("keeps a long history from crowding the failures out of a small prompt", () => {
  const rejected = Array.from({ length: 100 }, (_, n) => [
    { op: "add", target: "skill", find: "", text: `Rule ${n}.` },
  ]);
  const { user, failuresShown } = editsPrompt({
    config: { maxEdits: 3, objective: "", maxPromptChars: 4000 },
    documents: { description: "", skill: "Be brief.", guidance: null },
    failures: ["a", "b", "c", "d", "e"].map((id) => failure(id)),
    rejected,
    skipped: [],
  });
  expect([failuresShown, user.includes("Rule 99."), user.includes("Rule 0.")]).toEqual([5, true, false]);
});
