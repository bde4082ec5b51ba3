import { routingJob, triggerJob } from "@whetstone/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { countQuestions, findCopies } from "./find";

/** A row is an input, its expected answer and its earlier messages. */
const make = (rows) =>
  rows.map((row, index) => {
    const [input, expected = "same", context] = typeof row === "string" ? [row] : row;
    return { id: `${index}`, input, context, checks: [{ grader: "exact", oneOf: [expected] }] };
  });
const count = (rows) => {
  const cases = make(rows);
  return countQuestions(cases, findCopies(cases).questions);
};
const times = (length, makeOne) => Array.from({ length }, (_, index) => makeOne(index));
const team = (index) => `team ${(index * 7) % 5}`;
/** A made-up word of letters alone, another for each number. */
const coined = (index) => `z${[...`${index + 100}`].map((digit) => "bdfgkmnprt"[digit]).join("o")}x`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

const WORDINGS = [
  (thing) => `Where is ${thing}?`,
  (thing) => `Morning! Any news on ${thing}? I have been waiting all week.`,
  (thing) => `${thing} still hasn't turned up`,
  (thing) => `Could somebody track ${thing} for me, cheers`,
  (thing) => `I'm writing to ask about the status of ${thing}. Sent from my phone`,
];
const reworded = (questions, thingOf, answerOf = team) =>
  times(questions, (index) => WORDINGS.map((word) => [word(thingOf(index)), answerOf(index)])).flat();

describe("one question", () => {
  it.each([
    ["a greeting", "Where is order 1073?", "Hi, where is my order 1073"],
    ["case and punctuation", "Where is order #1073?", "WHERE IS ORDER 1073!!!"],
    ["a number sign", "Where is order 1073?", "Where is order no. 1073?"],
    ["word order", "Where is order 1073?", "Order 1073: where is it?"],
    ["an added remark", "Where is order 1073?", "Where is order 1073? It was due last week."],
    ["a contraction", "My card has not arrived", "My card hasn’t arrived. Thanks in advance!"],
    ["spaces in a sum", "What is 2 + 3?", "what's 2+3"],
    ["full-width letters and accents", "Ｃａｆé opening hours", "cafe opening hours, please"],
    ["a Chinese greeting", "订单1073在哪里？", "你好，请问我的订单1073在哪里"],
    ["a Japanese courtesy", "注文1073はどこですか", "すみません、注文1073はどこでしょうか。"],
    ["a Thai courtesy", "พัสดุ 1073 อยู่ที่ไหน", "สวัสดีครับ พัสดุ 1073 อยู่ที่ไหนครับ"],
  ])("survives %s", (_change, one, other) => {
    expect(count([one, other, "Where is order 2200?"])).toBe(2);
  });

  it.each([
    ["an id", (index) => `order ${2000 + index}`],
    ["a short number", (index) => `order ${index}`],
    ["a code", (index) => `parcel KX-${index}B`],
    ["a name", (index) => `the parcel for ${capital(coined(index))}`],
    [
      "a full name",
      (index) =>
        `the parcel for ${capital(coined(index % 10))} ${capital(coined(20 + Math.floor(index / 10)))}`,
    ],
    ["a rare word", (index) => `the ${coined(index)}`],
  ])("is found in five wordings that share %s", (_shared, thingOf) => {
    expect(count(reworded(100, thingOf))).toBe(100);
    expect(count(reworded(10, thingOf))).toBe(10);
  });

  it("is found by its id when every case expects the same", () => {
    expect(
      count(
        reworded(
          40,
          (index) => `order ${5000 + index}`,
          () => "shipping",
        ),
      ),
    ).toBe(40);
  });

  it("is found among many that are not reworded", () => {
    const others = routingJob({ cases: 60 }).cases.map(({ text, category }) => [text, category]);
    expect(count([...others, ...reworded(2, (index) => `order ${7301 + index}`)])).toBe(62);
  });

  it("is found in Chinese wordings", () => {
    const rows = times(30, (index) =>
      [
        `订单${3001 + index}在哪里？`,
        `帮忙查询订单${3001 + index}的物流`,
        `订单${3001 + index}什么时候到`,
      ].map((input) => [input, team(index)]),
    );
    expect(count(rows.flat())).toBe(30);
  });

  it("is found under a shared system prompt, and in earlier messages", () => {
    const system = { role: "system", content: times(300, coined).join(" ") };
    const rows = reworded(20, (index) => `order ${4001 + index}`);
    expect(count(rows.map((row) => [...row, [system]]))).toBe(20);
    expect(
      count(rows.map(([content, answer]) => ["Well?", answer, [system, { role: "user", content }]])),
    ).toBe(20);
  });

  it("is found with its options in another order", () => {
    const orders = [
      ["Oak", "Elm", "Yew"],
      ["Yew", "Elm", "Oak"],
      ["Elm", "Oak", "Yew"],
    ];
    const cases = ["Which bears acorns?", "Which lives longest?"].flatMap((stem) =>
      orders.map((options) => ({
        id: `${stem} ${options}`,
        input: `${stem}\n\n${options.map((option, at) => `${"ABC"[at]}. ${option}`).join("\n")}`,
        checks: [{ grader: "choice", options, oneOf: [options.indexOf("Oak")] }],
      })),
    );
    expect(countQuestions(cases, findCopies(cases).questions)).toBe(2);
  });

  it("has every case with its input, whatever each expects", () => {
    expect(
      count([
        ["Hello!", "a"],
        ["hello!", "b"],
        ["Hello!", "a"],
        ["Thanks!", "a"],
      ]),
    ).toBe(2);
  });
});

describe("different questions, even with the same answer", () => {
  const passage =
    "The old mill stands beside the river Tarn. It was built by monks, burned in a storm, and is now a museum of weaving that opens on weekdays.";
  const options = "\nA) Mercury\nB) Venus\nC) Jupiter\nD) Saturn";

  it.each([
    ["a number", "Where is order 1073?", "Where is order 2200?"],
    ["an operator", "What is 2 + 2?", "What is 2 * 2?"],
    ["the order of operands", "3 - 2", "2 - 3"],
    ["the order of letters in a formula", "Simplify x - y", "Simplify y - x"],
    ["brackets", "Expand (a + b) * c", "Expand a + (b * c)"],
    ["a sign", "Square -5", "Square 5"],
    ["a name", "Send order 1073 to Alice", "Send order 1073 to Bob"],
    ["one word", "Paint order 1073 red", "Paint order 1073 blue"],
    ["who does what", "Alice paid Bob", "Hi, Bob paid Alice"],
    ["a direction", "Fly from New York to Rome", "Fly from Rome to New York"],
    ["a question word", "Where did the war end?", "When did the war end?"],
    ["a negation", "Cancel order 1073", "Please don't cancel order 1073"],
    ["a negation at a distance", "I want to cancel order 1073", "I do not want to cancel order 1073"],
    ["a Chinese negation", "我要取消订单1073", "我不要取消订单1073"],
    ["a Japanese negation", "注文1073をキャンセルします", "注文1073をキャンセルしません"],
    ["what is asked of a passage", `${passage}\nIs the mill old?`, `${passage}\nIs the mill a museum?`],
    ["the stem above the same options", `Which is hottest?${options}`, `Which is brightest?${options}`],
    ["every word, in a tiny set", "Reset my password", "Reset my router"],
  ])("differ in %s", (_difference, one, other) => {
    expect(count([one, other])).toBe(2);
    expect(count([one, other, ["Another", "b"], ["A third", "c"]])).toBe(4);
  });

  it.each([
    ["sums", times(300, (n) => `What is ${n % 10} ${"+-*"[n % 3]} ${Math.floor(n / 30)}?`)],
    [
      "names and things",
      times(200, (n) => [`Does ${capital(coined(n >> 2))} like ${coined(900 + (n % 4))}?`, team(n >> 2)]),
    ],
    [
      "negations",
      times(100, (n) => [`${n % 2 ? "Do not" : "Please"} cancel order ${4001 + (n >> 1)}`, team(n >> 1)]),
    ],
    ["a chain", times(200, (n) => times(8, (word) => coined(n + word)).join(" "))],
    ["a chain that grows", times(30, (n) => times(n + 3, coined).join(" "))],
    ["the routing job", routingJob({ cases: 1000 }).cases.map(({ text, category }) => [text, category])],
    ["the trigger job", triggerJob().queries.map(({ query, shouldTrigger }) => [query, `${shouldTrigger}`])],
  ])("stay apart in a set of %s", (_name, rows) => {
    expect(count(rows)).toBe(rows.length);
  });

  it("stay apart when the same few are asked of many passages", () => {
    const asks = ["Who wrote this?", "Is the tone friendly or cold?", "Does it mention a price?"];
    const rows = times(30, (n) =>
      asks.map((ask) => [`${times(40, (w) => coined(n * 40 + w)).join(" ")}.\n${ask}`, team(n)]),
    );
    expect(count(rows.flat())).toBe(90);
  });

  it("stay apart where they agree by chance, if the same words disagree elsewhere", () => {
    const rows = times(100, (n) => [
      [`Is ${4001 + n} an even number?`, `${n % 2 === 1}`],
      [`Can ${4001 + n} be shared among a trio?`, `${n % 3 === 1}`],
    ]);
    expect(count(rows.flat())).toBe(200);
  });

  it("stay apart under other earlier messages or another system prompt", () => {
    const after = (role, content) => ["Yes, go ahead", "same", [{ role, content }]];
    const rows = [after("user", "Close my account"), after("user", "Renew my plan")];
    expect(count([...rows, after("system", "Answer in French"), after("system", "Answer in Dutch")])).toBe(4);
  });
});

it("takes another expected answer as a sign of another question", () => {
  expect(
    count([
      ["Where is order 1073?", "depot"],
      ["Hi, where is my order 1073", "delivered"],
    ]),
  ).toBe(2);
});

it("joins rewordings only when their files, set-up and replies are the same", () => {
  const file = (hash) => ({ files: [{ path: "orders.csv", hash, size: 1 }] });
  const cases = [file("a"), file("b"), { setup: "git init" }, { replies: ["Yes."] }, {}].flatMap((work, at) =>
    make(["Where is order 1073?", "Hi, where is my order 1073"]).map((each) => ({
      ...each,
      ...work,
      id: `${at}.${each.id}`,
    })),
  );
  const { questions, prints } = findCopies(cases);
  expect(countQuestions(cases, questions)).toBe(5);
  expect(new Set(prints().map(({ subjectKey }) => subjectKey)).size).toBe(5);
});

it("gives the same questions and prints in any order of rows", () => {
  const word = fc.constantFrom(..."hi where not order cancel track 1073 4410 Ann Bo Lee red + ?".split(" "));
  const row = fc.tuple(
    fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(" ")),
    fc.constantFrom("a", "a", "b", "c"),
  );
  fc.assert(
    fc.property(fc.array(row, { maxLength: 120, size: "max" }), (rows) => {
      const cases = make(rows);
      const [forward, backward] = [findCopies(cases), findCopies(cases.toReversed())];
      const sorted = (prints) => prints.map((print) => JSON.stringify(print)).sort();
      expect(backward.questions).toEqual(forward.questions);
      expect(sorted(backward.prints())).toEqual(sorted(forward.prints()));
    }),
    { seed: 1, numRuns: 150 },
  );
});
