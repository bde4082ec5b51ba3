import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

import { InputError } from "@whetstone/core";

import type { ResultsFolder } from "../folder/results-folder";
import { RESULT_FILES } from "../folder/results-folder";
import { lastWrittenMs, stateFolder } from "../folder/state-folder";
import type { RunFlags } from "../options/read";
import { causeOf } from "../system-error";

/**
 * The folder of the run to resume. A folder that was given as `--out` or `--results-dir` may keep runs in subfolders,
 * so the run that was last written to is taken from among those and the folder itself.
 */
export function findRun(dir: string | undefined): string {
  const given = dir ?? stateFolder();
  const root = basename(given) === RESULT_FILES.journal ? dirname(given) : given;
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

/** Where a resumed run's results go. A run that was journalled in the state folder keeps none. */
export function resultsFolderOf(folder: string, { out, resultsDir }: RunFlags): ResultsFolder | null {
  if (out === undefined && resultsDir === undefined) return null;
  const waits =
    basename(resolve(folder)).startsWith("unfinished_") && RUN_FOLDER.test(basename(resolve(folder)));
  return { path: folder, destination: waits ? join(folder, "..") : folder };
}
