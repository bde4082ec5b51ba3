import fc from "fast-check";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { read, SAVED_AS, SEEDED, tasks, terms, warned } from "../../../testing/files";
import { readDataset } from "../../read";

const inputs = (text: string) => read(text).cases.map(({ input }) => input);

it.each([
  ["a list", "# Cases\n- input: a\n\n# More\n- input: b\n"],
  ["a named list", "---\nname: set\ndescription: >\n  - not a case\ncases:\n- input: a\n- input: b\n"],
  ["a nested list", "suite:\n  'cases': # all\n    -\n      input: a\n    - { input: b }\n...\n"],
  ["brackets", "cases: [\n  { input: a },\n  { input: b }\n]\n"],
  ["an anchored list", "other: &all\n  - a\n  - b\ncases: *all\n"],
  ["several documents", "%YAML 1.2\n---\nname: x\ninput: a\n---\nname: y\ninput: b\n---\n"],
  ["an indented file", "  - input: a\n  - input: b"],
  ["trigger lists", "should_trigger: a\nshould_not_trigger:\n  - b\n"],
  ["a paste from a web page", "cases:\n\u00A0\u00A0- input:\u00A0a\n  -\u00A0input: b\n"],
  ["a code fence", "```yaml\n- a\n- b\n```\n"],
])("reads %s", (_, text) => {
  expect(read(text)).toMatchObject({
    detected: { format: "yaml" },
    cases: [{ input: "a" }, { input: "b" }],
    badRows: [],
  });
});

it.each(Object.entries(SAVED_AS))("reads CRLF in %s", (_, save) => {
  expect(readDataset(save("- input: |-\r\n    café\r\n    €\r\n")).cases).toMatchObject([
    { input: "café\n€" },
  ]);
});

it("does not take a CSV with colons or a title for YAML", () => {
  expect(inputs("Note: draft\ninput,expected\nQ: one,a\n")).toEqual(["Q: one"]);
  expect(inputs("input\nQ: one\nQ: two\n")).toEqual(["Q: one", "Q: two"]);
});

it("reads a query with an unquoted colon whole, and says so", () => {
  const reading = read("should_trigger:\n- query: a\n- urgent: b\nshould_not_trigger:\n- Question: 1.50\n");
  expect(reading.cases.map(({ input }) => input)).toEqual(["a", "urgent: b", "Question: 1.50"]);
  expect(warned(reading)).toEqual({ "yaml-colon": [3, 5] });
  expect(inputs("- a\n- Note: b\n")).toEqual(["a", "Note: b"]);
  expect(inputs("should_trigger:\n- Query: a\n- Query: b\n")).toEqual(["a", "b"]);
});

it("reads an expectation or a term with an unquoted colon whole", () => {
  const reading = tasks(
    "- input: a\n  must_include:\n  - Total: 5\n  rubric:\n  - Format: a table\n  - text: Short",
  );
  expect(reading.cases[0]?.checks).toEqual([
    terms({ required: ["Total: 5"] }),
    { grader: "judge", expectations: ["Format: a table", "Short"] },
  ]);
  expect(warned(reading)).toEqual({ "yaml-colon": [1] });
});

it.each(["expected: {{answer}}", "expected: {{answer}} or so", "must_include:\n  - total: 5"])(
  "asks for quotes in %j",
  (line) => {
    expect(read(`- input: a\n- input: b\n  ${line}`).badRows).toEqual([
      { line: 2, cause: expect.stringContaining("quotes") },
    ]);
  },
);

it("keeps values as they were typed", () => {
  const texts = [
    "0071",
    "2.50",
    "NA",
    "Yes",
    "no",
    "True",
    "1e3",
    "0x1F",
    "2026-03-04",
    "1:30",
    "12345678901234567890",
  ];
  expect(
    tasks(texts.map((text) => `- input: ${text}\n  must_include: ${text}`).join("\n")).cases,
  ).toMatchObject(texts.map((input) => ({ input, checks: [{ required: [input] }] })));
});

it("lists rows 9 and 140 of 200 when they are broken, and reads the rest", () => {
  const rows = Array.from({ length: 200 }, (_, at) => `  - { input: q${at}, expected: x }`);
  rows[7] = '  - input: "not closed';
  rows[138] = "  - input: Sorts mail: bills first";
  const { cases, badRows } = read(["cases:", ...rows].join("\n"));
  expect(cases).toHaveLength(198);
  expect(badRows).toEqual([
    { line: 9, cause: expect.stringContaining("quote") },
    { line: 140, cause: expect.stringContaining("put quotes around") },
  ]);
});

it("shares anchors between rows, merges, and names an alias that has none", () => {
  const reading = tasks(
    "- &first\n  input: a\n  must_avoid: [x]\n- <<: *first\n  input: b\n- input: *bold\n- &loop [*loop]",
  );
  expect(reading.cases[1]).toMatchObject({ input: "b", checks: [terms({ forbidden: ["x"] })] });
  expect(reading.badRows).toMatchObject([
    { line: 6, cause: expect.stringContaining("“*bold”") },
    { line: 7 },
  ]);
});

it("warns of a text cut at a hash and of a repeated key, and builds nothing from a tag", () => {
  const reading = tasks("- input: Close ticket #88\n  expected: a # a comment\n  expected: !!js/function b");
  expect(reading.cases).toMatchObject([{ input: "Close ticket", checks: [{ expected: ["b"] }] }]);
  expect(warned(reading)).toEqual({ "yaml-comment": [1], "repeated-key": [3] });
});

it("gives the same cases as JSON does, however the library lays the file out", () => {
  const piece = fc.constantFrom(
    "a",
    "b c",
    "\n",
    "\n\n",
    " ",
    "- ",
    ": ",
    "#",
    "---",
    "...",
    '"',
    "'",
    "]",
    "\t",
    "é",
  );
  const text = fc
    .array(piece, { maxLength: 8 })
    .map((pieces) => `${pieces.join("")}.`.padEnd(pieces.length * 3, "\n"));
  const rows = fc.array(fc.record({ input: text, must_include: fc.array(text, { maxLength: 2 }) }), {
    minLength: 1,
    maxLength: 3,
  });
  const layout = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 40),
    collectionStyle: fc.constantFrom("any", "flow"),
    defaultStringType: fc.constantFrom("PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE", "BLOCK_LITERAL"),
    defaultKeyType: fc.constant("PLAIN"),
  });
  const property = fc.property(rows, layout, (cases, options) => {
    const file = { about: "x", suite: { cases }, after: "y" };
    const yaml = stringify(file, options);
    expect(read(yaml, { format: "yaml" }).cases).toEqual(read(JSON.stringify(parse(yaml))).cases);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});
