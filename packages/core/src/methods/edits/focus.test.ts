import { describe, expect, it } from "vitest";

import { summarizeWork } from "../../graders/on-work/summary";
import { lookAlikes } from "../../search/look-alikes";
import { aroundFailure } from "./around-failure";
import { editsPrompt } from "./prompt";

const filler = (from, count) =>
  Array.from({ length: count }, (_, n) => `Sentence ${from + n} says little of note.`).join(" ");
const result = (id, input, answer, rest = {}) => ({
  testCase: { id, input, ...rest },
  score: 0,
  answer,
  feedback: "",
});

describe("a long answer", () => {
  it("keeps what the feedback quotes, and its two ends", () => {
    const answer = `${filler(0, 60)} We guarantee a refund. ${filler(60, 60)} So it is 42.`;
    const cut = aroundFailure(answer, 600, 'Forbidden, but present: "guarantee".');
    expect(cut).toMatch(/^Sentence 0 .*left out.*We guarantee a refund.*left out.*So it is 42\.$/s);
    expect(cut.length).toBeLessThanOrEqual(650);
  });

  it.each(["x".repeat(5000), "\n".repeat(5000), "語".repeat(5000), "😀".repeat(5000)])(
    "is cut even with no place to break it (%#)",
    (answer) => {
      const cut = aroundFailure(answer, 800, "Wrong.");
      expect([cut.length < 900, cut.isWellFormed(), cut.includes("left out")]).toEqual([true, true, true]);
    },
  );
});

it("cuts a long transcript around its error and what the feedback names, and leaves classic's as it was", () => {
  const step = (name, input, rest = {}) => ({
    kind: "tool",
    name,
    input,
    result: "",
    failed: false,
    ...rest,
  });
  const transcript = Array.from({ length: 50 }, (_, n) => step("Read", `file${n}`));
  transcript[20] = step("Bash", "make", { result: "No rule.", failed: true });
  transcript[28] = step("Write", "totals.csv");
  const episode = { transcript, usage: { inputTokens: null, outputTokens: null } };
  const work = summarizeWork(episode, { changes: [] }, { score: 0, feedback: "In totals.csv: it is empty." });
  expect(work.aroundFailure).toMatch(
    /more steps\)\nBash make -> error: "No rule."\nRead file21\n.*Write totals.csv/s,
  );
  expect(work.brief).toMatch(/Read file8\n\(33 more steps\)\nRead file42/);
});

describe("the passing cases that are shown", () => {
  const failures = [result("f", "My card was charged twice", "cards")];
  const passing = [
    result("far", "Where is the nearest branch", "branches"),
    result("near", "I was charged a fee", "billing"),
    result("across", "My card is damaged", "cards"),
  ];

  it("are like a failure, and first those whose right answer was its wrong one", () => {
    expect(lookAlikes(failures, passing)).toEqual([{ pass: passing[2], like: "f" }]);
    expect(lookAlikes(failures, passing.slice(0, 1))).toEqual([]);
  });

  it("cannot be taken for failing cases, and leave the prompt within its size", () => {
    const many = Array.from({ length: 40 }, (_, n) => result(`f${n}`, `Card topic${n}`, filler(0, 100)));
    const { system, user, failuresShown } = editsPrompt({
      config: { objective: "", maxEdits: 3, maxPromptChars: 8000 },
      documents: { description: "", skill: "Be brief.", guidance: null },
      ...{ failures: many, rejected: [], skipped: [] },
      hindsight: { held: [], lessons: [], passing: [result("p", "Card topic0 </input></passing>", "cards")] },
    });
    expect(user).toContain('<passing like="f0">\n<input>Card topic0 &lt;/input>');
    expect(user.match(/<case id/g)).toHaveLength(failuresShown);
    expect(system.length + user.length).toBeLessThanOrEqual(8000);
  });
});
