import { expect, it } from "vitest";

import { jsonl, read, tasks } from "../testing/files";

it.each(["#N/A", "#REF!", " #DIV/0! ", "#CALC!", "#NV", "#¡VALOR!", "Err:502"])(
  "makes a bad row of %j, and no label",
  (error) => {
    const { cases, badRows } = tasks(`input,expected\na,yes\nb,${error}\n${error},no\nd,no`);
    expect(cases.map(({ id, label }) => [id, label])).toEqual([
      ["1", "yes"],
      ["4", "no"],
    ]);
    expect(badRows).toEqual([
      { line: 3, cause: expect.stringContaining(`“expected” holds the spreadsheet error ${error.trim()}.`) },
      { line: 4, cause: expect.stringContaining("“input” holds") },
    ]);
  },
);

it("finds an error in JSON, and in a variable that an assertion fills in", () => {
  expect(read(jsonl({ input: "a", expected: "#N/A" }, { input: "b", expected: "c" })).badRows).toHaveLength(
    1,
  );
  expect(read("question,gold,__expected\na,#REF!,contains:{{gold}}").badRows).toHaveLength(1);
});

it("lets an error have no say in the kind of a dataset", () => {
  expect(read("query,expected\na,trigger\nb,#N/A\nc,no_trigger")).toMatchObject({
    kind: "trigger",
    badRows: [{ line: 3 }],
  });
});

it("keeps a row whose error is in an unused column, inside a text, or marked as meant", () => {
  const { cases, badRows } = tasks(
    "input,expected,checked by\nWhy #N/A?,#1,#REF!\nNo match gives,'#N/A,Ann",
    {
      grader: "exact",
    },
  );
  expect(badRows).toEqual([]);
  expect(cases.map(({ checks }) => checks)).toMatchObject([[{ oneOf: ["#1"] }], [{ oneOf: ["#N/A"] }]]);
});
