import { type Case, type Check, storable, type TaskCase } from "@whetstone/core";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, it } from "vitest";
import { read, SAVED_AS, SEEDED, terms } from "../testing/files";
import { readDataset } from "./read";
import { writeDataset } from "./write";

const AWKWARD = [
  ...[
    "=1+1",
    "+1",
    "-5",
    "@me",
    "\t",
    "\r",
    "\r\n",
    "\n",
    " ",
    "'",
    "'=",
    '\'"x"',
    '"',
    ",",
    ";",
    "|",
    "＝",
    "\x1B",
    "\x85",
  ],
  ...[
    "0071",
    "2.50",
    "2,5",
    "1.2E+03",
    "#### 4",
    "FALSE",
    "#N/A",
    "é😀",
    "[]",
    '["a"]',
    "['a']",
    "input",
    "id",
  ],
  ...[
    '[{"role":"user","content":"x"}]',
    "file://a.txt",
    "contains: a",
    "{{input}}",
    "- a: b",
    "```",
    "sep=;",
    "Total",
    "\\boxed{1}",
    '{"answer": "a"}',
    "A. a B. b",
    "B",
  ],
];
const piece = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary", maxLength: 3 }),
  fc.lorem({ maxCount: 2 }),
);
const text = fc
  .array(piece, { minLength: 1, maxLength: 3 })
  .map((pieces) => storable(pieces.join("")))
  .filter((each) => each.trim() !== "");
/** Ids, tags and notes are stored without spaces around them. */
const trimmed = text.map((each) => each.trim());
const some = fc.array(text, { minLength: 1, maxLength: 2 });
const few = fc.oneof(fc.constant([]), some);
const is = fc.constant;
const negate = { negate: is(true as const) };

const check = fc.oneof<fc.Arbitrary<Check>[]>(
  fc
    .record({ grader: is("terms"), required: few, expected: few, oneOf: few, forbidden: few })
    .filter(({ grader: _, ...lists }) => Object.values(lists).flat().length > 0),
  fc.record({ grader: is("label"), oneOf: some }),
  fc.record({ grader: is("exact"), oneOf: some, ...negate }, { requiredKeys: ["grader", "oneOf"] }),
  fc.record({
    grader: is("number"),
    oneOf: fc.array(fc.constantFrom("0", "-5", "1.234", "12345678901234567890"), {
      minLength: 1,
      maxLength: 2,
    }),
  }),
  fc.record({
    grader: is("contains"),
    values: some,
    mode: fc.constantFrom("all", "any"),
    ignoreCase: fc.boolean(),
    negate: fc.boolean(),
  }),
  fc.record({ grader: is("regex"), pattern: fc.constantFrom("^a\\d+", '-"[,;]'), negate: fc.boolean() }),
  fc.record(
    {
      grader: is("json"),
      schema: fc.constantFrom(null, '{"type": "object"}'),
      within: fc.boolean(),
      ...negate,
    },
    { requiredKeys: ["grader", "schema", "within"] },
  ),
  fc.record({ grader: is("judge"), expectations: some }),
  fc.record({
    grader: is("choice"),
    options: fc.array(text, { minLength: 2, maxLength: 3 }),
    oneOf: fc.constantFrom([0], [1], [0, 1]),
  }),
  fc.record({ grader: is("object"), oneOf: fc.constantFrom(['{"answer": 1.50}'], ["[[1]]", "{}"]) }),
);
const weighted = fc
  .tuple(check, fc.constantFrom(undefined, undefined, undefined, undefined, 0, 1, 1 / 3, 2))
  .map(([one, weight]) => (weight === undefined ? one : { ...one, weight }));

const shared = {
  id: trimmed,
  input: text,
  split: fc.constantFrom("train", "validation", "sealed"),
  tags: fc.uniqueArray(trimmed, { minLength: 1, maxLength: 2 }),
  writtenBy: trimmed,
};
const message = fc.record({ role: fc.constantFrom("system", "user", "assistant"), content: text });

const taskCase = fc
  .record(
    {
      ...shared,
      checks: fc.array(weighted, { maxLength: 4 }),
      threshold: fc.constantFrom(0.5, 2 / 3, 1),
      context: fc.array(message, { minLength: 1, maxLength: 2 }),
      observedFailure: trimmed,
      desiredBehavior: trimmed,
      unsupported: trimmed.map((reason) => `${reason} is why.`),
    },
    { requiredKeys: ["id", "input", "checks"] },
  )
  .map((each): TaskCase => {
    const label = each.checks.find((one) => one.grader === "label")?.oneOf[0];
    return { ...(each.checks.length === 0 && { unsupported: "It has no check." }), ...each, label };
  });
const triggerCase = fc.record(
  { ...shared, shouldTrigger: fc.boolean() },
  { requiredKeys: ["id", "input", "shouldTrigger"] },
);

const several = (one: fc.Arbitrary<Case>) =>
  fc.uniqueArray(one, { minLength: 1, maxLength: 5, selector: ({ id }) => id });
const dataset = fc.oneof(several(taskCase), several(taskCase), several(triggerCase));

it.each(["csv", "jsonl"] as const)("gives the same cases back from %s", (format) => {
  const property = fc.property(dataset, (cases) => {
    const reading = read(writeDataset(cases, format));
    expect(reading.badRows).toEqual([]);
    expect(reading.cases).toEqual(cases);
  });
  fc.assert(property, SEEDED);
});

it("writes no cell that a spreadsheet would run", () => {
  const property = fc.property(dataset, (cases) => {
    const rows: string[][] = parse(writeDataset(cases, "csv"), { bom: true });
    expect(rows).toHaveLength(cases.length + 1);
    expect(rows.flat().filter((cell) => /^(?:[\t\r]|\s*[=+\-@])/.test(cell))).toEqual([]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

const ORDINARY: Case[] = [
  {
    id: "1",
    input: "Where is my parcel?",
    label: "delivery",
    checks: [{ grader: "label", oneOf: ["delivery"] }],
  },
  {
    id: "2",
    input: "=1+1, please\nin words",
    checks: [terms({ required: ["two"] }), { grader: "judge", expectations: ["Is brief", "Is polite"] }],
    writtenBy: "compatible/drafter",
  },
];

it("keeps an ordinary set plain, and the same after Windows saves it again", () => {
  const csv = writeDataset(ORDINARY, "csv");
  expect(csv.split("\r\n")).toEqual([
    "\uFEFFid,input,expected,grader,required_terms,expectations,written_by",
    "1,Where is my parcel?,delivery,label,,,",
    `2,"'=1+1, please\nin words",,,two,"[""Is brief"",""Is polite""]",compatible/drafter`,
    "",
  ]);
  const again = SAVED_AS["utf-16le"](csv.replace(/\r?\n/g, "\r\n"));
  expect(readDataset(again)).toMatchObject({ cases: ORDINARY, warnings: [] });
});

it("runs an exported case once its missing check is filled in, unless it has another reason not to", () => {
  const { cases } = read("input,__expected,unsupported\na,,\nb,fn:true,\nc,,Needs a login");
  const filled = writeDataset(cases, "csv").replace(/^(\d,\w,)/gm, "$1card");
  expect(read(filled).cases.map(({ unsupported }) => unsupported)).toEqual([
    undefined,
    undefined,
    "Needs a login",
  ]);
});

it("leaves an apostrophe alone in a file that it did not write", () => {
  expect(read("input,expected\n'-' is a dash,x").cases[0]?.input).toBe("'-' is a dash");
});

it("lists a check that was edited into nonsense as a bad row", () => {
  const csv =
    'input,checks\na,"[{""grader"":""regex"",""pattern"":""("",""negate"":false}]"\nb,"[{""grader"":""label""}]"';
  expect(read(csv).badRows.map(({ cause }) => cause)).toEqual([
    expect.stringContaining("cannot be used"),
    expect.stringContaining("at “oneOf”"),
  ]);
});
