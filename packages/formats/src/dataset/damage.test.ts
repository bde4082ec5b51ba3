import { InputError, storable } from "@whetstone/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import type { ReadOptions } from "../dataset-types";
import { writeZip } from "../package/write-zip";
import { jsonl, SAVED_AS, SEEDED, utf8 } from "../testing/files";
import { textCell, textRow, workbookParts } from "../testing/workbook";
import { readDataset } from "./read";

const ROWS = [
  { id: 1, input: "Café, or 😀?", expected: 2.5, required_terms: ["a", "b"], split: "test" },
  { id: 2, input: [{ role: "user", content: "Why\n?" }], expected: "x", vars: { a: null } },
];

const PROMPTFOO = `prompts: ["Say {{a}}"]
defaultTest: &base
  assert: [{ $ref: "#/assertionTemplates/t" }]
assertionTemplates:
  t: { type: regex, value: "^{{a}}+" }
tests:
  - <<: *base
    vars: { a: b }
  - vars:
      a: >-
        c
    assert:
      - { type: assert-set, assert: [{ type: not-icontains-any, value: [d, "e\\u00e9"] }] }
scenarios:
  - config: [{ vars: { a: f } }]
`;

const TEXTS = {
  CSV: [
    'Title\nid;text;label;tags\n1;"a\n""b"" 😀";x;["t"]\n2;é;y;\n3;c;x;u\n',
    "query,should_trigger\na,true\nb,no\n",
    'should_trigger\tshould_not_trigger\nask me\t"not" me\n',
    'topic,__expected,__metadata:tags[]\na,"contains-any:{{topic}},b","c,d"\n',
    `input,checks,written_by\n"'""a\\r""","[{""grader"":""label"",""oneOf"":[""b""]}]",\n`,
  ],
  JSON: [
    JSON.stringify({ evals: ROWS }, null, 1),
    JSON.stringify(ROWS[1], null, 1),
    JSON.stringify({ should_trigger: ["a"], near_neighbor: [{ text: "b" }] }),
    JSON.stringify([{ prompt: "a", assertions: [{ type: "regex", pattern: "b+" }, { text: "c" }] }]),
    jsonl(...ROWS, ...ROWS),
  ],
  YAML: [stringify({ cases: ROWS }), ROWS.map((row) => `---\n${stringify(row)}`).join(""), PROMPTFOO],
};

const JUNK = [
  ..."\"'\\\n\r\t\0,;[]{}:&*!|>#-?<",
  "\\u0000",
  "\\ud83d",
  "/*",
  "null",
  "---\n",
  "&#0;",
  "_xD800_",
  "999",
];
const junk = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom(...JUNK).map(utf8));
const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 20, 1000), junk), { maxLength: 4 });

function damaged(whole: Uint8Array, cuts: [where: number, length: number, inserted: Uint8Array][]) {
  return cuts.reduce((file, [where, length, inserted]) => {
    const at = where % (file.length + 1);
    return Buffer.concat([file.subarray(0, at), inserted, file.subarray(at + length)]);
  }, whole);
}

/** Every file gives cases that can be stored, or an `InputError`. A fair share must give cases. */
function expectSoundReadings(
  files: fc.Arbitrary<Uint8Array>,
  numRuns: number,
  options = fc.constant<ReadOptions>({}),
) {
  let readings = 0;
  const property = fc.property(files, options, (bytes, chosen) => {
    let reading: ReturnType<typeof readDataset>;
    try {
      reading = readDataset(bytes, chosen);
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    readings += 1;
    JSON.stringify(reading, (_, value) => {
      if (typeof value === "string" && storable(value) !== value) throw new Error(`Not storable: ${value}`);
      return value;
    });
    const { cases, badRows, rowCount, problem } = reading;
    expect(cases.length === 0).toBe(problem !== null);
    expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
    if (problem === null) expect(cases.length + badRows.length).toBe(rowCount);
  });
  fc.assert(property, { ...SEEDED, numRuns });
  expect(readings).toBeGreaterThan(numRuns / 5);
}

function damagedTexts(samples: string[]) {
  const saves = fc.constantFrom(utf8, utf8, utf8, utf8, ...Object.values(SAVED_AS));
  return fc
    .tuple(fc.constantFrom(...samples), saves, damage)
    .map(([text, save, cuts]) => damaged(save(text), cuts));
}

it.each(Object.entries(TEXTS))("gives cases or a typed error for damaged %s", (_, samples) => {
  expectSoundReadings(damagedTexts(samples), 1200);
});

it("gives cases or a typed error for a file that is read as what it is not", () => {
  const options = fc.record(
    {
      format: fc.constantFrom("csv", "json", "jsonl", "yaml", "xlsx"),
      encoding: fc.constantFrom("utf-8", "utf-16be", "windows-1252"),
      separator: fc.constantFrom("tab", "none"),
      headerLine: fc.nat(3),
      grader: fc.constantFrom("regex", "number"),
    },
    { requiredKeys: [] },
  );
  expectSoundReadings(damagedTexts(Object.values(TEXTS).flat()), 1500, options);
});

it("gives cases or a typed error for a workbook with a damaged part, or a damaged zip", () => {
  const rows = `${textRow("input", "expected")}<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" s="1"><f>1</f><v>2.5</v></c></row><row>${textCell("b &amp; c")}</row><mergeCell ref="B3:B4"/>`;
  const parts = workbookParts(rows, {
    strings: "<si><r><t>Café</t></r></si>",
    styles:
      '<numFmts><numFmt numFmtId="164" formatCode="0.00;[Red]-0"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>',
  });
  const files = fc.tuple(fc.nat(parts.length), damage).map(([which, cuts]) => {
    const changed = parts.map((part, at) =>
      at === which ? { ...part, bytes: damaged(part.bytes, cuts) } : part,
    );
    return damaged(writeZip(changed, { compress: false }), which === parts.length ? cuts : []);
  });
  expectSoundReadings(files, 1500);
});
