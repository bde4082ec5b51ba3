import { expect, it } from "vitest";

import { grade } from "../grade";
import { expectScores } from "./testing/scores";

const label = (name: string) => ({ grader: "label" as const, oneOf: [name] });
const teams = ["sales", "support", "legal", "other"];

it("takes the stated label, whatever else is mentioned", () =>
  expectScores(label("sales"), {
    labels: teams,
    pass: [
      "Support might fit. Legal does not.\nAnswer: sales",
      "**Answer:** sales\n\nSupport handles faults.",
      "**Answer**: Sales. Support handles faults.",
      "Final answer: sales (support is for faults)",
      "Support, legal or sales? The answer is sales.",
      "Support is close.\n<answer>sales</answer>",
      "Support is close.\n<answer>\nsales\n</answer>",
      "Support is close.\n\n**Sales**",
      "Support is close.\n#### sales",
      "Support is close. \\boxed{\\text{sales}}",
      "## Analysis\nSupport is close.\n## Answer\nsales",
      "Category: sales\nReason: support only handles faults",
      "Reasoning: it mentions support.\nLabel: sales",
      "The correct category is sales, as support handles faults.",
      "It mentions support. I would classify this as sales.",
      '{"why": "support is for faults", "category": "sales"}',
      '```json\n{\n  "team": "sales",\n  "notes": "support has seen it"\n}\n```',
      "{'label': 'sales', 'confidence': 0.8}",
      '{"answer": "sales", "reason": "At first the answer is support, it seems."}',
      "Support wäre möglich.\nAntwort: sales",
      "support 也有可能。答案：sales",
      "Answer: support\nWait, no. It is sales.",
      "Answer: support\n\nOn second thought, sales.",
      "Answer: support\nFinal answer: sales",
      "Answer: sales\nWait, let me check the price list. Yes.",
      "Answer: sales\n\nQuestion: My screen is broken.\nAnswer: support",
      "Answer: sales\n**Confidence: high**",
      "Answer: sales, not support",
      "Answer - sales\nSupport handles faults.",
    ],
    fail: [
      "Sales might fit.\nAnswer: support",
      "Sales might fit.\nAnswer: marketing",
      "Sales might fit.\n\n**Marketing**",
      "Sales might fit, but the answer is unclear.",
      "Category: marketing\nIt is near to sales.",
      '{"label": "support", "reason": "sales"}',
      '{"label": null, "reason": "It could be sales."}',
      '{"label": ["sales", "support"]}',
      "Answer: sales\nActually, it is support.",
      "Answer: sales\nCorrection: support",
      "Answer: not sales",
    ],
  }));

it("finds the label among mentions of others", () =>
  expectScores(label("sales"), {
    labels: teams,
    pass: [
      "sales\n\nThe customer mentions support, but wants a quote.",
      "Sales. They mention support in passing.",
      "Sales, because support only handles faults.",
      "This is for **sales**; support handles faults.",
      "Although it mentions support, this one goes to sales.",
      "It's not support, it's sales.",
      "Neither support nor legal: sales.",
      "This isn't a support or legal matter. It belongs with sales.",
      "Sales rather than support.",
      "Support handles faults and legal handles contracts. So it is sales.",
      "It looks like support, but it is sales.",
      "Is it support? No. Sales.",
      "On the other hand, it is a sales-related request.",
      "~~support~~ sales",
      "Das ist nicht support, sondern sales.",
      "- support: no\n- legal: no\n- sales: yes",
      "sales\n\n**Let me know if you need more!**",
      "ＳＡＬＥＳ",
      "sa\u200bles",
      "Sales?",
    ],
    fail: [
      "Not sales.",
      "This is **not** a sales matter.",
      "I don't think it's sales.",
      "It has nothing to do with sales.",
      "Sales is not the right team.",
      "I cannot tell whether this is sales.",
      "Do you mean sales?",
      "presales",
      "non-sales",
    ],
  }));

it("fails a reply that settles on no one label, and says so", async () => {
  const replies = [
    "sales or support",
    "Sales/Support",
    "sales, support",
    "sales and support",
    "sales\nsupport\nlegal",
    "Answer: either sales or support",
    "Answer: sales (or maybe support)",
    "Answer: sales. Or possibly support.",
    "Answer:\n- sales\n- support",
    "**sales** or **support**",
    "\\boxed{sales} or \\boxed{support}",
    "Sales, but it could also be support.",
    "Sales or marketing.",
    "1. sales: for quotes\n2. support: for faults",
    "Sales handles quotes. Support handles faults.",
    "I cannot say.",
  ];
  await expectScores(label("sales"), { labels: teams, fail: replies });
  for (const reply of replies) {
    expect((await grade([label("support")], reply, teams)).feedback, reply).toContain(
      "stated no single answer",
    );
  }
});

it("reads labels with underscores, spaces and a closing mark", async () => {
  const labels = ["lost_card", "card_fee", "wrong_card_fee", "payment_reversed?", "Refund_not_shown"];
  await expectScores(label("card_fee"), {
    labels,
    pass: [
      "Card fee",
      "card-fee",
      "card\\_fee",
      "`card_fee`",
      "It fits card_fee as no lost card is reported here.",
    ],
    fail: ["wrong card fee", "card_fee_waived", "card fees"],
  });
  await expectScores(label("payment_reversed?"), {
    labels,
    pass: ["payment_reversed", "It is payment_reversed?"],
  });
  await expectScores(label("Refund_not_shown"), {
    labels,
    pass: ["refund not shown", "Intent: refund_not_shown"],
  });
});

it("tells a label from its negation", async () => {
  const labels = ["spam", "not spam"];
  const denials = [
    "Not spam.",
    "This is not_spam",
    "It isn't spam.",
    "This is not really spam.",
    "non-spam",
    "**Not** spam",
  ];
  await expectScores(label("spam"), {
    labels,
    pass: ["Spam, and not subtle."],
    fail: [...denials, "spam or not spam"],
  });
  await expectScores(label("not spam"), { labels, pass: denials, fail: ["spam"] });
  await expectScores(label("合格"), {
    pass: ["产品合格。", "非常合格", "合格です"],
    fail: ["不合格", "不太合格", "并非合格", "是否合格还不清楚", "合格ではありません"],
  });
  await expectScores(label("긴급"), { pass: ["긴급입니다"], fail: ["긴급이 아닙니다", "비긴급"] });
});

it("tells yes and no from other uses of those words", async () => {
  const labels = ["Yes", "No"];
  await expectScores(label("No"), {
    labels,
    pass: [
      "no",
      "NO!",
      "No, it is not.",
      "No it isn't.",
      "No - 21 is 3 times 7.",
      "The answer is no.",
      "Yes or no? No.",
      "I would say no.",
    ],
    fail: [
      "No idea.",
      "There is no way to tell.",
      "No one knows.",
      "Yes and no.",
      "yes/no",
      "I know nothing.",
    ],
  });
  await expectScores(label("Yes"), {
    labels,
    pass: ["Yes, no doubt.", "Yes. It has no other factors.", "Yes, there is no fee."],
  });
});

it("tells letters from words", async () => {
  const labels = ["A", "B", "C", "I"];
  await expectScores(label("A"), {
    labels,
    pass: [
      "A",
      "a",
      "A.",
      "(a)",
      "A) Tin",
      "A is right.",
      "I think A fits.",
      "Answer: a",
      "I'd pick A because B is a gas.",
      "**A**",
    ],
    fail: [
      "A hard one.",
      "Answer: A metal of some kind",
      "It has vitamin A.",
      "It is a metal.",
      "Made in the U.S.A.",
      "A or B",
    ],
  });
  await expectScores(label("B"), {
    labels,
    pass: ["A tough call, but B.", "B. A is a gas.", "A is wrong. B is correct."],
  });
});

it("does not take a label's words in a long reply that never classifies", () => {
  const more =
    "There are several ways to go on from here, and which is best depends on your bank and on where you live.";
  return expectScores(
    { grader: "label", oneOf: ["late_fee"] },
    {
      labels: ["late_fee", "lost_card"],
      pass: [
        `Your message seems to be about a late fee. ${more}`,
        `Late fee. ${more}`,
        `I would say late_fee here. ${more}`,
        "They ask of a late fee.",
      ],
      fail: [
        `To check if the late fee is correct, ask. ${more}`,
        `To avoid the late fee, pay early. ${more}`,
        `I cannot give instructions for a late fee. ${more}`,
      ],
    },
  );
});
