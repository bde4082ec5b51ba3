import { isRunnable } from "@whetstone/core";
import { describe, expect, it } from "vitest";
import { jsonl, read, roles, tasks, terms, warned } from "../testing/files";

describe("columns", () => {
  it("can be mapped, giving the same 20 cases from each format", () => {
    const rows = Array.from({ length: 20 }, (_, at) => ({
      ask: `Question ${at}`,
      gold: at % 2 ? "bill" : "card",
    }));
    const csv = `ask,gold\n${rows.map(({ ask, gold }) => `${ask},${gold}`).join("\n")}`;
    for (const text of [csv, JSON.stringify(rows), jsonl(...rows)]) {
      const unmapped = read(text);
      expect(unmapped).toMatchObject({ cases: [], badRows: [], rowCount: 20 });
      expect(unmapped.problem).toContain("“ask”, “gold”");
      expect(unmapped.rows[0]).toMatchObject({ caseId: null, cells: ["Question 0", "card"] });
      expect(read(text, { mapping: { ask: "input", gold: "expected" } }).cases).toEqual(
        rows.map(({ ask, gold }, at) => ({
          id: `${at + 1}`,
          input: ask,
          label: gold,
          checks: [{ grader: "label", oneOf: [gold] }],
        })),
      );
    }
  });

  it.each([
    ["text,expected,category", { expected: "expected", category: "tag" }],
    ["text,label,category", { label: "expected", category: "tag" }],
    ["text,label,must_avoid", { label: "expected" }],
    ["text,required_terms,category", { category: "tag" }],
    ["text,answer,expected", { answer: "ignore", expected: "expected" }],
    ["task,prompt,expected", { task: "ignore", prompt: "input" }],
    ["instruction,input,expect", { instruction: "input", input: "input", expect: "expected" }],
  ])("settles the roles of %s", (header, expected) => {
    expect(roles(read(`${header}\none,two,three`))).toMatchObject(expected);
  });

  it("makes way for a mapped column, and reads the same under its own roles", () => {
    const text = "text,category,ask,gold\na,b,c,d";
    const reading = read(text, { mapping: { ask: "input", gold: "expected", gone: "id" } });
    expect(reading.cases).toEqual([
      { id: "1", input: "c", tags: ["b"], checks: [terms({ expected: ["d"] })] },
    ]);
    expect(warned(reading)).toEqual({ "absent-columns": [], "rival-column": [], "column-as-tag": [] });
    expect(read(text, { mapping: roles(reading) }).cases).toEqual(reading.cases);
  });

  it("lets rows use different names, and joins several inputs", () => {
    expect(read(jsonl({ prompt: "a" }, { query: "b" })).cases).toMatchObject([
      { input: "a" },
      { input: "b" },
    ]);
    expect(read(jsonl({ instruction: "Add", input: "1 2" })).cases).toMatchObject([{ input: "Add\n\n1 2" }]);
    expect(read(jsonl({ vars: { from: "a", to: "b" } })).cases).toMatchObject([
      { input: "from: a\n\nto: b" },
    ]);
  });
});

describe("a row", () => {
  it("keeps its texts exactly", () => {
    const texts = ["0071", "2.50", "NA", "café", " x ", "=1+1", "y".repeat(300_000)];
    const reading = tasks(`input,required_terms\n${texts.map((text) => `${text},${text}`).join("\n")}`);
    expect(reading.cases).toMatchObject(
      texts.map((input) => ({ input, checks: [{ required: [input.trim()] }] })),
    );
    expect(reading.rows.at(-1)?.cells[0]).toHaveLength(301);
  });

  it("takes the last user message as its input", () => {
    const context = [
      { role: "system", content: "Be brief" },
      { role: "user", content: "Hi" },
      { role: "assistant", content: "Hello" },
    ];
    const messages = [
      ...context,
      { role: "user", content: "Why?" },
      { role: "assistant", content: "Because" },
    ];
    const csv = `messages,ideal\n"${JSON.stringify(messages).replaceAll('"', '""')}",x`;
    for (const reading of [read(jsonl({ input: messages, ideal: "x" })), read(csv)]) {
      expect(reading.cases).toMatchObject([{ input: "Why?", context }]);
      expect(warned(reading)).toHaveProperty("trailing-messages");
    }
  });

  it("from DevCouncil gets a neutral request when it asks nothing", () => {
    const reading = tasks(
      jsonl({ observed_failure: "o", desired_behavior: "d", must_include: ["t"] }, { must_avoid: "u" }),
    );
    expect(reading.cases[0]).toMatchObject({
      observedFailure: "o",
      desiredBehavior: "d",
      input: expect.stringContaining("Do the task"),
    });
    expect(reading.cases.map(isRunnable)).toEqual([true, true]);
    expect(warned(reading)).toEqual({ "neutral-input": [1, 2] });
  });

  it("gets no neutral request when its input is blank or has an unknown name", () => {
    expect(read("input,must_include\na,t\n,t").badRows).toMatchObject([{ line: 3 }]);
    expect(read("ask,must_include\na,t").problem).toContain("No column is the input");
  });

  it("has a known split, or is bad", () => {
    const reading = read("input,split\na,Train\nb,dev.\nc,TEST\nd,\ne,later");
    expect(reading.cases.map(({ split }) => split)).toEqual(["train", "validation", "sealed", undefined]);
    expect(reading.badRows).toEqual([{ line: 6, cause: expect.stringContaining("“later”") }]);
    expect(reading.rows.at(-1)?.caseId).toBeNull();
  });

  it.each([
    ["a", "b", ["a", "b"], {}],
    ["a", "a", ["1", "2"], { "repeated-ids": [2, 3] }],
    ["a", "", ["1", "2"], { "missing-ids": [3] }],
    ["a".repeat(201), "b", ["1", "2"], { "long-ids": [2] }],
  ])("keeps its id only if all are usable (%#)", (first, second, ids, warnings) => {
    const reading = read(`id,input,expected\n${first},q,x\n${second},r,y`);
    expect([reading.cases.map(({ id }) => id), warned(reading)]).toEqual([ids, warnings]);
  });

  it("is kept and flagged when its input repeats", () => {
    const reading = read("input,expected,split\nA b,x,train\na  B,y,test\nc,z,\nc,z,train");
    expect(reading.cases).toHaveLength(4);
    expect(warned(reading)).toEqual({
      "conflicting-expected": [2, 3],
      "conflicting-splits": [2, 3],
      duplicates: [4, 5],
    });
  });
});

describe("a trigger set", () => {
  it("reads FALSE as false, refuses maybe, and flags opposite labels", () => {
    const reading = read("query,Should Trigger\na,FALSE\nb,yes\nc,0\nd,maybe\ne,\na,WAHR");
    expect(reading).toMatchObject({
      kind: "trigger",
      cases: [false, true, false, true].map((shouldTrigger) => ({ shouldTrigger })),
      badRows: [{ line: 5, cause: expect.stringContaining("“maybe”") }, { line: 6 }],
    });
    expect(warned(reading)).toEqual({ "conflicting-expected": [2, 7] });
  });

  it("reads named lists of strings or objects", () => {
    const lists = {
      should_trigger: ["a", { text: "x", should_trigger: false }],
      should_not_trigger_prompts: [{ prompt: "b" }],
      near_neighbor: ["c"],
    };
    expect(read(JSON.stringify(lists))).toMatchObject({
      cases: [
        { input: "a", shouldTrigger: true },
        { input: "b", shouldTrigger: false },
        { input: "c", shouldTrigger: false },
      ],
      badRows: [{ cause: expect.stringContaining("contradicts") }],
    });
  });

  it("is not made by an empty label column", () => {
    expect(read("input,expected,should_trigger\na,x,").kind).toBe("task");
  });
});

it.each([
  ["nothing", " \n", /empty/],
  ["a header alone", "input,expected\n", /no cases/],
  ["an empty list", '{"cases": []}', /no cases/],
  ["JSON that is broken from the start", "{cases: []}", /Line 1.*key in double quotes/],
  ["a workbook that is cut short", "PK\x03\x04\x14\0", /workbook is damaged/],
  ["a web page", "<!DOCTYPE html>\n<p>Sign in</p>", /HTML/],
  ["a skill", "---\nname: a\n---\n# A", /skill/],
  ["a Git LFS pointer", "version https://git-lfs.github.com/spec/v1\nsize 1\n", /git lfs pull/],
])("refuses %s", (_, text, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringMatching(message) }),
  );
});
