import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

import { folderDate, lockRun, RESULT_FILES } from "./results-folder";

const RUNS_KEPT = 10;

/** Where the command line journals a run that has no folder of its own. */
export const stateFolder = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "whetstone", "runs");

/** Deletes all but the runs that were last written to. One that is still going stays, however old it is. */
function deleteOldRuns(root: string): void {
  const runs = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && /^\d{4}-\d\d-\d\d_\d{6}_/.test(entry.name))
    .map(({ name }) => ({
      path: join(root, name),
      usedMs: lastWrittenMs(join(root, name)) ?? lastWrittenMs(root, name) ?? 0,
    }))
    .sort((a, b) => b.usedMs - a.usedMs);
  for (const { path } of runs.slice(RUNS_KEPT - 1)) {
    try {
      if ("release" in lockRun(path)) rmSync(path, { recursive: true, force: true });
    } catch {
      // Another run that started at the same moment has deleted it already.
    }
  }
}

/** When a folder's journal, or another of its entries, last changed. Undefined when there is none. */
export const lastWrittenMs = (folder: string, name = RESULT_FILES.journal): number | undefined =>
  statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;

/** Makes a folder for a new run's journal. Only its owner can read it, since it holds the skill and the answers. */
export function newStateFolder(now: Date): string {
  const root = stateFolder();
  mkdirSync(root, { recursive: true, mode: 0o700 });
  deleteOldRuns(root);
  return mkdtempSync(join(root, `${folderDate(now)}_`));
}
