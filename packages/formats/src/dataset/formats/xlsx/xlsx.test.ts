import { readFileSync } from "node:fs";

import { expect, it } from "vitest";

import { writeZip } from "../../../package/write-zip";
import { utf8, warned } from "../../../testing/files";
import { textCell, textRow, workbook } from "../../../testing/workbook";
import { readDataset } from "../../read";

// Written by XlsxWriter, with the sheets About, Cases, Triggers and Empty.
const CASES = readFileSync(new URL("../../../testing/cases.xlsx", import.meta.url));

it("finds the sheet and its header, and reads each cell as the sheet shows it", () => {
  const reading = readDataset(CASES);
  expect(reading.detected).toMatchObject({ format: "xlsx", sheet: "Cases", headerLine: 3 });
  expect(reading.rows.map(({ cells }) => cells)).toEqual([
    ["Which code?", "0071", "shop"],
    ["What price?", "2.50", "shop"],
    ["What share?", "15%", ""],
    ["Which day?", "2026-03-04", ""],
    ["Which day, in words?", "4 March 2026", ""],
    ["What time?", "9:05", ""],
    ["What sum?", "0.3", ""],
    ["Is it so?", "FALSE", ""],
    ["Café & <tea> 😀\nor _x0041_?", "NA", ""],
    ["What is six times 7?", "42", ""],
  ]);
  expect(warned(reading)).toEqual({ "unread-sheets": [], "title-rows": [1], "merged-cells": [5] });
  expect(reading.warnings[0]?.message).toContain("not “About”, “Triggers”.");
});

it("reads the sheet and the header row that a person chooses", () => {
  expect(readDataset(CASES, { sheet: "Triggers" }).cases.map(({ shouldTrigger }) => shouldTrigger)).toEqual([
    true,
    true,
    false,
  ]);
  expect(readDataset(CASES, { headerLine: 4 }).columns[0]?.name).toBe("Which code?");
  expect(() => readDataset(CASES, { sheet: "Other" })).toThrow("Choose one of “About”, “Cases”");
  expect(() => readDataset(CASES, { sheet: "Empty" })).toThrow("“Empty” is empty");
  expect(() => readDataset(CASES, { headerLine: 2 })).toThrow("Line 2 is empty");
});

it("reads what other programs write", () => {
  const rows = [
    textRow("input", "expected"),
    `<x:row><x:c t="s"><x:v>0</x:v></x:c><x:c s="1"><x:v>1</x:v></x:c></x:row>`,
    `<row hidden="1">${textCell("&#128512;&#xE9;")}<c t="d"><v>2026-03-04T00:00:00</v></c></row>`,
    `<row>${textCell("c")}<c><f>1+1</f><v/></c></row>`,
    `<row>${textCell("d")}<c t="e"><v>#N/A</v></c></row>`,
    `<row>${textCell("e")}<c><v>1.5E-7</v></c></row>`,
  ];
  const reading = readDataset(
    workbook(rows.join("\n"), {
      strings: "<si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>",
      styles: '<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/></cellXfs>',
      settings: '<workbookPr date1904="1"/>',
    }),
  );
  expect(reading.rows.map(({ cells }) => cells.join())).toEqual([
    "東京,1904-01-02",
    "😀é,2026-03-04",
    "c,",
    "d,#N/A",
    "e,0.00000015",
  ]);
  expect(warned(reading)).toMatchObject({
    "hidden-rows": [3],
    "unsaved-formula": [4],
  });
  expect(reading.badRows).toContainEqual({ line: 5, cause: expect.stringContaining("error #N/A") });
});

it("reads the results of formulas, and the dates of East Asian Excel", () => {
  const cells = [
    '<c t="str"><f t="array" ref="B2">A1</f><v>caf&#233; &amp;lt; &amp; tea</v></c>',
    '<c s="1"><v>46085</v></c>',
    '<c s="2"><v>46085.5</v></c>',
    '<c t="e"><v>#ERROR!</v></c>',
  ];
  const rows = cells.map((cell, at) => `<row>${textCell(`q${at}`)}${cell}</row>`).join("");
  const styles = '<cellXfs><xf/><xf numFmtId="31"/><xf fontId="0" numFmtId="56"/></cellXfs>';
  const reading = readDataset(workbook(textRow("input", "expected") + rows, { styles }));
  expect(reading.rows.slice(0, 3).map(({ cells }) => cells[1])).toEqual([
    "café &lt; & tea",
    "2026-03-04",
    "2026-03-04 12:00",
  ]);
  expect(reading.badRows).toMatchObject([{ line: 5 }]);
});

const ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)';

it.each([
  ['"$"#,##0', 1200, "1200"],
  ['#,##0.00 "€"', -1234.5, "-1234.5"],
  ["[$€-407] #,##0", 1200, "1200"],
  ["#,##0.00\\ [$kr.-406]", -1200.5, "-1200.5"],
  ["[$CHF-807] #,##0.00", -5, "-5"],
  ["0;(0)", -5, "-5"],
  ["0.00;[Red]0.00", -5, "-5"],
  ["0%", 0.15, "15"],
  [ACCOUNTING, 1200, "1200"],
  [ACCOUNTING, -1200, "-1200"],
  [ACCOUNTING, 0, "0"],
  ['_-* #,##0 "€"_-;\\-* #,##0 "€"_-;_-* "-" "€"_-', -7, "-7"],
  ['_-* #,##0 "€"_-;\\-* #,##0 "€"_-;_-* "-" "€"_-', 0, "0"],
])("expects a number of the format %s with %d", (code, value, number) => {
  const rows = `${textRow("input", "expected")}<row>${textCell("a")}<c s="0"><v>${value}</v></c></row>`;
  const styles = `<numFmt numFmtId="164" formatCode='${code}'/><cellXfs><xf numFmtId="164"/></cellXfs>`;
  expect(readDataset(workbook(rows, { styles })).cases[0]?.checks).toEqual([
    { grader: "number", oneOf: [number] },
  ]);
});

it("says what a file is when it is no workbook", () => {
  expect(() => readDataset(writeZip([{ path: "a.csv", bytes: utf8("input\na") }]))).toThrow(
    "zip archive, but not an xlsx",
  );
  expect(() => readDataset(utf8("input\na"), { format: "xlsx" })).toThrow("not an xlsx workbook");
  expect(() => readDataset(CASES, { format: "csv" })).toThrow("Read it as xlsx");
  expect(() => readDataset(workbook("<row><c>"))).toThrow("damaged");
});
