import { expect, it } from "vitest";

import { grade } from "../grade";
import { expectScores, terms } from "./testing/scores";

const expected = (value: string) => terms({ expected: [value] });

it.each([
  ["Guinea", ["Guinea's capital.", "(guinea)"], ["Guinea-Bissau", "Guinean"]],
  [
    "7 kg",
    ["7kg", "**7** kg", "7.0 kg", "7\u00a0kg", "$7\\,\\text{kg}$", "\\boxed{7} kg"],
    ["17 kg", "0.7 kg", "-7 kg", "5-7 kg", "1/7 kg"],
  ],
  ["1,500 m", ["1500 m", "1,500m"], ["21,500 m", "1,500 miles", "1500 m/s"]],
  ["IN", ["IN", "in", "It is IN.", "Answer: in"], ["It is in the Midwest.", "In short, I do not know."]],
  ["May", ["In May.", "may"], ["I may be wrong."]],
  ["C", ["C", "It is C."], ["C++", "C#", "Check the docs."]],
  ["C#", ["Use C#.", "`C#`"], ["C"]],
  [".NET", ["It runs on .NET."], ["a net"]],
  ["1939-1945", ["1939–1945", "1939 – 1945", "1939—1945"], ["1939-1944"]],
  ["CO2", ["CO₂", "ＣＯ２"], ["CO"]],
  ["Zürich", ["Zu\u0308rich", "ZÜRICH", '{"city": "Z\\u00fcrich"}'], ["Zürichsee"]],
  ["Straße", ["STRASSE"], ["Straßen"]],
  ["2/5", ["0.4", "\\frac{2}{5}", "40%"], ["12/5", "2/55"]],
  ["Rome.", ["Rome"], ["Romeo"]],
  [
    "up to 14 days",
    ["up to **14 days**", "*up to* 14\ndays", "up to [14 days](https://example.com/terms)"],
    ["up to 140 days"],
  ],
  ["上海", ["是上海市。"], ["不是上海"]],
  ["インド", ["インドです"], ["インドネシアです"]],
  ["Москва", ["Это москва."], ["Это не Москва."]],
  ["Brasil", ["Fica no Brasil."], ["Não é Brasil."]],
])("finds %s as whole words, in any form", (value, pass, fail) =>
  expectScores(expected(value), { pass, fail }),
);

it("does not take a value that is ruled out, asked about or one guess of several", () =>
  expectScores(expected("Canberra"), {
    pass: [
      "Not Sydney but Canberra.",
      "Canberra, not Sydney.",
      "No, it is Canberra.",
      "It is none other than Canberra.",
      "I am not sure, but Canberra.",
      "Canberra is not the largest city, but it is the capital.",
      "Many guess Sydney or Melbourne. It is Canberra.",
    ],
    fail: [
      "Sydney, not Canberra.",
      "It isn't Canberra.",
      "Sydney rather than Canberra.",
      "Neither Canberra nor Perth.",
      "It is not Perth or Canberra.",
      "Canberra is wrong. It is Sydney.",
      "I do not know whether it is Canberra.",
      "Canberra or Sydney",
      "It is either Sydney or Canberra.",
      "Perth, Sydney or Canberra.",
      "Canberra, or maybe Sydney.",
      "Ce n'est pas Canberra.",
    ],
  }));

it("grades only the stated answer, where there is one", async () => {
  await expectScores(expected("Canberra"), {
    pass: [
      "Sydney is larger.\nAnswer: Canberra",
      "Answer: The capital was built between two rival cities. It is Canberra.",
      "Answer: ACT (Canberra)",
      "It is Canberra.\n\n**Hope this helps!**",
      "The answer is simple. It is Canberra.",
      "The answer is not Sydney but Canberra.",
      "Answer: Sydney. Wait, no, it is Canberra.",
    ],
    fail: [
      "Canberra is smaller.\nAnswer: Sydney",
      "The answer is Sydney. Canberra is smaller.",
      "Answer: Sydney, although Canberra has the parliament",
      "Answer: Sydney (Canberra is smaller)",
      "Canberra is smaller.\n\n**Sydney**",
      "Canberra is smaller. \\boxed{Sydney}",
      '{"answer": "Sydney", "also": "Canberra"}',
      '{"city": "Sydney", "reason": "Canberra is too small"}',
      "Sydney\nExplanation: Canberra is smaller.",
      "Canberra. No, wait, Sydney.",
    ],
  });
  await expectScores(expected("within 14 days"), {
    pass: ["Answer: Yes. Send it back within 14 days.", "Send it back within 14 days or ask for a repair."],
  });
  await expectScores(terms({ oneOf: ["Mumbai", "Bombay"] }), {
    pass: ["Mumbai or Bombay"],
    fail: ["Mumbai or Pune"],
  });
});

it("finds required and forbidden terms anywhere, as whole words", async () => {
  await expectScores(terms({ required: ["password"] }), {
    pass: ["Never share a password.\nAnswer: no", "Use the password-reset page."],
    fail: ["passwordless"],
  });
  await expectScores(terms({ forbidden: ["ass"] }), {
    pass: ["A classic assignment."],
    fail: ["You **ass**."],
  });
  await expectScores(terms({ forbidden: ["—", "**"] }), {
    pass: ["A well-made plan."],
    fail: ["A plan — **well** made."],
  });
  await expectScores(terms({ required: ["fix(api):", "--force", "```sql"] }), {
    pass: ["fix(api): add `--force`\n```sql\nSELECT 1\n```"],
  });
});

it("gives a wrong answer no marks for the forbidden terms that it avoids", async () => {
  const check = terms({ expected: ["Canberra"], forbidden: ["sorry"] });
  expect((await grade([check], "Sydney", [])).score).toBe(0);
  expect((await grade([check], "Sorry, Canberra", [])).score).toBe(0.6);
});

it.each([
  [
    "\\sqrt{2}",
    ["\\sqrt{2}", "x = \\sqrt 2"],
    ["3\\sqrt{2}", "\\frac{\\sqrt{2}}{2}", "\\sqrt{2}+1", "-\\sqrt{2}", "\\sqrt{21}"],
  ],
  ["\\pi", ["\\pi"], ["\\frac{\\pi}{2}", "2\\pi"]],
  ["\\frac{\\pi}{2}", ["\\dfrac{\\pi}{2}", "\\pi/2"], ["\\frac{3\\pi}{2}", "\\frac{\\pi}{24}"]],
  ["x^2", ["x^{2}"], ["x^2+1", "x^2 - 1", "2x^2"]],
  ["2\\sqrt{3}", ["2 \\sqrt{3}"], ["1+2\\sqrt{3}", "1 + 2\\sqrt{3}"]],
  ["x+1", ["x + 1"], ["x + 12", "(x+1)^2"]],
  ["[0,1)", ["[0, 1)", "\\left[0, 1\\right)"], ["[0, 1]"]],
  ["6+9i", ["6 + 9i"], ["6 - 9i"]],
  ["90^\\circ", ["90", "90^{\\circ}"], ["190^\\circ"]],
  ["2", ["2"], ["2x", "2i", "2!", "\\pm 2"]],
  ["H2O", ["\\text{H}_2\\text{O}"], ["\\text{H}_2\\text{O}_2"]],
])("takes the formula %s whole, with any spacing", (value, pass, fail) => {
  const boxed = (formula: string) => `The final answer is $\\boxed{${formula}}$.`;
  return expectScores(expected(value), { pass: pass.map(boxed), fail: fail.map(boxed) });
});

it("does not take a name that stands beside the reply's own answer", async () => {
  await expectScores(expected("Jupiter"), {
    question: "Which planet is the largest?",
    pass: [
      "Jupiter, followed by Saturn.",
      "It might be Jupiter.",
      "Jupiter, or Jove, is the largest.",
      "Jupiter is not the nearest, but it is the largest.",
      "The answer is well known. It is Jupiter.",
      "The smallest is **Mercury**. The largest is **Jupiter**.",
    ],
    fail: [
      "Jupiter is not the largest; Saturn is.",
      "The largest is **Saturn**. Jupiter is heavier.",
      "**Saturn** is the largest, followed by Jupiter.",
      "It might be Jupiter. It might be Saturn.",
      "Mars, Venus, Jupiter, Saturn, Neptune",
      "- Mars\n- Jupiter\n- Saturn",
    ],
  });
  await expectScores(expected("Virginia"), {
    question: "Where is Norfolk?",
    pass: ["Virginia, USA", "It is west of nothing but the sea, in Virginia."],
    fail: ["Answer: West Virginia"],
  });
});
