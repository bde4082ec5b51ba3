import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, it } from "vitest";

import { read, roles, SAVED_AS, SEEDED, tasks, terms, warned } from "../../testing/files";
import { readDataset } from "../read";
import { csvRecords } from "./csv-records";

const inputs = (text: string) => read(text).cases.map(({ input }) => input);

it.each(Object.entries(SAVED_AS))(
  "detects the separator in %s, with a line break in a cell",
  (name, save) => {
    for (const separator of [",", ";", "\t"]) {
      const text = 'Question|Expected\r\n"One, two;\r\nthree"|café\r\nIt’s 5 €|b\r\n'.replaceAll(
        "|",
        separator,
      );
      expect(readDataset(save(text))).toMatchObject({
        detected: { format: "csv", encoding: name.split(" ")[0], separator, headerLine: 1 },
        columns: [{ name: "Question" }, { name: "Expected" }],
        rowCount: 2,
        rows: [
          { line: 2, caseId: "1", cells: ["One, two;\nthree", "café"] },
          { line: 4, caseId: "2", cells: ["It’s 5 €", "b"] },
        ],
      });
    }
  },
);

it.each([
  ["a title and blank rows", "Support cases\n\n,\ninput,expected\n\na,x\n,\nb,y\n", 4],
  ["a title as wide as the table", "Exported,2024-01-01\nCases, March\ninput,expected\na,x\nb,y", 3],
  ["a sep= line", "sep=;\ninput;expected\na;x\nb;y", 2],
  ["spaces around separators", 'input , expected\n a , x\n"b" , "y"', 1],
  ["a trailing separator on the rows alone", "input,expected\na,x,\nb,y,", 1],
  ["an unnamed index column", ",input,expected\n0,a,x\n1,b,y", 1],
  ["a repeated header", "input,expected\na,x\ninput,expected\nb,y", 1],
  ["a title in brackets", "[Draft] Cases\ninput,expected\na,x\nb,y", 2],
  ["a Markdown table", "| input | expected |\n|---|:-:|\n| a | x |\n| b | y |\n", 1],
  ["a code fence", "```csv\ninput,expected\na,x\nb,y\n```\n", 2],
])("reads a file with %s", (_, text, headerLine) => {
  const reading = read(text);
  expect(reading).toMatchObject({ detected: { headerLine }, badRows: [] });
  expect(reading.cases).toEqual(read("input,expected\na,x\nb,y").cases);
});

it("says which lines it skipped or filled in", () => {
  expect(warned(read("Title\ninput,expected,tags\na,x\ninput,expected,tags\nb,y,t"))).toEqual({
    "title-rows": [1],
    "short-rows": [3],
    "repeated-header": [4],
  });
});

it("matches headers in any case and spacing", () => {
  expect(roles(read("ID, PROMPT ,Required Terms,forbiddenTerms,Must-Include\n1,a,b,c,d"))).toEqual({
    ID: "id",
    PROMPT: "input",
    "Required Terms": "required_terms",
    forbiddenTerms: "forbidden_terms",
    "Must-Include": "required_terms",
  });
});

it("knows headers as people word them", () => {
  expect(roles(read("Question,Expected Answer,Category\na,b,c"))).toEqual({
    Question: "input",
    "Expected Answer": "expected",
    Category: "tag",
  });
  expect(read("Query,Should trigger?\na,yes\nb,trigger?")).toMatchObject({
    cases: [{ shouldTrigger: true }],
    badRows: [{ line: 3 }],
  });
});

it("keeps both columns of one name", () => {
  expect(tasks("input,must_include,must_include\na,x,y").cases[0]?.checks).toEqual([
    terms({ required: ["x", "y"] }),
  ]);
});

it("does not split a file of one column", () => {
  expect(inputs("prompt\nHello, world\nYes, please; now\n")).toEqual(["Hello, world", "Yes, please; now"]);
});

it("keeps the first row of a file with no header", () => {
  const reading = read("Where is it?,card\nPay now,bill\nLost it,card", { mapping: { "Column 1": "input" } });
  expect(reading).toMatchObject({ detected: { headerLine: null }, rowCount: 3 });
  expect(reading.cases[0]?.input).toBe("Where is it?");
});

it("does not take a label for a header", () => {
  expect(read("ask,gold\nWhy?,question\nDo it,task").columns.map(({ name }) => name)).toEqual([
    "ask",
    "gold",
  ]);
});

it.each([
  ["id,message,intent,channel\nm-1,Hi,praise,chat\nm-2,Open when?,question,text\nm-3,Bye,refund,email", 1],
  ["utterance,intent,type\nPay,billing,task\nWhere?,card,question\nAim,goal,question\nHi,greeting,chat", 1],
  ["id,message,intent\n1,Pay,billing\n2,label,question\n3,Hi,greeting", 1],
  ["input,expected\na,x\n\ninput,expected\nb,y\nc,z", 1],
  ["Task,Owner,Category\nSupport,Bob,QA\n\nid,input,expected\n1,a,b\n2,c,d", 4],
  ["Task,Owner,Category\nSupport,Bob,QA\n\ninput,expected,notes\na,b,\nc,d,", 4],
  ["Task,Owner,Category\nSupport,Bob,QA\nid,input,expected\n1,a,b\n2,c,d", 3],
  ["Task,Support\nOwner,Bob\ninput,expected\na,b", 3],
])("finds the header of %j among other rows with known names", (text, headerLine) => {
  expect(read(text).detected.headerLine).toBe(headerLine);
});

it("lists rows 9 and 140 of 200 for their quotes, and reads the rest", () => {
  const rows = Array.from({ length: 200 }, (_, at) =>
    at === 8 || at === 139 ? '"open,x' : `"row ${at + 1}",x`,
  );
  const { badRows, cases, rowCount } = read(`input,expected\n${rows.join("\n")}`);
  const cause = expect.stringContaining("quote");
  expect(badRows).toEqual([
    { line: 10, cause },
    { line: 141, cause },
  ]);
  expect([rowCount, cases.length]).toEqual([200, 198]);
  expect(cases.every(({ id, input }) => input === `row ${id}`)).toBe(true);
});

it("takes a quote inside a cell as text, and an extra cell as a fault", () => {
  const reading = read('input,expected\nA 5" disk,x\nHello, world,y');
  expect(reading.cases).toMatchObject([{ input: 'A 5" disk' }]);
  expect(reading.badRows).toEqual([{ line: 3, cause: expect.stringContaining("3 cells") }]);
});

it("reads a quoted cell after a space, and keeps the spaces inside it", () => {
  expect(read('input,expected\na, "b, ""c""\n ""d"""\ne,f').rows).toMatchObject([
    { line: 2, cells: ["a", 'b, "c"\n "d"'] },
    { line: 4, cells: ["e", "f"] },
  ]);
});

it("reads a TSV cell that starts with a quotation, but not one whose quote stays open", () => {
  expect(read('input\texpected\n"Hi," she said\tx\n"open\t"y"\nb\tz')).toMatchObject({
    cases: [{ input: '"Hi," she said' }, { input: "b" }],
    badRows: [{ line: 3 }],
  });
});

it("tells a row that an unquoted separator shifted from separators that end every row", () => {
  const reading = read("input,expected,notes\nHi,a,\nHello, world,b,\nPay 1,200,c,\nBye,d,");
  expect(reading.badRows).toEqual([{ line: 3, cause: expect.stringContaining("4 cells") }]);
  expect(warned(reading)["long-rows"]).toEqual([4]);
  expect(read("input,expected\na, x,\nb, y,")).toMatchObject({ badRows: [], warnings: [] });
});

it("warns when two stray quotes swallow the rows between them", () => {
  expect(warned(read('input,expected\n"a,x\nb,y\nc",z'))).toEqual({ "rows-inside-cell": [2] });
});

it("splits valid CSV as csv-parse does", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", " ", ",", '"', "\n", ";", "é"), maxLength: 6 });
  const written = cell.map((text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text));
  const property = fc.property(fc.array(fc.tuple(written, written), { maxLength: 6 }), (rows) => {
    const text = rows.map(([first, last]) => `${first},x,${last}`).join("\n");
    expect([...csvRecords(text, ",")]).toMatchObject(parse(text).map((cells) => ({ cells })));
  });
  fc.assert(property, SEEDED);
});

it.each([
  ["ask,2024\nWhere is my card?,card\nPay now,bill", 1],
  ["region,2023,2024\nNorth,12,14\nSouth,9,11", 1],
  ["event,2024\nWhen did the war end?,1945\nWhen did the wall fall?,1989", 1],
  ["ask,1,2\nWhere is my card?,card,lost\nHow do I pay?,bill,due", 1],
  ["Made by,Ann,in March\nquestion,answer,2024\nWhere is my card?,card,x\nPay now,bill,y", 2],
  ["When did the war end?,1945\nWho won?,Nobody", null],
  ["Moon landing,1969\nEuro coins,2002\nWall falls,1989", null],
  ["Two plus two,4\nCapital of France,Paris", null],
])("tells a number that names a column from a number in a case: %j", (text, headerLine) => {
  expect(read(text).detected.headerLine).toBe(headerLine);
});
