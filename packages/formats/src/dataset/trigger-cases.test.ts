import { describe, expect, it } from "vitest";
import { jsonl, read, warned } from "../testing/files";

const readJson = (document: unknown) => read(JSON.stringify(document, null, 1));
const labels = (document: unknown) =>
  Object.fromEntries(readJson(document).cases.map(({ input, shouldTrigger }) => [input, shouldTrigger]));

describe("a label", () => {
  const rows = [
    { query: "a", should_trigger: true },
    { query: "b", should_trigger: "maybe" },
  ];

  it.each([
    ["CSV", "query,should_trigger\na,true\nb,maybe", 3],
    ["a column named expect", "query,expect\na,yes\nb,maybe", 3],
    ["JSON", JSON.stringify(rows, null, 1), 6],
    ["JSON Lines", jsonl(...rows), 2],
    ["a named list", `{"should_trigger": ["a"],\n"near_neighbor": [${JSON.stringify(rows[1])}]}`, 2],
  ])("of maybe in %s is a bad row, with its line and value", (_, text, line) => {
    expect(read(text)).toMatchObject({
      kind: "trigger",
      cases: [{ input: "a", shouldTrigger: true }],
      badRows: [{ line, cause: expect.stringContaining("“maybe”") }],
    });
  });

  it("that is empty in every row is a problem, unless the rows have answers", () => {
    expect(read("query,should_trigger\na,\nb,").problem).toMatch(/Line 2: The trigger label is empty/);
    expect(read("query,should_trigger,answer\na,,x")).toMatchObject({ kind: "task", problem: null });
  });

  it("is not read from an expect column of answers, with a warning", () => {
    const reading = read("query,expect\na,Paris\nb,Rome\nc,no");
    expect(reading.kind).toBe("task");
    expect(warned(reading)).toEqual({ "expect-as-answer": [] });
  });

  it.each([
    "query,expect\na,trigger\nb,no",
    "query,expected\na,trigger\nb,no_trigger",
    "query,expected\na,ACTIVATE\nb,NO_ACTIVATE",
    "query,label\na,should-trigger\nb,should not trigger",
    "query,expected_trigger\na,true\nb,false",
    "query,shouldActivate\na,1\nb,0",
  ])("is read from %j", (text) => {
    expect(read(text)).toMatchObject({
      kind: "trigger",
      cases: [{ shouldTrigger: true }, { shouldTrigger: false }],
    });
  });

  it("is taken from a column of answers only with a warning, and never where they are answers", () => {
    expect(warned(read("query,expected\na,trigger\nb,no_trigger"))).toEqual({ "expected-as-trigger": [] });
    for (const text of [
      "query,expected\na,yes\nb,no",
      "query,expected\na,activate\nb,no",
      "query,expected\na,trigger\nb,view",
      "query,expected,grader\na,trigger,label\nb,no_trigger,label",
    ])
      expect(read(text).kind).toBe("task");
  });

  it("may not contradict its list under either name", () => {
    const { badRows } = readJson({ should_trigger: ["a", { text: "b", expect: false }] });
    expect(badRows).toEqual([{ line: 4, cause: expect.stringContaining("contradicts") }]);
  });
});

describe("named lists", () => {
  it.each([
    ["one is a lone text", { should_trigger: ["a"], should_not_trigger: "b", near_neighbor: "" }],
    ["they are in groups", { should_trigger: { direct: ["a"] }, should_not_trigger: { other: ["b"] } }],
    ["a key beside them looks like an input", { task: "x", should_trigger: ["a"], near_neighbor: ["b"] }],
  ])("are read whole when %s", (_, document) => {
    expect(labels(document)).toEqual({ a: true, b: false });
    expect(readJson(document)).toMatchObject({ badRows: [], warnings: [] });
  });

  it.each([
    { skill: "x", positive: ["a"], negative: ["b"] },
    { negative_triggers: ["b"], positive_triggers: ["a"] },
    { triggers: { Positives: [{ prompt: "a" }], Negatives: [{ prompt: "b" }] } },
  ])("may be positive and negative, with a warning: %j", (document) => {
    expect(labels(document)).toEqual({ a: true, b: false });
    expect(readJson(document).warnings.map(({ code }) => code)).toEqual(["polar-lists"]);
  });

  it("are tasks when positive and negative cases have checks", () => {
    const { kind, cases } = readJson({
      positive: [{ prompt: "a", expectations: ["Refunds it"] }],
      negative: [{ prompt: "b", expectations: ["Declines"] }],
    });
    expect({ kind, inputs: cases.map(({ input }) => input) }).toEqual({ kind: "task", inputs: ["a", "b"] });
  });

  it("are not guessed from a positive list alone, or beside a list of cases", () => {
    expect(readJson({ positive: ["a", "b"] }).cases).toEqual([]);
    const cases = [{ input: "c", expected: "d" }];
    expect(readJson({ cases, positive: ["a"], negative: ["b"] }).cases).toMatchObject([{ input: "c" }]);
  });

  it("do not take a group's tags for queries", () => {
    expect(labels({ should_trigger: { queries: ["a"], tags: ["mail"] } })).toEqual({ a: true });
  });

  it("do not take one case's label for a query", () => {
    expect(labels({ query: "a", should_trigger: "no" })).toEqual({ a: false });
    expect(readJson({ query: "a", should_trigger: "maybe" }).problem).toContain("“maybe”");
  });

  it("name the lists of queries that were not read", () => {
    expect(readJson({ should_trigger: ["a"], shouldnt_trigger: ["b"] }).warnings).toEqual([
      { code: "unread-lists", message: expect.stringMatching(/“shouldnt_trigger”.*“should_not_trigger”/) },
    ]);
  });

  it("keep the splits that they are in, but not one wrapper's name", () => {
    const splits = (document: unknown) => readJson(document).cases.map(({ split }) => split);
    const test = { should_trigger: ["b"], should_not_trigger: ["c"] };
    expect(splits({ train: { should_trigger: ["a"] }, test })).toEqual(["train", "sealed", "sealed"]);
    expect(splits({ test })).toEqual([undefined, undefined]);
  });
});
