import { expect, it } from "vitest";

import { grade } from "../graders/grade";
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
