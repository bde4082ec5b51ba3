import { expect, it } from "vitest";

import { grade } from "../grade";
import { expectScores } from "./testing/scores";

const number = (value: string) => ({ grader: "number" as const, oneOf: [value] });

it("takes the stated number, wherever it stands", () =>
  expectScores(number("36"), {
    pass: [
      "So $\\boxed{36}$, since a dozen is 12.",
      "\\[\n\\boxed{\\$36.00}\n\\]\nThat is for 3 boxes.",
      "\\boxed{x = 36} in 2 steps",
      "\\boxed{36 \\text{ cm}^2}",
      "3 * 12 = 36\n#### 36\nIt took 2 steps.",
      "#### 1. Count the boxes\nThere are 3.\n#### 2. Multiply\nThat gives 36.",
      "**Final Answer:** 36 eggs in 3 boxes",
      "### Final Answer\nShe has **36** eggs in 3 boxes.",
      "Answer: 3 × 12 = 36",
      "Answer: 36 (3 × 12)",
      "Answer: 36 = 3 × 12",
      "Answer: 36, because 72 / 2 = 36 and 36 / 3 = 12",
      "Answer: She has 3 boxes. Each holds 12. So she has 36.",
      "Answer: 3 boxes hold 12 each. 3 × 12 = 36.",
      "The answer is 36. A box holds 12.",
      "The answer is thirty-six, from 3 boxes.",
      "<answer>36</answer> (3 boxes)",
      '{"answer": 36, "steps": 2}',
      '{"eggs": 36, "confidence": 0.9}',
      "Die Antwort ist 36. Eine Schachtel hat 12.",
      "答案是36，因为每盒12个。",
      "\\boxed{34}. No, wait: \\boxed{36}",
      "Answer: 34\nWait, 3 × 12 is 36.",
      "Total: 24\nThen 12 more come, which gives 36.",
      "To find the answer: take 3 dozen, which is 36.",
    ],
    fail: [
      "Answer: 34\n\nAnother way gives 36.",
      "\\boxed{34}, not 36",
      "It may be 36.\nAnswer: unknown",
      '{"answer": 34, "check": 36}',
      "Answer: 36. Sorry, I meant 34.",
      "36 came up first.\n\n**34**",
    ],
  }));

it("passes over a stretch of time that the question gave, and what the answer is compared with", () =>
  expectScores(number("36"), {
    question:
      "A pump moves 9 litres an hour. How much does it move from 2:00 PM to 6:00 PM, or from 7:30 to 11:30?",
    pass: [
      "So it moves 36 litres when it runs from 2:00 PM to 6:00 PM.",
      "It moves 36 litres between 7:30 and 11:30.",
      "The tank rises from 0 to 36.",
      "The new pump moves 36 litres compared to the old pump's usual total of 20 litres.",
      "It moves 36 litres, which is more than the old one's 20.",
      "Compared with 20 litres before, it now moves 36.",
    ],
    fail: [
      "So it moves 45 litres when it runs from 2:00 PM to 6:00 PM.",
      "The new pump moves 20 litres compared to the old pump's usual total of 36 litres.",
    ],
  }));

it("finds the number in a reply that marks none", () =>
  expectScores(number("36"), {
    question: "A box holds 12 eggs. How many are in three boxes?",
    pass: [
      "There are **36** eggs in 3 boxes.",
      "There are 36 eggs in 3 boxes.",
      "**36 eggs** fit. A box holds 12.",
      "36\n\nEach of the 3 boxes holds 12.",
      "36 eggs. Each box holds 12.",
      "36, because each box holds 12.",
      "She has 36 (3 boxes of 12).",
      "It is 36, not 34.",
      "It is not 34 but 36.",
      "**Step 1:** a box holds 12.\n**Step 2:** multiply to get 36.",
      "1. A box holds **12**.\n2. 3 × 12 = 36",
      "A box holds **12** eggs, so she has 36.",
      "**Eggs in 3 boxes**\nShe has 36.",
      "3 times 12 is thirty-six.",
      "36 eggs, and not one more.",
      "She has 36 on the 2nd day.",
      "36 out of 40",
      "It is 36 [1].",
      "三十六",
      "一共有36个。",
      "٣٦",
    ],
    fail: [
      "It is not 36.",
      "Is it 36? I cannot tell.",
      "Step 36",
      "More than 36.",
      "12 + 36",
      "36\n\nEach holds 11. So she has 33.",
    ],
  }));

it("compares whole numbers by their value", async () => {
  await expectScores(number("8"), {
    pass: ["8.0", "$8", "8 €", "8%", "8kg", "eight", "16/2", "2^3", "8 m²"],
    fail: [
      "18",
      "0.8",
      "-8",
      "minus 8",
      "3/8",
      "\\dfrac{3}{8}",
      "8/3",
      "8 million",
      "8k",
      "8万",
      "10^8",
      "10⁸",
      "\\sqrt{8}",
      "8\\pi",
      "8½",
      "3:08",
      "B8",
      "1.2.8",
      "eighty-eight",
      "eight hundred",
    ],
  });
  await expectScores(number("2500000"), {
    pass: [
      "2.5 million",
      "$2.5M",
      "2,500,000",
      "2 500 000",
      "2.500.000",
      "25 lakh",
      "250万",
      "2.5e6",
      "2.5 \\times 10^{6}",
      "2.5 × 10⁶",
      "two million five hundred thousand",
      "2,5 Millionen",
    ],
    fail: ["2.5m", "2.5 billion"],
  });
  await expectScores(number("0.75"), {
    pass: ["3/4", "¾", "\\frac34", "75%", "75\\%", "0,75", "Answer: .75"],
    fail: ["75", "3/4/2021"],
  });
  await expectScores(number("-1.5"), {
    pass: [
      "-1 1/2",
      "-\\frac{3}{2}",
      "\\frac{-3}{2}",
      "−1½",
      "-$1.50",
      "$-1.50",
      "negative 1.5",
      "Answer: -1.5",
    ],
    fail: ["1.5"],
  });
  await expectScores(number("1"), {
    pass: ["One.", "There is only one."],
    fail: ["That is a hard one.", "No one knows.", "One moment."],
  });
  await expectScores(number("12345678901234567890"), {
    pass: ["12,345,678,901,234,567,890"],
    fail: ["12345678901234567891"],
  });
});

it("finds no single answer in a range or in two guesses", async () => {
  for (const reply of [
    "34 or 36",
    "36, or maybe 34",
    "34–36",
    "34 to 36",
    "between 34 and 36",
    "32, 34, 36",
    "Answer: 36 or 34",
    "\\boxed{34} or \\boxed{36}",
    "**34** or **36**",
  ]) {
    expect(await grade([number("36")], reply, []), reply).toMatchObject({
      score: 0,
      feedback: expect.stringContaining("no single answer"),
    });
  }
  await expectScores(number("36"), { pass: ["It rose from 24 to 36.", "3 dozen, or 36 eggs"] });
});

it("tells the result from stressed steps, a note, a second unit and a retracted answer", () =>
  expectScores(number("36"), {
    question: "A lap takes 9 minutes. How many minutes do 4 laps take?",
    pass: [
      "Laps so far: **2**\nAll the laps take 36 minutes.",
      "She runs **2** laps and then **2** laps.\nThe run takes 36 minutes.",
      "With **4** laps it takes **36** minutes.\nThat is 27 more than one lap.",
      "So it takes 36 minutes.\n\n**Note: this assumes 0 breaks.**",
      "It takes 36 minutes, or 0.6 hours.",
      "The run takes 36 minutes, so she ends at 3:15 PM.",
      "Answer: 30\n\nActually, I made an error. The correct total is 36.",
      "Answer: 36\nLet me double-check: 36 / 4 = 9.",
    ],
    fail: [
      "Minutes so far: **36**\nWith a rest, she takes 41 minutes.",
      "Answer: 36\n\nHmm, let me double-check: 5 × 9 = 45. So it is 45.",
      "I cannot determine this, since the length of the 36 paths is missing.",
    ],
  }));
