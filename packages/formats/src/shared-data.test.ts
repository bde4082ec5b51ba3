import { readdirSync, readFileSync } from "node:fs";
import type { Case } from "@whetstone/core";
import { sharedData } from "@whetstone/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse, parseDocument } from "yaml";
import { looksLikeSkill, readDataset, readDocuments, readSkill, writeDataset, writeSkill } from ".";
import { anyDescription, awkwardText, splice } from "./testing/edits";
import { SEEDED, sameBytes, textOf, utf8 } from "./testing/files";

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

it("covers every SKILL.md and every trigger set", ({ skip }) => {
  if (index.skip) skip(index.skip);
  const files = readdirSync(sharedData().path, { recursive: true, encoding: "utf8" });
  // The index does not list the whole repositories under `repos/`.
  const found = files
    .filter((file) => file.endsWith("SKILL.md") && !file.startsWith("repos"))
    .map((file) => sharedData(file).path);
  expect(found).toHaveLength(57);
  expect(skills.map(({ file }) => sharedData(file).path).sort()).toEqual(found.sort());
  expect(datasets.filter((entry) => entry.kind.startsWith("trigger"))).toHaveLength(16);
});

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

const FRONTMATTER = /^(\uFEFF?\s*(?:<!--.*?-->\s*)?---\r?\n)(.*?\n)---/s;
const DESCRIPTION = /^description:.*(?:(?:\r?\n[ \t]*)*\r?\n[ \t]+\S.*)*/m;

/** What must stay on each side of the description's entry, found without the code under test. */
function aroundDescription(text: string): [before: string, after: string] {
  const end = /\r?\n/.exec(text)?.[0] ?? "\n";
  const [, opening, yaml] = FRONTMATTER.exec(text) ?? [];
  if (!opening || !yaml) {
    const bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    return [`${bom}---${end}`, `${end}---${end}${text.slice(bom.length)}`];
  }
  const entry = DESCRIPTION.exec(yaml);
  if (!entry) return [opening + yaml, end + text.slice(opening.length + yaml.length)];
  const start = opening.length + entry.index;
  return [text.slice(0, start), text.slice(start + entry[0].length)];
}

it.each(skills)("writes any description into $file, and changes no other byte", (entry) => {
  const bytes = bytesOf(entry);
  const documents = readDocuments(bytes, null);
  const [before, after] = aroundDescription(textOf(bytes));
  const [head, tail] = [utf8(before), utf8(after)];
  const yamlOf = (text: string) => FRONTMATTER.exec(text)?.[2] ?? "";
  const others = parseDocument(yamlOf(`${before}description: x${after}`));

  const property = fc.property(anyDescription, (description) => {
    const written = writeSkill(bytes, { ...documents, description });
    expect(sameBytes(written.subarray(0, head.length), head)).toBe(true);
    expect(sameBytes(written.subarray(-tail.length), tail)).toBe(true);
    expect(parse(`${textOf(written.subarray(head.length, -tail.length))}\n`)).toEqual({ description });
    expect(readDocuments(written, null)).toEqual({ ...documents, description });
    if (others.errors.length > 0) return;
    for (const version of ["1.1", "1.2"] as const)
      expect(parse(yamlOf(textOf(written)), { version }).description).toBe(description);
  });
  // Each file gets descriptions of its own.
  fc.assert(property, { seed: skills.indexOf(entry), numRuns: 30 });
});

/** By the start of a file's path: how many of its cases need another file, or have a check that cannot be run. */
const UNSUPPORTED: Record<string, number> = {
  "tasks/accelerated-computing-cudf/": 13,
  "tasks/again/": 11,
  "tasks/aks-cost-optimization/": 2,
  "tasks/promptfoo-simple-test/promptfooconfig": 5,
};

it.each(datasets)("reads $file", (entry) => {
  const reading = readDataset(bytesOf(entry));
  const kind = entry.kind.startsWith("trigger") ? "trigger" : "task";
  expect(reading).toMatchObject({ kind, rowCount: entry.rows, badRows: [], problem: null });
  expect(new Set(reading.cases.map(({ id }) => id)).size).toBe(entry.rows);
  if (reading.kind === "trigger") {
    expect(reading.cases.filter(({ shouldTrigger }) => shouldTrigger)).toHaveLength(entry.positives ?? -1);
  } else {
    const unsupported = Object.entries(UNSUPPORTED).find(([start]) => entry.file.startsWith(start))?.[1] ?? 0;
    expect(reading.cases.filter((each) => each.unsupported)).toHaveLength(unsupported);
  }
  for (const format of ["csv", "jsonl"] as const)
    expect(readDataset(utf8(writeDataset(reading.cases, format))).cases).toEqual(reading.cases);
});

it("leaves out the cases of dotnet/skills that attach files, even when unsupported checks are skipped", ({
  skip,
}) => {
  const suites = sharedData("repos/dotnet-skills/tests");
  if (suites.skip) skip(suites.skip);
  const paths = readdirSync(suites.path, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith("eval.yaml"),
  );
  const cases = paths.flatMap(
    (path): Case[] =>
      readDataset(readFileSync(`${suites.path}/${path}`), { skipUnsupportedChecks: true }).cases,
  );
  const reasons = cases.flatMap(({ unsupported }) => unsupported ?? []);
  expect([cases.length, reasons]).toEqual([67, Array(40).fill(expect.stringContaining("attached files"))]);
});
