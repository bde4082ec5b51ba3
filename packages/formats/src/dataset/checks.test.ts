import { isRunnable } from "@whetstone/core";
import { describe, expect, it } from "vitest";
import type { ReadOptions } from "../dataset-types";
import { jsonl, tasks, terms, warned } from "../testing/files";

const expecting = (values: unknown[], options?: ReadOptions) =>
  tasks(jsonl(...values.map((ideal, at) => ({ input: `q${at}`, ideal }))), options);
const one = (row: object, options?: ReadOptions) => tasks(jsonl({ input: "q", ...row }), options);
const checksOf = ({ cases }: ReturnType<typeof tasks>) => cases.flatMap(({ checks }) => checks);
const numbers = (...values: string[]) => values.map((value) => ({ grader: "number", oneOf: [value] }));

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

  it("is label for a few numbers among words, but not for numbers alone or with a stray word", () => {
    const graders = (values: unknown[]) => [
      ...new Set(checksOf(expecting(values)).map(({ grader }) => grader)),
    ];
    const twice = (...values: unknown[]) => [...values, ...values];
    expect(graders(twice("none", 1, "2", "3+"))).toEqual(["label"]);
    expect(graders(twice(1, 2, 3))).toEqual(["number"]);
    expect(graders([...twice(1, 1, 2, 3), "n/a"])[0]).toBe("number");
    expect(graders(twice(...Array(12).keys(), "n/a"))[0]).toBe("number");
    expect(warned(expecting(twice("none", 1, 2)))).toEqual({ "number-as-label": [2, 3, 5, 6] });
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

  it("is number for full-width digits", () => {
    const reading = expecting([1, "２．５", 2]);
    expect(checksOf(reading)).toEqual(numbers("1", "2.5", "2"));
    expect(warned(reading)).toEqual({});
  });

  it.each(["(12)", "12-", "n/a", "about 3"])("warns that %s among numbers is text", (value) => {
    const reading = expecting([1, value, 2]);
    expect(reading.cases[1]?.checks).toEqual([terms({ expected: [value] })]);
    expect(warned(reading)).toEqual({ "text-among-numbers": [2] });
  });

  it("is number for an amount of money or a percentage", () => {
    const amounts = expecting(["$12", "15%", "$1,200", "-£ 3.50", "$-4", "1,234.50 €", "2.5 %"]);
    expect(checksOf(amounts)).toEqual(numbers("12", "15", "1200", "-3.5", "-4", "1234.5", "2.5"));
    expect(checksOf(tasks("input;expected\na;12,50 €\nb;1.200 €\nc;2,5%"))).toEqual(
      numbers("12.5", "1200", "2.5"),
    );
    expect(warned(expecting(["1.200 €"]))).toEqual({ "ambiguous-number": [1] });
    expect(checksOf(expecting(["$12 a month", "$5%", "10-15%", "$"])).map(({ grader }) => grader)).toEqual(
      Array(4).fill("terms"),
    );
    expect(checksOf(expecting(["$12"], { grader: "exact" }))).toEqual([{ grader: "exact", oneOf: ["$12"] }]);
  });

  it("takes no leading zero for a group of thousands", () => {
    expect(checksOf(tasks("input;expected\na;0,125\nb;-0,250\nc;2,75"))).toEqual(
      numbers("0.125", "-0.25", "2.75"),
    );
  });

  it("reads decimal commas only where the file agrees on them", () => {
    const german = tasks("input;expected\na;2,5\nb;1.234\nc;1.234,5");
    expect(german.cases.map(({ checks }) => checks[0])).toMatchObject(
      ["2.5", "1234", "1234.5"].map((value) => ({ oneOf: [value] })),
    );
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
      terms({ required: ["red, not blue", "a", "b"], forbidden: ["d", "c"] }),
    ]);
  });

  it.each(["must_include", "must_avoid", "expected_substrings"])(
    "warns that lines under %s are one term",
    (name) => {
      const reading = tasks(`input,${name}\na,"red\nblue"\nb,"[""red"",\n""blue""]"`);
      expect(Object.values(checksOf(reading)[0] ?? {})).toContainEqual(["red\nblue"]);
      expect(warned(reading)["multiline-term"]).toEqual([2]);
    },
  );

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

const judge = (...expectations: string[]) => ({ grader: "judge", expectations });
const contains = (values: string[], parts = {}) => ({
  grader: "contains",
  values,
  mode: "all",
  ignoreCase: false,
  negate: false,
  ...parts,
});

describe("what is written for a judge", () => {
  it.each([
    [{ expectations: ["Is polite", "Is brief"], assertions: "Is polite" }, ["Is polite", "Is brief"]],
    [{ ground_truth: "Paris", expected_behavior: ["Cites a map"] }, ["Cites a map", "Paris"]],
    [{ expected_output: "A report", files: [] }, ["A report"]],
    [{ expectations: ["Is brief"], expected_output: "A report" }, ["A report", "Is brief"]],
    [
      { expected_output: "A polite reply that names the refund and its date" },
      ["A polite reply that names the refund and its date"],
    ],
    [{ rubric: "Is polite, and brief", category: "tone", label: "easy" }, ["Is polite, and brief"]],
    [
      {
        assertions: [
          { text: "Asks first", grader: "llm" },
          { name: "a", description: "Ends well" },
        ],
      },
      ["Asks first", "Ends well"],
    ],
    [{ assertions: [{ type: "regex", pattern: "(?!a", text: "Has no a" }] }, ["Has no a"]],
  ])("is one check in %j", (row, expectations) => {
    expect(one(row).cases[0]?.checks).toEqual([judge(...expectations)]);
  });

  it("knows skill-creator's short prose by its wrapper, whatever grader is chosen", () => {
    const text = '{"evals": [{"prompt": "q", "expected_output": "A chart"}]}';
    expect(tasks(text, { grader: "terms" }).cases[0]?.checks).toEqual([judge("A chart")]);
    expect(tasks(text, { mapping: { expected_output: "expected" } }).grader).toBe("terms");
    expect(one({ expected_output: "Paris" }).grader).toBe("terms");
  });

  it("needs no judge where an object says what text to find", () => {
    const assertions = [
      { type: "contains_phrase", phrase: "Refund", text: "Names it" },
      { type: "not_contains_pattern", pattern: "so+rry" },
      { type: "output_not_contains", values: ["a", "b"] },
    ];
    expect(one({ assertions }).cases[0]?.checks).toEqual([
      contains(["Refund"], { ignoreCase: true }),
      { grader: "regex", pattern: "so+rry", negate: true },
      contains(["a", "b"], { ignoreCase: true, mode: "any", negate: true }),
    ]);
  });

  const swears = judge("This is not true of the answer: Swears");
  const sorry = contains(["sorry"], { ignoreCase: true, negate: true });
  it.each([
    [{ text: "Swears", negate: true }, swears],
    [{ text: "Swears", expected: false }, swears],
    [{ type: "must_not", text: "Swears" }, swears],
    [{ type: "negative", description: "Swears" }, swears],
    [{ type: "negative", description: "Does not swear" }, judge("Does not swear")],
    [{ type: "no_guessing", text: "Cites", negate: false }, judge("Cites")],
    [{ type: "contains", value: "sorry", negate: true }, sorry],
    [{ type: "contains", value: "sorry", expected: false }, sorry],
    [{ type: "must_not_contain", value: "sorry" }, sorry],
    [
      { type: "equals", value: "a.", ignore_case: true },
      { grader: "regex", pattern: "(?i)^\\s*a\\.\\s*$", negate: false },
    ],
    [{ type: "contains", value: "a", ignoreCase: false }, contains(["a"])],
    [
      { type: "equals", expected: false },
      { grader: "exact", oneOf: ["false"] },
    ],
    [
      { type: "regex", pattern: "a", flags: "gi" },
      { grader: "regex", pattern: "(?i)a", negate: false },
    ],
    [
      { type: "regex", pattern: "a", case_sensitive: false },
      { grader: "regex", pattern: "(?i)a", negate: false },
    ],
  ])("keeps the sense of %j", (assertion, check) => {
    expect(checksOf(one({ assertions: [assertion] }))).toEqual([check]);
  });

  it.each([
    ["contains", contains(["a", "b"], { mode: "any" })],
    ["regex", { grader: "regex", pattern: "(?:a)|(?:b)", negate: false }],
    ["judge", judge("The answer agrees with one of these expected answers: a | b")],
  ] as const)("gives expected values to %s when it is chosen", (grader, check) => {
    expect(expecting([["a", "b"]], { grader })).toMatchObject({ grader, cases: [{ checks: [check] }] });
  });
});

describe("a promptfoo assertion", () => {
  it.each([
    ["Paris", { grader: "exact", oneOf: ["Paris"] }],
    ["Note: late", { grader: "exact", oneOf: ["Note: late"] }],
    ["cost", { grader: "exact", oneOf: ["cost"] }],
    ["not-equals:no", { grader: "exact", oneOf: ["no"], negate: true }],
    ["contains: red, not blue", contains(["red, not blue"])],
    ["not-icontains:Sorry", contains(["Sorry"], { ignoreCase: true, negate: true })],
    ["contains-any: a, b", contains(["a", "b"], { mode: "any" })],
    ["regex:^\\d{2}:\\d+", { grader: "regex", pattern: "^\\d{2}:\\d+", negate: false }],
    ["starts-with:1.", { grader: "regex", pattern: "^\\s*1\\.", negate: false }],
    ["is-json", { grader: "json", schema: null, within: false }],
    ["grade:Is about {{ input }}", judge("Is about q")],
    ["factuality:It rains", judge("The answer agrees with these facts: It rains")],
  ])("in the cell %s is a check", (cell, check) => {
    expect(one({ __expected1: cell }).cases[0]?.checks).toEqual([check]);
  });

  it("takes a list, a schema, an object and a set", () => {
    const assert = [
      { type: "icontains-all", value: ["a, b", 5] },
      { type: "contains-json", value: { required: ["a"] } },
      {
        type: "assert-set",
        assert: [
          { type: "equals", value: { a: 1 } },
          { type: "llm-rubric", value: "Is kind\n" },
        ],
      },
    ];
    expect(one({ assert }).cases[0]?.checks).toEqual([
      contains(["a, b", "5"], { ignoreCase: true }),
      { grader: "json", schema: '{"required": ["a"]}', within: true },
      { grader: "json", schema: '{"const": {"a": 1}}', within: false, weight: 0.5 },
      { ...judge("Is kind"), weight: 0.5 },
    ]);
  });

  it("is not taken for text when its column is mapped to expected", () => {
    const { cases } = tasks("input,__expected\na,Paris\nb,icontains:paris", {
      mapping: { __expected: "expected" },
    });
    expect(cases.map(({ checks }) => checks[0]?.grader)).toEqual(["terms", "contains"]);
  });
});

describe("a check that cannot be graded", () => {
  it.each([
    [{ assert: [{ type: "similar", value: "a" }] }, /promptfoo's “similar”/],
    [{ __expected2: "levenshtein(3): a" }, /promptfoo's “levenshtein”/],
    [{ __expected: "file://check.py" }, /code/],
    [{ __expected: "regex:(?=a" }, /cannot be used/],
    [{ __expected: "contains:{{missing}}" }, /variable that the test lacks/],
    [{ assert: [{ type: "contains", value: "{{ input | title }}" }] }, /templates with logic/],
    [{ assert: [{ type: "contains", value: "a", transform: "output.x" }] }, /code/],
    [{ assert: [{ type: "contains", value: "a" }], options: { transform: "output.x" } }, /code/],
    [{ assert: [{ type: "is-json", value: "file://schema.json" }] }, /another file/],
    [{ assertions: [{ type: "file_size", path: "a", description: "Writes it" }] }, /on files/],
    [{ assertions: [{ type: "max_words", value: 3 }] }, /“max_words”/],
    [{ assertions: [{ type: "not_contains", value: "a", negate: true }] }, /negated twice/],
    [{ assertions: [{ type: "must_not", text: "Says it does not know" }] }, /negated twice/],
    [{ assertions: [{ type: "regex", pattern: "a", flags: "x" }] }, /flags/],
    [{ assert: [{ type: "contains", value: "a", negate: true }] }, /“not-”/],
    [{ __expected: "fn:context.providerResponse.cost < 1" }, /context.providerResponse/],
    [{ assert: [{ type: "ruby", value: "1" }] }, /code/],
    [{ expected: " " }, /no expected value/],
  ])("leaves %j unsupported", (row, reason) => {
    const reading = one(row);
    expect(reading.cases).toMatchObject([{ checks: [], unsupported: expect.stringMatching(reason) }]);
    expect(warned(reading).unsupported).toEqual([1]);
  });

  it("does not run a case without the files that it needs", () => {
    const image = [{ role: "user", content: [{ type: "text", text: "What is it?" }, { type: "image_url" }] }];
    for (const row of [{ files: ["a.csv"] }, { input: "file://a.txt" }, { input: image }]) {
      expect(one({ expected: "x", ...row }).cases[0]?.unsupported).toMatch(/attached files/);
    }
  });
});
