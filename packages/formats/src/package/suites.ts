import { Buffer } from "node:buffer";
import { InputError } from "@whetstone/core";

import { readDataset } from "../dataset/read";
import { holdsDrafts } from "../drafts/marks";
import { readExactText } from "../text/exact";
import type { LeftOut } from "./leave-out";
import type { PackageFile } from "./write-zip";

const DATA_FILE = /\.(jsonl?|ya?ml|csv|tsv|xlsx)$/i;
const SPEAKS_OF_TESTS =
  /(^|[/._ -])(evals?|evaluations?|tests?|cases|benchmarks?|triggers?|golden|promptfoo)/i;

/** Microsoft's waza keeps a suite's tasks, their inputs and its graders in folders beside `eval.yaml`. */
const WAZA_SUITE = /^eval\.ya?ml$/i;
const WAZA_FOLDER = /^(tasks|fixtures|graders)\//;

const SAMPLE_BYTES = 64 * 1024;
const WHOLE_BYTES = 1024 * 1024;

/** What only a run's JSON and its report say. People save those under any name. */
const RESULT_MARKS = [/"dataset_path": ?"[^\n]*",\s*"models":/, /· Whetstone report<\/title>/];

const mayBeResults = (path: string): boolean =>
  /\.(json|html?)$/i.test(path) &&
  (!path.includes("/") || /result|report|out|run/i.test(path) || SPEAKS_OF_TESTS.test(path));

export const mayHoldCases = (path: string): boolean =>
  DATA_FILE.test(path) && (!path.includes("/") || SPEAKS_OF_TESTS.test(path));

/** Whether `suiteFinder` needs this file's bytes. */
export const mayHoldAnswers = (path: string): boolean => mayHoldCases(path) || mayBeResults(path);

function isResults({ path, bytes }: PackageFile): boolean {
  const text = mayBeResults(path) ? (readExactText(bytes)?.text ?? "") : "";
  return RESULT_MARKS.some((mark) => mark.test(text));
}

/** Whether the file reads as inputs, most of which come with a right answer. */
export function holdsCases({ path, bytes }: PackageFile): boolean {
  const cut = bytes.length > SAMPLE_BYTES && /\.(jsonl|csv|tsv)$/i.test(path);
  // The sample ends with a whole line. In UTF-16LE, that includes the zero byte after the LF.
  const end = cut ? bytes.lastIndexOf(10, SAMPLE_BYTES) + 1 : bytes.length;
  const sample = bytes.subarray(0, bytes[end] === 0 && end % 2 === 1 ? end + 1 : end);
  if (sample.length > WHOLE_BYTES) return SPEAKS_OF_TESTS.test(path);
  try {
    const reading = readDataset(sample);
    if (reading.kind === "trigger") return reading.cases.length > 0;
    const graded = reading.cases.filter(({ checks, unsupported }) => checks.length > 0 || unsupported);
    // Read without its folder, a case whose checks have files keeps no check, but its column shows what it is.
    const hasChecks = reading.columns.some(({ role }) => role === "expectations");
    const hasAnswers =
      hasChecks || reading.cases.some(({ checks }) => checks.length > 0) || SPEAKS_OF_TESTS.test(path);
    return hasAnswers && graded.length * 2 > reading.cases.length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Gives a function that finds the files of an eval suite that their names alone do not give away. A file that
 * SKILL.md names is the skill's own data, such as a table of answers for the agent to look up. `paths` are all those
 * that were in the skill's folder.
 */
export function suiteFinder(
  skill: Uint8Array,
  paths: readonly string[],
): (file: PackageFile) => LeftOut | undefined {
  const text = readExactText(skill)?.text ?? Buffer.from(skill).toString();
  const hasWaza = paths.some((path) => WAZA_SUITE.test(path));
  return (file) => {
    const { path } = file;
    const folder = hasWaza ? WAZA_FOLDER.exec(path)?.[0] : undefined;
    if (folder !== undefined && !text.includes(folder)) return { path: folder, reason: "suite" };
    const isNamed = text.includes(path.slice(path.lastIndexOf("/") + 1));
    if (!isNamed && isResults(file)) return { path, reason: "results" };
    if (mayHoldCases(path) && holdsDrafts(Buffer.from(file.bytes.subarray(0, 2000)).toString()))
      return { path, reason: "suite" };
    return mayHoldCases(path) && !isNamed && holdsCases(file) ? { path, reason: "cases" } : undefined;
  };
}
