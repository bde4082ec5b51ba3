import { isRunnable } from "@whetstone/core";
import { describe, expect, it } from "vitest";
import type { ReadOptions } from "../dataset-types";
import { jsonl, tasks, terms, warned } from "../testing/files";

const expecting = (values: unknown[], options?: ReadOptions) =>
  tasks(jsonl(...values.map((ideal, at) => ({ input: `q${at}`, ideal }))), options);
const one = (row: object, options?: ReadOptions) => tasks(jsonl({ input: "q", ...row }), options);

describe("the grader of expected values", () => {
  it("is number for a number or a worked answer, but not for a code", () => {
    const { cases, grader } = expecting([0, "1,200.50", "6 * 7\n#### 42", "0071"]);
    expect(grader).toBe("number");
    expect(cases.flatMap(({ checks }) => checks)).toEqual([
      ...["0", "1200.5", "42"].map((value) => ({ grader: "number", oneOf: [value] })),
      terms({ expected: ["0071"] }),
    ]);
  });

  it("is label for 2 to 200 one-line values with 2 cases each", () => {
    const repeated = (distinct: number, count: number) =>
      expecting(Array.from({ length: count }, (_, at) => `label_${at % distinct}`)).grader;
    expect([repeated(2, 4), repeated(200, 400)]).toEqual(["label", "label"]);
    expect([repeated(1, 4), repeated(2, 3), repeated(201, 402)]).toEqual(["terms", "terms", "terms"]);
    expect(expecting(["a\nb", "a\nb", "c\nd", "c\nd"]).grader).toBe("terms");
  });

  it("sets a case's label only under the label grader", () => {
    expect(expecting([true, false, true, false]).cases[1]).toMatchObject({
      label: "false",
      checks: [{ grader: "label" }],
    });
    expect(expecting(["a", "b", "a", "b"], { grader: "exact" }).cases[0]).toEqual({
      id: "1",
      input: "q0",
      checks: [{ grader: "exact", oneOf: ["a"] }],
    });
  });

  it("gives a label one spelling, and says so", () => {
    const reading = expecting(["YES", "yes", "yes", "ｙｅｓ", "yes.", "no"]);
    expect(reading.cases.map(({ label }) => label)).toEqual(["yes", "yes", "yes", "yes", "yes", "no"]);
    expect(warned(reading)).toEqual({ "label-spelling": [1, 4, 5] });
  });

  it("leaves out a value that the chosen grader cannot take", () => {
    expect(expecting(["5", "five"], { grader: "number" }).cases.map(isRunnable)).toEqual([true, false]);
    expect(expecting(["6 * 7\n#### 42"], { grader: "exact" }).cases[0]?.checks).toEqual([
      { grader: "exact", oneOf: ["42"] },
    ]);
  });

  it("writes out a spreadsheet's exponent, but not a code's", () => {
    const reading = tasks("input,expected\na,1.2345E+03\nb,-1e-05\nc,12E3\nd,7E+00");
    expect(reading.cases.flatMap(({ checks }) => checks)).toEqual([
      { grader: "number", oneOf: ["1234.5"] },
      { grader: "number", oneOf: ["-0.00001"] },
      terms({ expected: ["12E3"] }),
      { grader: "number", oneOf: ["7"] },
    ]);
    expect(warned(reading)).toEqual({ exponent: [2, 3, 5], "text-among-numbers": [4] });
  });

  it.each(["(12)", "12-", "２．５", "n/a", "about 3"])("warns that %s among numbers is text", (value) => {
    const reading = expecting([1, value, 2]);
    expect(reading.cases[1]?.checks).toEqual([terms({ expected: [value] })]);
    expect(warned(reading)).toEqual({ "text-among-numbers": [2] });
  });

  it("warns of a spreadsheet's error in any cell", () => {
    expect(warned(tasks("input,expected\n#NAME?,a\nb,#N/A\nc,#1"))).toEqual({ "spreadsheet-error": [2, 3] });
  });

  it("reads decimal commas only where the file agrees on them", () => {
    const german = tasks("input;expected\na;2,5\nb;1.234\nc;1.234,5");
    expect(german.cases.map(({ checks }) => checks[0]?.oneOf)).toEqual([["2.5"], ["1234"], ["1234.5"]]);
    expect(warned(german)).toEqual({ "decimal-comma": [2, 3, 4] });
    expect(warned(tasks("input;expected\na;1,234\nb;7"))).toEqual({ "ambiguous-number": [2] });
    expect(warned(tasks('input,expected\na,"2,5"\nb,7'))).toEqual({ "number-as-text": [2] });
    expect(warned(tasks('input,expected\na,"1,234"\nb,2.5'))).toEqual({});
  });
});

describe("lists", () => {
  it("keeps a phrase whole and joins lists under several names", () => {
    const row = {
      required_terms: "red, not blue",
      must_include: ["a", "b"],
      must_avoid: "c",
      forbidden_terms: ["d"],
    };
    expect(one(row).cases[0]?.checks).toEqual([
      terms({ required: ["red, not blue", "a", "b"], forbidden: ["c", "d"] }),
    ]);
  });

  it("wants any one of ideal, and all of expected", () => {
    expect(one({ ideal: ["a", "b"] }).cases[0]?.checks).toEqual([terms({ oneOf: ["a", "b"] })]);
    expect(one({ expected: ["a", "b"], expected_substrings: 7 }).cases[0]?.checks).toEqual([
      terms({ expected: ["a", "b", "7"] }),
    ]);
  });

  it("reads a list written in a CSV cell, except as an expected answer", () => {
    const reading = tasks(`input,required_terms,must_avoid,expected\nq,"[""a, b"", ""c""]",['d'],"[""e""]"`);
    expect(reading.cases[0]?.checks).toEqual([
      terms({ required: ["a, b", "c"], forbidden: ["d"], expected: ['["e"]'] }),
    ]);
    expect(warned(reading)).toEqual({ "list-in-cell": [2] });
  });

  it("warns of checks that answers will hardly pass", () => {
    expect(warned(one({ required_terms: "No refund", forbidden_terms: "refund" }))).toEqual({
      "contradictory-terms": [1],
    });
    expect(warned(one({ answer: "word ".repeat(30) }))).toEqual({ "long-expected": [1] });
  });
});

describe("a check that cannot be graded", () => {
  it.each([
    [{ expectations: ["Is polite"] }, /judge/],
    [{ ground_truth: "Paris" }, /judge/],
    [{ expected_output: "A report", files: [] }, /judge/],
    [{ expected_output: "A polite reply that names the refund and its date" }, /judge/],
    [{ rubric: "Is polite", category: "tone", label: "easy" }, /judge/],
    [{ assert: [{ type: "contains", value: "a" }] }, /promptfoo/],
    [{ __expected2: "contains: a" }, /promptfoo/],
    [{ __expected: "fn:process.exit(1)" }, /code/],
    [{ assert: [{ type: "python", value: "1" }] }, /code/],
    [{ expected: { city: "Paris" } }, /objects/],
    [{ expected: " " }, /no expected value/],
  ])("leaves %j unsupported", (row, reason) => {
    const reading = one(row);
    expect(reading.cases).toMatchObject([{ checks: [], unsupported: expect.stringMatching(reason) }]);
    expect(warned(reading).unsupported).toEqual([1]);
  });

  it("knows skill-creator's short prose by its wrapper, whatever grader is chosen", () => {
    const text = '{"evals": [{"prompt": "q", "expected_output": "A chart"}]}';
    expect(tasks(text, { grader: "terms" }).cases.map(isRunnable)).toEqual([false]);
    expect(tasks(text, { mapping: { expected_output: "expected" } }).cases.map(isRunnable)).toEqual([true]);
    expect(one({ expected_output: "Paris" }).cases.map(isRunnable)).toEqual([true]);
  });

  it("does not take an assertion for text when its column is mapped to expected", () => {
    const { cases } = tasks("input,__expected\na,Paris\nb,icontains:paris\nc,is-json", {
      mapping: { __expected: "expected" },
    });
    expect(cases.map(isRunnable)).toEqual([true, false, false]);
  });

  it("warns when only part of a case is graded", () => {
    const reading = one({ required_terms: ["a"], expectations: ["Is polite"] });
    expect(reading.cases.map(isRunnable)).toEqual([true]);
    expect(warned(reading)).toEqual({ "partly-graded": [1] });
  });

  it("does not run a case without the files that it needs", () => {
    const image = [{ role: "user", content: [{ type: "text", text: "What is it?" }, { type: "image_url" }] }];
    for (const row of [{ files: ["a.csv"] }, { input: "file://a.txt" }, { input: image }]) {
      expect(one({ expected: "x", ...row }).cases[0]?.unsupported).toMatch(/attached files/);
    }
  });
});
