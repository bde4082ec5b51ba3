import { agentEntries, type Withheld } from "../runs/folder";
import { documentsHashOf } from "../skills/documents";
import type { FileEntry } from "../skills/files";
import type { StoredFolder } from "./folders";

type Compared = StoredFolder & { base: StoredFolder };

const hashesOf = (files: readonly FileEntry[]): Map<string, string> =>
  new Map(files.map(({ path, hash }) => [path, hash]));

/** The paths of the files that are added, removed or given other bytes, in order. */
export function changedPaths(before: readonly FileEntry[], after: readonly FileEntry[]): string[] {
  const [old, next] = [hashesOf(before), hashesOf(after)];
  return [...new Set([...old.keys(), ...next.keys()])]
    .filter((path) => old.get(path) !== next.get(path))
    .sort();
}

/** The paths of the files that gain or lose their executable bit. */
export function changedModes({ base, files }: Compared): string[] {
  const was = new Map(base.files.map(({ path, executable }) => [path, executable]));
  return files.filter(({ path, executable }) => was.get(path) === !executable).map(({ path }) => path);
}

/** The files beside SKILL.md that differ for an agent between a review's base and its text. */
export function changedForAgent(review: Compared, withheld?: Withheld): string[] {
  return changedPaths(agentEntries(review.base, withheld), agentEntries(review, withheld));
}

/** Whether a model or an agent could tell the text from the base. If not, no run can test the change. */
export function isTestable(review: Compared): boolean {
  return documentsHashOf(review) !== documentsHashOf(review.base) || changedForAgent(review).length > 0;
}
