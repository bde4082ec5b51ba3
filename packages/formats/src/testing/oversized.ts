import { LIMITS } from "@whetstone/core";

import { type PackageFile, writeZip } from "../package/write-zip";
import { textRow, workbook, workbookParts } from "./workbook";

export { textRow, workbook };

export type Oversized = [what: string, make: () => string | Uint8Array, refusal: RegExp];

const TOO_MANY = LIMITS.datasetCases + 1;
const BIG_CELL = "é".repeat(600_000);
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at)).join("");

/** A small archive whose table of contents says that its first file unpacks to `bytes`. */
function claiming(zip: Uint8Array, bytes: number) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(bytes, copy.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return copy;
}

/** An archive whose first file really is that large, though it claims not to be. */
export function zipBomb(megabytes: number, [first, ...others]: PackageFile[] = workbookParts("")) {
  return claiming(
    writeZip([{ path: first?.path ?? "", bytes: Buffer.alloc(megabytes * 1024 * 1024, " ") }, ...others]),
    100,
  );
}

/** A file just past each limit of a dataset, and what its refusal must name. */
export const OVERSIZED: Oversized[] = [
  ["too many bytes", () => new Uint8Array(LIMITS.datasetBytes + 1), /100 MB/],
  ["too many CSV rows", () => `input,expected\n${"a,b\n".repeat(TOO_MANY)}`, /200,000 cases/],
  ["too many JSON rows", () => `[${'{"input":"a"},'.repeat(TOO_MANY)}]`, /200,000 cases/],
  ["too many JSON lines", () => '{"input":"a"}\n'.repeat(TOO_MANY), /200,000 cases/],
  [
    "too many YAML rows",
    () => `tests:\n${"  - input: a\n    expected: b\n".repeat(TOO_MANY)}`,
    /200,000 cases/,
  ],
  [
    "too many xlsx rows",
    () => workbook(textRow("input") + "<row><c><v>1</v></c></row>".repeat(TOO_MANY)),
    /200,000 cases/,
  ],
  [
    "too many promptfoo scenarios",
    () =>
      JSON.stringify({
        prompts: [],
        scenarios: [{ config: Array(5000).fill({ a: 1 }), tests: Array(5000).fill({ b: 1 }) }],
      }),
    /200,000 cases/,
  ],
  ["a huge CSV cell", () => `input,expected\na,b\nc,${BIG_CELL}`, /line 3, column “expected”.*1 MB/],
  ["a huge JSON cell", () => JSON.stringify([{ input: BIG_CELL }]), /line 1, column “input”.*1 MB/],
  ["a huge YAML cell", () => `- input: a\n- input: ${BIG_CELL}`, /line 2, column “input”.*1 MB/],
  ["a huge xlsx cell", () => workbook(textRow("input") + textRow(BIG_CELL)), /line 2, column “input”.*1 MB/],
  ["too many CSV columns", () => `input${",c".repeat(1000)}\na`, /1,000 columns/],
  [
    "a cell in a sheet's last column",
    () => workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    /1,000 columns/,
  ],
  [
    "too many xlsx cells",
    () => workbook('<row><c r="ALL1"><v>1</v></c></row>'.repeat(10_001)),
    /10,000,000 cells/,
  ],
  ["deep JSON", () => "[".repeat(100_000), /64 levels/],
  ["deep YAML in brackets", () => `- input: ${"[".repeat(100_000)}`, /64 levels/],
  ["deep YAML by indentation", () => times(1000, (at) => `${" ".repeat(at)}a:\n`), /64 levels/],
  [
    "deep YAML by aliases",
    () => `a0: &a0 x\n${times(100, (at) => `a${at + 1}: &a${at + 1} [*a${at}]\n`)}`,
    /64 levels/,
  ],
  ["one huge YAML value", () => `tests: [${"a, ".repeat(150_000)}]`, /300,000 tokens/],
  [
    "YAML aliases that multiply",
    () => `a0: &a0 []\n${times(30, (at) => `a${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(9)}]\n`)}`,
    /aliases expand past the limit/,
  ],
  [
    "a YAML alias in every row",
    () => `a: &a ${"x".repeat(900_000)}\ntests:\n${"- input: *a\n".repeat(200)}`,
    /aliases expand/,
  ],
  [
    "a prompt that repeats a variable",
    () => JSON.stringify({ prompts: ["{{a}} ".repeat(1000)], tests: [{ vars: { a: "x".repeat(900_000) } }] }),
    /Written out.*100 MB/,
  ],
  [
    "a shared string in every row",
    () =>
      workbook('<row><c t="s"><v>0</v></c></row>'.repeat(200), {
        strings: `<si><t>${"x".repeat(900_000)}</t></si>`,
      }),
    /Written out.*100 MB/,
  ],
  [
    "an xlsx that says it expands past the limit",
    () => claiming(workbook(""), LIMITS.datasetBytes + 1),
    /100 MB unpacked/,
  ],
  [
    "an xlsx with a path that leaves it",
    () => writeZip([{ path: "../a.xml", bytes: new Uint8Array() }]),
    /leaves its folder/,
  ],
];
