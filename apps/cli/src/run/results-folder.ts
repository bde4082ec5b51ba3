import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

import { InputError } from "@whetstone/core";

import type { RunFlags } from "../flags/flags";
import { toJson } from "../output";
import { causeOf } from "../system-error";
import type { Revision } from "./skill-files";
import { stageFile } from "./staged-file";

type Flags = Pick<RunFlags, "out" | "resultsDir">;

// None is SKILL.md, so the skill's own folder can take the results.
const FILES = {
  results: "results.json",
  calls: "calls.jsonl",
  report: "report.html",
  skill: "best_skill.md",
  guidance: "best_guidance.md",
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
    const ours = out === undefined ? [] : Object.values(FILES).map((name) => join(out, name));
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

/** Makes the folder that the flags ask for, and clears it of an earlier run's files. */
export function openResultsFolder({ out, resultsDir }: Flags, now: Date): string | null {
  const folder = out ?? resultsDir;
  if (folder === undefined) return null;
  try {
    for (const missing of missingFolders(resolve(folder))) mkdirSync(missing, { recursive: false });
    if (out === undefined) {
      const date = now.toISOString().slice(0, 19).replace("T", "_").replaceAll(":", "");
      return mkdtempSync(join(folder, `${date}_`));
    }
    for (const name of Object.values(FILES)) rmSync(join(out, name), { force: true });
    return out;
  } catch (cause) {
    throw unwritable(folder, cause);
  }
}

export const reportIn = (folder: string): string => join(folder, FILES.report);

export function saveResults(folder: string, results: unknown): void {
  stageFile(join(folder, FILES.results), toJson(results)).commit();
}

export function saveBest(folder: string, revisions: readonly Revision[]): void {
  for (const { document, revised } of revisions) stageFile(join(folder, FILES[document]), revised).commit();
}

export function saveTranscript(folder: string, lines: Iterable<string>): Promise<void> {
  return writeFile(join(folder, FILES.calls), lines);
}
