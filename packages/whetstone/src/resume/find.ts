import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

import { InputError } from "@whetstone/core";

import { RESULT_FILES, type ResultsFolder, resultsAbout } from "../folder/results-folder";
import { lastWrittenMs, stateFolder } from "../folder/state-folder";
import type { FolderStore } from "../folder/store";
import { causeOf } from "../system-error";

/**
 * The folder of the run to resume. A folder that was given as `--out` or `--results-dir` may keep runs in subfolders,
 * so the run that was last written to is taken from among those and the folder itself.
 */
export function findRun(dir: string | undefined): string {
  const root = dir ?? stateFolder();
  // The path of a journal itself leaves no choice.
  if (basename(root) === RESULT_FILES.journal && existsSync(root)) return dirname(root);
  let folders: string[] = [];
  try {
    const runs = readdirSync(root, { withFileTypes: true }).filter(
      (entry) => entry.isDirectory() && RUN_FOLDER.test(entry.name),
    );
    folders = [root, ...runs.map(({ name }) => join(root, name))];
  } catch (cause) {
    if (dir !== undefined)
      throw new InputError(`Cannot resume ${dir}: ${causeOf(cause)}. Check the path.`, { cause });
  }
  const [latest] = folders
    .filter((folder) => lastWrittenMs(folder) !== undefined)
    .sort((a, b) => (lastWrittenMs(b) ?? 0) - (lastWrittenMs(a) ?? 0));
  if (latest !== undefined) return latest;
  const next =
    dir === undefined
      ? "Name the folder that the run was given as --out."
      : "A run on a --server is resumed in its dashboard.";
  throw new InputError(`There is no run to resume in ${root}, as it has no ${RESULT_FILES.journal}. ${next}`);
}

const RUN_FOLDER = /^(unfinished_)?\d{4}-\d\d-\d\d_\d{6}_/;

/** The folder that a run was given, when the run is waiting in a subfolder to replace an earlier run's results there. */
export function homeOf(folder: string): string {
  const name = basename(resolve(folder));
  return name.startsWith("unfinished_") && RUN_FOLDER.test(name) ? join(folder, "..") : folder;
}

/** Where a resumed run's results go. A run that was journalled in the state folder keeps none. */
export function resultsFolderOf(folder: string, { header, standing }: FolderStore): ResultsFolder | null {
  if (standing.flags.out === undefined && standing.flags.resultsDir === undefined) return null;
  // The results of a run that began after this one are not replaced.
  const isOvertaken = (resultsAbout(homeOf(folder))?.created_at ?? "") > header.createdAt;
  return { path: folder, destination: isOvertaken ? folder : homeOf(folder) };
}
