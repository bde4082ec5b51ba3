import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { csvFile, messages } from "./testing/files";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

it("remembers how a file was read, and keeps only the warnings that are still true of its cases", async () => {
  const { datasets } = (await server.signUp()).caller;
  const file = csvFile([
    "Our cases",
    "",
    "ask,gold,owner",
    "Where is it?,x,Ann",
    "Where is it?,y,Bo",
    "Pay,#N/A,Cy",
  ]);
  const mapping = { ask: "input", gold: "expected" };
  const fields = {
    file,
    name: "mail",
    mapping: JSON.stringify(mapping),
    grader: "exact",
    skipBadRows: "true",
  };
  const codes = ({ warnings }: { warnings: { code: string }[] }) => warnings.map(({ code }) => code);

  expect(codes(await datasets.preview(form(fields)))).toEqual([
    "title-rows",
    "unused-columns",
    "conflicting-expected",
  ]);
  const { latest } = await datasets.get(await datasets.save(form(fields)));
  expect(latest).toMatchObject({ caseCount: 2, readOptions: { mapping, grader: "exact" } });
  expect(codes(latest)).toEqual(["skipped-rows", "conflicting-expected"]);
});

it("gives every bad row", async () => {
  const { datasets } = (await server.signUp()).caller;
  const file = csvFile(["input,expected", ...Array.from({ length: 450 }, (_, index) => `q${index},#REF!`)]);
  const { badRows, moreBadRows } = await datasets.preview(form({ file }));
  const more = moreBadRows.split("\n");
  expect(badRows.length + more.length).toBe(450);
  expect(more.at(-1)).toBe(`451\t${badRows[0]?.cause}`);
});

it("imports once when it is sent again, and notices a version that was saved meanwhile", async () => {
  const { datasets } = (await server.signUp()).caller;
  const save = (count: number, fields: object) => datasets.save(form({ file: messages(count), ...fields }));
  const { datasetId, datasetVersionId } = await save(3, { name: "mail", importKey: "a" });
  expect(await save(3, { name: "mail", importKey: "a" })).toMatchObject({ datasetVersionId });

  const next = { datasetId, latestSeen: "1", importKey: "b" };
  expect([await save(4, next), await save(4, next)]).toMatchObject([{ number: 2 }, { number: 2 }]);
  await expect(save(5, next)).rejects.toThrow("Version 2 was saved since");
  expect(await save(5, { ...next, latestSeen: "2" })).toMatchObject({ number: 3 });
});
