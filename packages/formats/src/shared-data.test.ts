import { readFileSync } from "node:fs";
import { sharedData } from "@whetstone/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { looksLikeSkill, readDataset, readDocuments, readSkill, writeSkill } from ".";
import { awkwardText, splice } from "./testing/edits";
import { SEEDED, sameBytes } from "./testing/files";

type Entry = {
  file: string;
  kind: string;
  name?: string;
  description?: string;
  rows?: number;
  positives?: number;
};

const index = sharedData("index.json");
const entries: Entry[] = index.skip ? [] : JSON.parse(readFileSync(index.path, "utf8"));
const bytesOf = ({ file }: Entry) => readFileSync(sharedData(file).path);

const skills = entries.filter(({ kind }) => kind === "skill");
const datasets = entries.filter(({ kind }) => kind !== "skill" && kind !== "label-list");
const isYaml = ({ file }: Entry) => file.endsWith(".yaml");

it("tells real skills from real datasets without their names", ({ skip }) => {
  if (index.skip) skip(index.skip);
  expect([...skills, ...datasets].filter((entry) => looksLikeSkill("upload", bytesOf(entry)))).toEqual(
    skills,
  );
});

it.each(skills)("reads and writes $file", (entry) => {
  const bytes = bytesOf(entry);
  expect(readSkill(bytes)).toMatchObject({ name: entry.name, description: entry.description ?? "" });
  const before = readDocuments(bytes, null);
  expect(sameBytes(writeSkill(bytes, before), bytes)).toBe(true);

  const property = fc.property(fc.option(awkwardText), splice, (description, change) => {
    const after = { ...before, description: description ?? before.description, skill: change(before.skill) };
    const written = writeSkill(bytes, after);
    expect(readDocuments(written, null)).toEqual(after);
    expect(readSkill(written).name).toBe(entry.name);
    // Undoing an edit to the body gives the original back only if no other byte was touched.
    if (description === null) expect(sameBytes(writeSkill(written, before), bytes)).toBe(true);
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

it.each(datasets.filter((entry) => !isYaml(entry)))("reads $file", (entry) => {
  const reading = readDataset(bytesOf(entry));
  const kind = entry.kind.startsWith("trigger") ? "trigger" : "task";
  expect(reading).toMatchObject({ kind, rowCount: entry.rows, badRows: [], problem: null });
  expect(new Set(reading.cases.map(({ id }) => id)).size).toBe(entry.rows);
  if (reading.kind === "trigger") {
    expect(reading.cases.filter(({ shouldTrigger }) => shouldTrigger)).toHaveLength(entry.positives ?? -1);
  } else {
    // The other layouts hold only checks that need a judge, promptfoo or code.
    const gradable = /benchmarks|openai-evals|devcouncil/.test(entry.file);
    expect(reading.cases.filter(({ unsupported }) => !unsupported)).toHaveLength(
      gradable ? reading.rowCount : 0,
    );
  }
});

it.each(datasets.filter(isYaml))("refuses $file as YAML", (entry) => {
  expect(() => readDataset(bytesOf(entry))).toThrow(/YAML.*CSV or JSON/);
});
