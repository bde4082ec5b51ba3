import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@whetstone/core";
import { RESULT_FOLDER } from "@whetstone/formats/package";
import { z } from "zod";

import type { RunFlags } from "../options/read";
import { causeOf } from "../system-error";
import { type LockResult, lockFolder } from "./lock";
import { stageFile } from "./staged-file";

type Flags = Pick<RunFlags, "out" | "resultsDir">;

// None of these is SKILL.md, so the results can go into the skill's own folder.
export const RESULT_FILES = {
  results: "results.json",
  journal: "whetstone-journal.jsonl",
  calls: "calls.jsonl",
  report: "report.html",
  skill: "best_skill.md",
  guidance: "best_guidance.md",
  patch: "best.diff",
};

function unwritable(folder: string, cause: unknown): InputError {
  return new InputError(`Cannot write results to ${folder}: ${causeOf(cause)}. Choose another folder.`, {
    cause,
  });
}

/** The folders of a path that do not exist yet, outermost first. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) || folder === dirname(folder) ? [] : [...missingFolders(dirname(folder)), folder];
}

/** Throws unless files could be made in this folder, once it is made itself. */
export function checkFolder(folder: string): void {
  const [outermost] = missingFolders(resolve(folder));
  const nearest = outermost === undefined ? folder : dirname(outermost);
  if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
  accessSync(nearest, constants.W_OK | constants.X_OK);
}

/** Throws an `InputError` when the results could not be written, or would replace an input. */
export function checkResultsFolder({ out, resultsDir }: Flags, inputs: readonly string[]): void {
  const folder = out ?? resultsDir;
  if (folder === undefined) return;
  try {
    checkFolder(folder);
    const ours = out === undefined ? [] : Object.values(RESULT_FILES).map((name) => join(out, name));
    for (const path of ours.filter(existsSync)) {
      if (!statSync(path).isFile()) throw new Error(`${path} is not a file`);
      const isSame = (input: string): boolean =>
        statSync(input).isFile() && realpathSync(input) === realpathSync(path);
      if (inputs.some(isSame)) throw new Error(`that would replace ${path}, which the run reads`);
    }
  } catch (cause) {
    throw unwritable(folder, cause);
  }
}

export type ResultsFolder = {
  /** Where the run's files are at present. It is a subfolder of `destination` while that holds an earlier run's. */
  path: string;
  readonly destination: string;
};

/** Takes the lock that lets one run at a time write to a folder, with its `unfinished_` subfolders. */
export const lockRun = (folder: string): LockResult => lockFolder(folder, ".whetstone.lock");

/** The time as the start of a folder's name, so that names sort by age. */
export const folderDate = (now: Date): string =>
  now.toISOString().slice(0, 19).replace("T", "_").replaceAll(":", "");

/** Makes the folder that the flags ask for, and returns its path. Null when they ask for none. */
export function makeDestination({ out, resultsDir }: Flags, now: Date): string | null {
  const folder = out ?? resultsDir;
  if (folder === undefined) return null;
  try {
    for (const missing of missingFolders(resolve(folder))) mkdirSync(missing, { recursive: true });
    return out ?? mkdtempSync(join(folder, `${folderDate(now)}_`));
  } catch (cause) {
    throw unwritable(folder, cause);
  }
}

/** Where a run writes until it has finished. An earlier run's files in the destination are left as they are. */
export function openResultsFolder(destination: string, now: Date): ResultsFolder {
  const isTaken = Object.values(RESULT_FILES).some((name) => existsSync(join(destination, name)));
  return {
    destination,
    path: isTaken ? mkdtempSync(join(destination, `unfinished_${folderDate(now)}_`)) : destination,
  };
}

/** The keys of a folder's `results.json` that say which run it is of. Undefined when it has none that can be read. */
export function resultsAbout(folder: string): { created_at: string; exit_reason: string } | undefined {
  try {
    return z
      .object({ created_at: z.string(), exit_reason: z.string() })
      .parse(JSON.parse(readFileSync(resultsIn(folder), "utf8")));
  } catch {
    return undefined;
  }
}

/**
 * Moves a run's files into their destination. All the earlier files go before any new one comes, and `results.json`
 * goes first and comes last, so not even a kill at this moment leaves a mix of two runs.
 */
export function replaceEarlierRun(folder: ResultsFolder): void {
  const { path, destination } = folder;
  if (path === destination) return;
  const names = Object.values(RESULT_FILES);
  rmSync(resultsIn(destination), { force: true });
  removeBestFiles(destination);
  for (const name of names) rmSync(join(destination, name), { force: true });
  for (const name of [...names, RESULT_FOLDER].toReversed()) {
    if (existsSync(join(path, name))) renameSync(join(path, name), join(destination, name));
  }
  folder.path = destination;
  rmSync(path, { recursive: true });
}

export const resultsIn = (folder: string): string => resolve(folder, RESULT_FILES.results);
export const reportIn = (folder: string): string => join(folder, RESULT_FILES.report);

export function saveResults(folder: string, results: unknown): void {
  stageFile(join(folder, RESULT_FILES.results), `${JSON.stringify(results, null, 2)}\n`).commit();
}

/** Removes a run's patch and its folder of changed files. Without the run's other files beside them, they are someone's own. */
export function removeBestFiles(folder: string): void {
  if (![RESULT_FILES.skill, RESULT_FILES.patch].every((name) => existsSync(join(folder, name)))) return;
  for (const name of [RESULT_FOLDER, RESULT_FILES.patch])
    rmSync(join(folder, name), { recursive: true, force: true });
}

export function appendCall(folder: string, line: string): void {
  appendFileSync(join(folder, RESULT_FILES.calls), line);
}

export function saveTranscript(folder: string, lines: Iterable<string>): void {
  // As bytes, since the lines together can be longer than the longest string.
  stageFile(
    join(folder, RESULT_FILES.calls),
    Buffer.concat(Array.from(lines, (line) => Buffer.from(line))),
  ).commit();
}
