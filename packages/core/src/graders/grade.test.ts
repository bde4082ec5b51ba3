import { describe, expect, it } from "vitest";

import { terms } from "./answer/testing/scores";
import { grade } from "./grade";
import { expectedNumber } from "./number";

describe("terms", () => {
  const all = terms({
    required: ["verify", "Evidence"],
    expected: ["red, not blue"],
    forbidden: ["skip tests"],
  });

  it.each([
    ["VERIFY with evidence: red,\nnot blue", 1],
    ["verify: red, not blue", 0.8 / 1.1],
    ["verify evidence, but skip tests", 0.6 / 1.1],
    ["nothing", 0],
    ["  ", 0],
  ])("weighs %j", async (answer, score) => {
    expect((await grade([all], answer, [])).score).toBeCloseTo(score, 12);
  });

  it("gives exactly 1 for a full answer, and uses only the weights present", async () => {
    expect((await grade([all], "verify evidence red, not blue", [])).score).toBe(1);
    expect((await grade([terms({ required: ["a", "b"] })], "a", [])).score).toBe(0.5);
    expect((await grade([terms({ forbidden: ["x"] })], "", [])).score).toBe(0);
    expect((await grade([terms({ oneOf: ["grey", "gray"] })], "Gray", [])).score).toBe(1);
  });

  it("names what is missing and what is forbidden", async () => {
    expect((await grade([all], "verify, skip tests", [])).feedback).toBe(
      'Missing: "Evidence", "red, not blue". Forbidden, but present: "skip tests".',
    );
  });
});

describe("label", () => {
  const labels = [
    "exchange_rate",
    "wrong_exchange_rate",
    "refund",
    "good",
    "very good",
    "A",
    "B",
    "C++",
    "C",
    "退款",
    "환불",
    "1",
    "1.5",
  ];

  it.each([
    ["exchange_rate", "exchange_rate", 1],
    ["exchange_rate", "It is **Exchange_Rate**.", 1],
    ["exchange_rate", "_exchange\\_rate_, yes: `exchange_rate`", 1],
    ["exchange_rate", "标签是exchange_rate。", 1],
    ["exchange_rate", "wrong_exchange_rate", 0],
    ["exchange_rate", "my_exchange_rate", 0],
    ["exchange_rate", "exchange_rates", 0],
    ["wrong_exchange_rate", "wrong_exchange_rate", 1],
    ["exchange_rate", "exchange_rate or refund", 0],
    ["exchange_rate", labels.join(", "), 0],
    ["refund", "non-refund", 0],
    ["refund", "- refund", 1],
    ["refund", "This is a refund.", 1],
    ["refund", "", 0],
    ["very good", "It is very good.", 1],
    ["good", "It is very good.", 0],
    ["B", "It is a clear B.", 1],
    ["B", "b", 1],
    ["C++", "Use C++ here.", 1],
    ["C", "Use C++ here.", 0],
    ["退款", "这是退款问题", 1],
    ["환불", "환불입니다", 1],
    ["1", "It is 1.25", 0],
    ["1", "It is 1.", 1],
  ])("expecting %s, scores %j as %d", async (expected, answer, score) => {
    expect((await grade([{ grader: "label", oneOf: [expected] }], answer, labels)).score).toBe(score);
  });

  it("says what was named", async () => {
    expect((await grade([{ grader: "label", oneOf: ["good"] }], "refund", labels)).feedback).toBe(
      "Expected good. The answer is refund.",
    );
  });
});

it.each([
  [" Paris\n", 1],
  ["paris", 0],
  ["Paris.", 0],
])("exact scores %j as %d", async (answer, score) => {
  expect((await grade([{ grader: "exact", oneOf: ["Paris"] }], answer, [])).score).toBe(score);
});

describe("number", () => {
  it.each([
    ["So 3 + 4.\n#### 1,200", "1200"],
    ["2.50", "2.5"],
    ["-0.5", "-0.5"],
    ["12345678901234567890", "12345678901234567890"],
    ["0071", null],
    ["4 apples", null],
    ["1,2", null],
    ["0,125", null],
    ["1,00,000", "100000"],
    ["４２．５", "42.5"],
  ])("reads the expected value %j as %j", (value, number) => {
    expect(expectedNumber(value)).toBe(number);
  });

  it.each([
    ["1200", "First 3, so it costs $1,200.00.", 1],
    ["4", "42", 0],
    ["4", "4, or maybe 5", 0],
    ["4", "It is -4", 0],
    ["4", "pages 3-4", 0],
    ["-4", "It is −$4", 1],
    ["0.5", "about .50", 1],
    ["4", "four", 1],
    ["1200", "$\\boxed{1{,}200}$", 1],
    ["200", "1,\\!200", 0],
    ["200", "1\u202f200", 0],
    ["1200", "1 200 €", 1],
    ["200", "5 100 200", 0],
    ["2.75", "2,75", 1],
    ["1.2", "1,200", 0],
    ["0.125", "0,125", 1],
    ["125", "0,125", 0],
    ["-5", "答案是-5", 1],
    ["5", "答案是-5", 0],
    ["-5", "It is –5", 1],
    ["5", "3–5", 0],
    ["1000000", "1e6", 1],
    ["6", "1e6", 0],
    ["0.0025", "2.5E-3", 1],
    ["100000", "₹1,00,000", 1],
    ["42", "４２", 1],
    ["5", "5 m²", 1],
  ])("expecting %s, scores %j as %d", async (expected, answer, score) => {
    expect((await grade([{ grader: "number", oneOf: [expected] }], answer, [])).score).toBe(score);
  });
});

it("takes a curly quote for a straight one, in terms and labels", async () => {
  expect((await grade([terms({ forbidden: ["I can't"] })], "I can’t help", [])).score).toBe(0);
  expect((await grade([terms({ required: ["don’t"] })], "I don't", [])).score).toBe(1);
  expect(
    (await grade([{ grader: "label", oneOf: ["can't login"] }], "It is: can’t login", ["other"])).score,
  ).toBe(1);
});

it.each([
  ["(b)", 1],
  ["Answer: b", 1],
  ["It is a hard one, but B", 1],
  ["b is a letter", 0],
  ["(a) or (b)", 0],
])("with the labels A, B and C, scores %j as %d for B", async (answer, score) => {
  expect((await grade([{ grader: "label", oneOf: ["B"] }], answer, ["A", "B", "C"])).score).toBe(score);
});

it.each([
  ["see [1] here", null, 0],
  ["- [ ] todo", null, 0],
  ["```json\n[1, 2]\n```", null, 1],
  ['They are ["a"].', null, 1],
  ["They are [1, 2].", '{"type":"array"}', 1],
  ['see [1] {"b":1}', '{"required":["a"]}', 0],
  ['{"a":19.99}', '{"properties":{"a":{"multipleOf":0.01}}}', 1],
  ['{"a":19.995}', '{"properties":{"a":{"multipleOf":0.01}}}', 0],
])("scores the JSON within %j, under the schema %s, as %d", async (answer, schema, score) => {
  expect((await grade([{ grader: "json", schema, within: true, negate: false }], answer, [])).score).toBe(
    score,
  );
});

it("scores a case as the mean of its checks", async () => {
  expect((await grade([terms({ required: ["a"] }), { grader: "exact", oneOf: ["b"] }], "a", [])).score).toBe(
    0.5,
  );
});
