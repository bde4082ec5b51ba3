import { isRunnable } from "@whetstone/core";
import { expect, it } from "vitest";
import { jsonl, read, tasks, warned } from "../testing/files";
import { importGapOf } from "./import-gaps";
import { writeDataset } from "./write";

const SKIP = { skipUnsupportedChecks: true };
const file = (row: object) => jsonl({ prompt: "q", required_terms: ["a"], ...row });

it.each([
  { assert: [{ type: "ruby", value: "1" }] },
  { __expected: "similar: a" },
  { assertions: [{ type: "file_size", path: "a" }] },
  { expect_tools: ["bash"] },
  { graders: [{ type: "program" }] },
])("scores a case with %j on all of its checks or on none, unless told to skip", (row) => {
  const reading = tasks(file(row));
  expect(reading.cases[0]?.unsupported).toMatch(/^Some of its checks/);
  expect(warned(reading)).toHaveProperty("unsupported-checks");
  const skipped = tasks(file(row), SKIP);
  expect(skipped.cases.map(isRunnable)).toEqual([true]);
  expect(warned(skipped)["skipped-checks"]).toEqual([1]);

  const exported = writeDataset(reading.cases, "csv");
  expect([tasks(exported).cases, tasks(exported, SKIP).cases]).toEqual([reading.cases, skipped.cases]);
});

it.each([
  [{ files: ["a.csv"] }, /attached files/],
  [{ setup: { copy_test_files: true } }, /attached files/],
  [{ environment: { files: [{ src: "a" }] } }, /attached files/],
  [{ image_url: "a.png" }, /attached files/],
  [{ prompt: "Sum the attached sheet.", file_name: "a.xlsx" }, /attached files/],
  [{ document: "terms.pdf" }, /attached files/],
  [{ setup: { commands: ["make"] } }, /prepared workspace/],
  [{ tools: [{ type: "function" }] }, /tools/],
  [{ status: "ARCHIVED" }, /archived/],
])("leaves out a case with %j whatever is skipped", (row, reason) => {
  expect(tasks(file(row), SKIP).cases[0]?.unsupported).toMatch(reason);
});

it.each([
  { files: [] },
  { setup: { copy_test_files: false } },
  { setup: "A man walks in" },
  { file_name: "a.pdf" },
])("runs a case with %j", (row) => expect(tasks(file(row)).cases.map(isRunnable)).toEqual([true]));

it("finds what 0.1.0 dropped in its warnings, and nothing in today's", () => {
  expect(
    importGapOf({ code: "partly-graded", message: "1,200 rows: The score leaves out code." })?.cases,
  ).toBe(1200);
  expect(
    importGapOf({ code: "unused-columns", message: "Columns not used: “name”, “setup”." })?.lacks,
  ).toContain("under “setup”");
  expect(importGapOf({ code: "unused-columns", message: "Columns not used: “name”." })).toBeNull();
  for (const row of [
    { query: "q", should_trigger: true, passage: "p" },
    { input: "q", expected: "a", choices: [{}], x: 1 },
  ])
    expect(read(jsonl(row)).warnings.map(importGapOf)).toEqual([null]);
});
