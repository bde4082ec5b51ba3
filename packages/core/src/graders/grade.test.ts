import { describe, expect, it } from "vitest";

import { grade } from "./grade";
import { expectedNumber } from "./number";

const terms = (lists) => ({
  grader: "terms",
  required: [],
  expected: [],
  oneOf: [],
  forbidden: [],
  ...lists,
});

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
    ["nothing", 0.2 / 1.1],
    ["  ", 0],
  ])("weighs %j", (answer, score) => {
    expect(grade([all], answer, []).score).toBeCloseTo(score, 12);
  });

  it("gives exactly 1 for a full answer, and uses only the weights present", () => {
    expect(grade([all], "verify evidence red, not blue", []).score).toBe(1);
    expect(grade([terms({ required: ["a", "b"] })], "a", []).score).toBe(0.5);
    expect(grade([terms({ forbidden: ["x"] })], "", []).score).toBe(0);
    expect(grade([terms({ oneOf: ["grey", "gray"] })], "Gray", []).score).toBe(1);
  });

  it("names what is missing and what is forbidden", () => {
    expect(grade([all], "verify, skip tests", []).feedback).toBe(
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
  ])("expecting %s, scores %j as %d", (expected, answer, score) => {
    expect(grade([{ grader: "label", oneOf: [expected] }], answer, labels).score).toBe(score);
  });

  it("says what was named", () => {
    expect(grade([{ grader: "label", oneOf: ["good"] }], "refund", labels).feedback).toBe(
      "Expected good. The answer names refund.",
    );
  });
});

it.each([
  [" Paris\n", 1],
  ["paris", 0],
  ["Paris.", 0],
])("exact scores %j as %d", (answer, score) => {
  expect(grade([{ grader: "exact", oneOf: ["Paris"] }], answer, []).score).toBe(score);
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
  ])("reads the expected value %j as %j", (value, number) => {
    expect(expectedNumber(value)).toBe(number);
  });

  it.each([
    ["1200", "First 3, so it costs $1,200.00.", 1],
    ["4", "42", 0],
    ["4", "4, or maybe 5", 0],
    ["4", "It is -4", 0],
    ["4", "pages 3-4", 1],
    ["-4", "It is −$4", 1],
    ["0.5", "about .50", 1],
    ["4", "four", 0],
  ])("expecting %s, scores %j as %d", (expected, answer, score) => {
    expect(grade([{ grader: "number", oneOf: [expected] }], answer, []).score).toBe(score);
  });
});

it("scores a case as the mean of its checks", () => {
  expect(grade([terms({ required: ["a"] }), { grader: "exact", oneOf: ["b"] }], "a", []).score).toBe(0.5);
});
