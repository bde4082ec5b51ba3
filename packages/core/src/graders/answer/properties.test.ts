import fc from "fast-check";
import { expect, it } from "vitest";

import { grade } from "../grade";
import { terms } from "./testing/scores";

const SETTINGS = { seed: 7, numRuns: 1000 };

const LABELS = ["late_fee", "wrong_late_fee", "urgent", "not urgent", "Café order", "退款"];
const PLACES = ["Dominica", "Dominican Republic", "São Tomé", "Oman", "Romania", "9 km", "19 km"];
const NUMBERS = ["7", "17", "-7", "0.7", "7000", "71"];
const OPTIONS = ["Tin", "Tin foil", "Neon", "Slate"];

/** Each kind of question: its answers as a reply may write them, and the check for which one of them is right. */
const KINDS = [
  { answers: LABELS, check: (right) => ({ grader: "label", oneOf: [LABELS[right]] }) },
  { answers: PLACES, check: (right) => terms({ expected: [PLACES[right]] }) },
  { answers: NUMBERS, check: (right) => ({ grader: "number", oneOf: [NUMBERS[right]] }) },
  ...[OPTIONS, ["A", "B", "C", "D"], OPTIONS.map((text, at) => `${"ABCD"[at]}) ${text}`)].map((answers) => ({
    answers,
    check: (right) => ({ grader: "choice", options: OPTIONS, oneOf: [right] }),
  })),
];

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
const forms = fc.constantFrom(
  (text) => text,
  (text) => text.normalize("NFD"),
  (text) => text.toUpperCase(),
  (text) => text.replaceAll(" ", "\u00a0").replace("-", "−"),
  fullWidth,
);
const markdown = fc.constantFrom("@", "**@**", "*@*", "`@`", "__@__", "***@***", '"@"');
const reasoning = fc.constantFrom(
  "",
  "<think>Answer: @</think>\n\n",
  "<thinking>\n\\boxed{@}\n</thinking>",
  "It must be @.</think>",
  "[THINK]**@**[/THINK]",
  "◁think▷@◁/think▷",
  "<|channel|>analysis<|message|>@<|end|><|start|>assistant<|channel|>final<|message|>",
);

/** In these, @ is the reply's answer and % is another that it only mentions. */
const stated = fc
  .tuple(
    fc.constantFrom(
      "",
      "One might say %.\n",
      "Consider % first.\n\n",
      "- %\n\n",
      "Answer: %\nThat was hasty.\n",
    ),
    fc.constantFrom(
      "Answer: @",
      "**Final answer:** @",
      "The answer is @.",
      "\\boxed{@}",
      "<answer>@</answer>",
      "## Answer\n@",
    ),
    fc.constantFrom("", "\n", "\n\nI also looked at %.", "\nExplanation: % comes close."),
  )
  .map((parts) => parts.join(""));
const unstated = fc.constantFrom(
  "@",
  "It is @.",
  "It is @, not %.",
  "Rather than %, I would say @.",
  "Consider % first.\n\n**@**",
);

const replies = fc
  .constantFrom(...KINDS)
  .chain((kind) =>
    fc.record({
      kind: fc.constant(kind),
      pair: fc.uniqueArray(fc.nat(kind.answers.length - 1), { minLength: 2, maxLength: 2 }),
      layout: fc.oneof(stated, unstated),
      form: forms,
      mark: markdown,
      thought: reasoning,
    }),
  )
  .map(({ kind, pair: [given, other], layout, form, mark, thought }) => {
    const [answer, mention] = [form(kind.answers[given]), form(kind.answers[other])];
    const marked = layout.includes("**@**") ? answer : mark.replace("@", answer);
    const reply = thought.replace("@", mention) + layout.replaceAll("%", mention).replace("@", marked);
    return { reply, answer, right: kind.check(given), wrong: kind.check(other) };
  })
  // "It is late_fee, not urgent" names two labels, where "not urgent" is one.
  .filter(({ reply }) => !/, not \W*(?:urgent|ｕｒｇｅｎｔ)/i.test(reply));

it("passes a right answer and fails a wrong one, however the reply is dressed", async () => {
  await fc.assert(
    fc.asyncProperty(replies, async ({ reply, answer, right, wrong }) => {
      const { score, taken } = await grade([right], reply, LABELS);
      expect(score).toBe(1);
      expect(reply.slice(taken.start, taken.end)).toContain(answer.replace(/^[A-DＡ-Ｄ][)）]\s/, ""));
      expect((await grade([wrong], reply, LABELS)).score).toBe(0);
    }),
    SETTINGS,
  );
});

it("grades any text, and takes only a part of it", async () => {
  const pieces = fc.constantFrom(
    ...[
      "<think>",
      "</think>",
      "**",
      "`",
      "$",
      "\\boxed{",
      "}",
      "{",
      '"answer":',
      '"',
      "Answer:",
      "\n",
      " ",
      "not ",
    ],
    ...[
      "7",
      "/",
      "0",
      ".",
      ",",
      "^",
      "e",
      "-",
      "½",
      "İ",
      "ﬃ",
      "😀",
      "\\u0130",
      "\\frac",
      "urgent",
      "B",
      "Oman",
      "####",
    ],
  );
  const checks = [...KINDS.map(({ check }) => check(1)), { grader: "object", oneOf: ["{}"] }];
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: pieces, maxLength: 25 }),
      fc.constantFrom(...checks),
      async (reply, check) => {
        const {
          score,
          feedback,
          taken = { start: 0, end: reply.length },
        } = await grade([check], reply, LABELS);
        expect(feedback === "").toBe(score === 1);
        expect(0 <= taken.start && taken.start <= taken.end && taken.end <= reply.length).toBe(true);
      },
    ),
    SETTINGS,
  );
});
