import { posix } from "node:path";

import { holdsSecrets } from "../../package/leave-out";
import { clutterIn, SKILL_FILE } from "../../package/rules";

export type TreeEntry = {
  /** Its path with every symbolic link followed. */
  real: string;
  isFolder: boolean;
  size: number;
  executable: boolean;
  /** Why a dataset may not use it, as in "Git ignores it". Null when it may. */
  refusal: string | null;
};

/** The files around a dataset, on a disk or in an upload. All paths are absolute, and have forward slashes. */
export type FileTree = {
  /** The dataset's file. Null when the dataset is the whole of `folder`. */
  dataset: string | null;
  folder: string;
  /** The folder of the skill that holds the dataset, and that of the skill which is being run. */
  skills: string[];
  /** Null when nothing is there. */
  find(path: string): TreeEntry | null;
  /** The names in a folder, in order. */
  list(folder: string): string[];
  read(real: string): Uint8Array;
};

/** A path as a dataset writes it, from one of the tree's folders. */
export const pathFrom = (folder: string, written: string): string =>
  /^(?:[/\\]|[a-z]:)/i.test(written)
    ? written.replaceAll("\\", "/")
    : posix.join(folder, written.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");

/** The rest of a path after a folder that holds it: "" for the folder itself, and null for a path outside it. */
export function pathWithin(folder: string, path: string): string | null {
  const start = folder.endsWith("/") ? folder : `${folder}/`;
  return path === folder ? "" : path.startsWith(start) ? path.slice(start.length) : null;
}

/** The skill that holds a dataset's folder, at most two folders up, as with `evals/triggers/`. */
export function skillAround(folder: string, exists: (path: string) => boolean): string | undefined {
  const parent = posix.dirname(folder);
  return [folder, parent, posix.dirname(parent)].find((each) => exists(posix.join(each, SKILL_FILE)));
}

/** Why a path may not be used, going by its name alone. */
export function refusalByName(path: string): string | null {
  if (path.split("/").some((part) => /^\.(?:git|hg|svn)$/i.test(part)))
    return "it is part of a repository's own records";
  if (holdsSecrets(path)) return "it is named like a file of secrets";
  return clutterIn(path) === undefined ? null : "it is a file that a tool or a system leaves behind";
}

/** The names in a folder that a dataset may use. A folder's name ends in a slash. */
export function namesIn(tree: FileTree, folder: string): string[] {
  if (tree.find(folder)?.refusal !== null) return [];
  return tree.list(folder).flatMap((name) => {
    const entry = tree.find(`${folder}/${name}`);
    return entry?.refusal === null ? [entry.isFolder ? `${name}/` : name] : [];
  });
}
