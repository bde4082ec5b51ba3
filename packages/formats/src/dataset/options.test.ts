import { expect, it } from "vitest";
import { read, SAVED_AS, utf8, warned } from "../testing/files";
import { describeCases } from "./describe";
import { readDataset } from "./read";

it("takes a person's word on the format and the separator", () => {
  expect(read("- a\n- b", { format: "csv" }).columns[0]?.name).toBe("- a");
  expect(read("{cases: [{input: a}]}", { format: "yaml" }).cases).toMatchObject([{ input: "a" }]);
  expect(read("input,expected\na,b", { separator: "none" }).rows[0]?.cells).toEqual(["a,b"]);
  expect(warned(read('[{"input": "a", "answer": 1}]', { sheet: "Cases" }))).toEqual({ "idle-option": [] });
});

it("takes a person's word on the header", () => {
  const text = `input,expected\n${"x,y\n".repeat(70)}ask,gold\na,b`;
  expect(read(text, { headerLine: 72 })).toMatchObject({
    columns: [{ name: "ask" }, { name: "gold" }],
    rowCount: 1,
  });
  expect(read(text, { headerLine: 0, mapping: { "Column 1": "input" } }).cases[0]?.input).toBe("input");
  expect(() => read(text, { headerLine: 99 })).toThrow("Line 99");
});

it("takes a person's word on the encoding, unless the bytes belie it", () => {
  expect(readDataset(utf8("input\ncafé"), { encoding: "windows-1252" }).cases[0]?.input).toBe("cafÃ©");
  expect(() => readDataset(SAVED_AS["windows-1252"]("input\ncafé"), { encoding: "utf-8" })).toThrow(
    "Line 2 is not valid UTF-8",
  );
});

it("finds a mapped column in any letter case, where only one fits", () => {
  const options = { mapping: { the_ask: "input" } } as const;
  expect(read("The Ask,answer\na,b", options)).toMatchObject({ cases: [{ input: "a" }], warnings: [] });
  expect(read("The Ask,the_ask\na,b", options).cases[0]?.input).toBe("b");
  expect(warned(read("The Ask,THE ASK\na,b", options))).toHaveProperty("absent-columns");
});

it("lets a row name its grader, unless a person names one for all", () => {
  const text = "input,expected,grader\na,1.2E+03,Exact\nb,7,\nc,x,exact\nd,x,fuzzy";
  expect(read(text)).toMatchObject({
    cases: [{ checks: [{ grader: "exact", oneOf: ["1.2E+03"] }] }, { checks: [{ grader: "number" }] }, {}],
    badRows: [{ line: 5, cause: expect.stringContaining("“fuzzy”") }],
  });
  expect(read(text, { grader: "terms" }).grader).toBe("terms");
});

it("reads a quotation that opens a cell of a TSV as text", () => {
  expect(read('input\texpected\n"Hi" means what?\thello\n"open\tx').cases).toMatchObject([
    { input: '"Hi" means what?' },
  ]);
});

it("previews repeated inputs wherever they are, and describes the cases alike without their file", () => {
  const rows = Array.from({ length: 150 }, (_, at) => `q${at},${at}`);
  const reading = read(["input,expected", ...rows, "q120,120", "q130,0"].join("\n"));
  expect(reading.rows.slice(100).map(({ caseId, repeat }) => `${caseId} ${repeat}`)).toEqual([
    "121 duplicate",
    "131 conflict",
    "151 duplicate",
    "152 conflict",
  ]);
  const described = describeCases(reading.cases);
  expect([described.grader, warned(described)]).toEqual([
    "number",
    { duplicates: [121, 151], "conflicting-expected": [131, 152] },
  ]);
});
