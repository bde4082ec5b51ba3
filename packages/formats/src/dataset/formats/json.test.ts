import fc from "fast-check";
import { expect, it } from "vitest";

import { jsonl, read, SEEDED, tasks, terms, warned } from "../../testing/files";
import { textOf } from "../value";
import { Warnings } from "../warnings";
import { JsonScanner } from "./json-scanner";

const ROWS = [
  { input: "a", expected: "x" },
  { input: "b", expected: "y" },
];
const [A, B] = ROWS.map((row) => JSON.stringify(row));

it.each([
  ["json", JSON.stringify(ROWS)],
  ...["evals", "queries", "eval_queries", "cases", "examples", "dataset", "tests", "data"].map((name) => [
    "json",
    JSON.stringify({ version: 1, keywords: ["k"], [name]: ROWS }, null, 2),
  ]),
  ["json", JSON.stringify({ suite: { cases: ROWS } })],
  ["json", `{"cases": [${A}], "examples": [${B}]}`],
  ["json", `{"cases": [\n${A},\n${B}\n]}`],
  ["json", `{"cases": [${A},\n${B}]}`],
  ["json", `// cases\n[${A}, /* more */ ${B},]`],
  ["jsonl", `\n${A}\r\n\r\n${B}\r\n`],
  ["jsonl", `${A},\n${B},`],
  ["jsonl", `\uFEFF${A}\n\uFEFF${B}`],
  ["jsonl", ROWS.map((row) => JSON.stringify(row, null, 2)).join("\n")],
])("reads %s layout %#", (format, text) => {
  const reading = read(text);
  expect(reading).toMatchObject({ detected: { format }, badRows: [], warnings: [] });
  expect(reading.cases).toEqual(read("input,expected\na,x\nb,y").cases);
});

it("reads a lone object as one case", () => {
  expect(tasks('{"input": "a", "examples": ["e"], "expected": "x"}').cases).toMatchObject([{ input: "a" }]);
  expect(() => read('{\n "input": "a",\n "tags": [\n  oops\n ]\n}')).toThrow(/line 4/);
});

it("takes splits from the names of lists, and names lists that it leaves", () => {
  const reading = read(`{"train": [${A}], "test": [${B}], "drafts": [${A}]}`);
  expect(reading.cases.map(({ split }) => split)).toEqual(["train", "sealed"]);
  expect(reading.warnings).toMatchObject([{ message: expect.stringContaining("“drafts”") }]);
});

const BREAKS = [
  '{"input": "open',
  '{"input": "a" "expected": "x"}',
  '{"input": [',
  "{'input': 'a'}",
  '{"input": "\\q"}',
  '{"input": "\\q\t"}',
  '{"input": 1.}',
];

it.each(BREAKS)("lists rows 9 and 140 of 200 when they are %s", (broken) => {
  const rows = Array.from({ length: 200 }, (_, at) =>
    at === 8 || at === 139 ? broken : `{"input": "row ${at + 1}"}`,
  );
  for (const [text, first] of [
    [rows.join("\n"), 1],
    [`[\n  ${rows.join(",\n  ")}\n]`, 2],
    [`{"cases": [\n${rows.join(",\n")}\n]}`, 2],
  ] as const) {
    const { badRows, cases } = read(text);
    expect(badRows).toEqual(
      [8, 139].map((at) => ({ line: at + first, cause: expect.stringContaining("Broken JSON") })),
    );
    expect(cases).toHaveLength(198);
    expect(cases.every(({ id, input }) => input === `row ${id}`)).toBe(true);
  }
});

it("does not let a comment that is never closed hide the lines below it", () => {
  expect(read(`${A}\n/* note\n${B}`)).toMatchObject({ cases: [{}, { input: "b" }], badRows: [{ line: 2 }] });
});

it("goes on after a broken row of several lines", () => {
  const text = JSON.stringify([...ROWS, { input: "c" }], null, 2).replace('"y"', "y");
  const { badRows, cases } = read(text);
  expect(badRows).toEqual([{ line: 6, cause: expect.stringMatching(/at line 8.*runs to line 9/) }]);
  expect(cases.map(({ input }) => input)).toEqual(["a", "c"]);
});

it("previews a file that is cut short, and says so", () => {
  for (const text of [`{"cases": [${A}, {"inp`, `[${A}`, `[${A}] [${B}]`]) {
    expect(read(text)).toMatchObject({
      cases: [{ input: "a" }],
      badRows: [{ cause: expect.stringContaining("could not be read") }],
    });
  }
});

it("keeps every digit of numbers and ids", () => {
  const text =
    '{"id": 12345678901234567891, "input": 1.10, "expected": 12345678901234567891, "must_include": [2.50]}';
  expect(tasks(text).cases).toEqual([
    {
      id: "12345678901234567891",
      input: "1.10",
      checks: [{ grader: "number", oneOf: ["12345678901234567891"] }, terms({ required: ["2.50"] })],
    },
  ]);
});

it.each([
  ["1e-05", "0.00001"],
  ["-1.25E+1", "-12.5"],
  ["0.5e3", "500"],
  ["0", "0"],
])("expects the number %s as %s", (written, value) => {
  expect(tasks(`{"input": "a", "expected": ${written}}`).cases[0]?.checks).toEqual([
    { grader: "number", oneOf: [value] },
  ]);
});

it("reads a text with a pasted tab or colour code", () => {
  expect(read('[{"input": "a\tb\\n\x1B[0m"}]').cases).toMatchObject([{ input: "a\tb\n\x1B[0m" }]);
});

it("treats __proto__ and constructor as ordinary names", () => {
  const mapping = JSON.parse('{"__proto__": "input"}');
  for (const text of ['[{"__proto__": "a", "constructor": "b"}]', "__proto__,constructor\na,b"]) {
    expect(read(text, { mapping })).toMatchObject({
      columns: [{ role: "input" }, { name: "constructor", role: "ignore" }],
      cases: [{ input: "a" }],
    });
  }
  expect(read('[{"__proto__": {"input": "a"}}]').cases).toEqual([]);
});

it("warns of a repeated key and of characters that cannot be stored", () => {
  const reading = read(
    `{"input": "a", "input": "b", "expected": "x"}\n${jsonl({ input: "c\0\uD800", expected: "x" })}`,
  );
  expect(reading.cases.map(({ input }) => input)).toEqual(["b", "c\uFFFD\uFFFD"]);
  expect(warned(reading)).toEqual({ "repeated-key": [1], "unstorable-characters": [2] });
});

it("reads valid JSON as JSON.parse does", () => {
  const property = fc.property(fc.json({ stringUnit: "grapheme", maxDepth: 4 }), (text) => {
    fc.pre(!text.includes("\\u0000"));
    const value = new JsonScanner(`[${text}]`, new Warnings()).value(0);
    expect(JSON.parse(textOf(value))).toEqual([JSON.parse(text)]);
  });
  fc.assert(property, SEEDED);
});
