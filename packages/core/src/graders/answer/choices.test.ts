import { expect, it } from "vitest";

import { grade } from "../grade";
import { expectScores } from "./testing/scores";

const choice = (options: string[], ...oneOf: number[]) => ({ grader: "choice" as const, options, oneOf });
const gas = choice(["Tin", "Neon", "Slate", "The pine"], 1);

it("takes an option's letter, its text or both", () =>
  expectScores(gas, {
    pass: [
      ...[
        "B",
        "b",
        "(B)",
        "B)",
        "[B]",
        "Neon",
        "neon.",
        "B. Neon",
        "b) neon",
        "(B) Neon",
        "B: Neon",
        "Neon (B)",
        "Option 2",
      ],
      ...[
        "**B. Neon**",
        "**B.** Neon",
        "ANSWER: B",
        "$\\boxed{\\text{B}}$",
        '{"answer": "B"}',
        "答案是B",
        "选B",
        "Ｂ",
      ],
      "The answer is B. Tin is a metal.",
      "The correct option is (b), since slate is a rock.",
      "B. Neon\n\nTin is a metal, and slate is a rock.",
      "B. Neon is a gas. Tin is a metal.",
      "A. Tin - a metal\nB. Neon - a gas\nC. Slate - a rock\n\nSo it is B.",
      "A. Tin\nB. Neon ✓\nC. Slate",
      "A noble gas such as neon.",
      "Not A, and not C. B.",
    ],
    fail: [
      "A",
      "Tin",
      "E",
      "1",
      "2",
      "Not B",
      "B or C",
      "B, C",
      "Answer: A, B",
      "A. Tin\nB. Neon\nC. Slate",
      "Neonatal",
    ],
  }));

it("finds no single answer where the letter and the text disagree", async () => {
  for (const reply of [
    "B. Tin",
    "A. Neon",
    "Answer: B) Slate",
    "Neon (C)",
    "The answer is B (Tin).",
    "**A. Neon**",
    "B - Tin",
  ]) {
    expect(await grade([gas], reply, []), reply).toMatchObject({
      score: 0,
      feedback: expect.stringContaining("no single answer"),
    });
  }
});

it("reads a number as an option's text, and never as its index", async () => {
  await expectScores(choice(["2", "3", "5", "1,000"], 2), {
    pass: ["5", "C", "C. 5", "5.0", "five", "2 + 3 = 5", "Adding 2 and 3 gives 5.", "2 + 3 = 5, so C."],
    fail: ["2", "3", "C. 3", "5 + 2 = 7", "25", "3 or 5"],
  });
  await expectScores(choice(["1/2", "1/4"], 1), { pass: ["0.25", "\\frac{1}{4}"], fail: ["4", "1"] });
});

it("reads options that hold letters, each other, or the word none", async () => {
  await expectScores(choice(["B", "A", "O"], 0), { pass: ["A", "A. B"], fail: ["B. A", "O"] });
  const mixed = ["Red", "Dark red", "Both A and B", "None of the above"];
  await expectScores(choice(mixed, 0), { pass: ["red"], fail: ["dark red", "Both A and B"] });
  await expectScores(choice(mixed, 2), { pass: ["Both A and B", "C. Both A and B", "C"] });
  await expectScores(choice(mixed, 3), { pass: ["None of the above.", "D"] });
  await expectScores(choice(["the cup", "the shelf"], 1), {
    pass: ["Shelf.", "The shelf was too low."],
    fail: ["cup"],
  });
  await expectScores(choice(["Vitamin A", "Vitamin C", "Iron"], 1), {
    pass: ["Vitamin C", "B. Vitamin C"],
    fail: ["C"],
  });
});

it("passes any right option, where there are several", () =>
  expectScores(choice(["Tin", "Neon", "Argon"], 1, 2), {
    pass: ["B", "Argon", "B and C"],
    fail: ["A and B"],
  }));
