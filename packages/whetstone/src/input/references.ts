import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";

import { InputError } from "@whetstone/core";
import { type FileTree, pathWithin, refusalByName, skillAround, type TreeEntry } from "@whetstone/formats";

import { remembering } from "../remembering";
import { causeOf } from "../system-error";
import { openDisk, realOf } from "./disk";

const OUTSIDE = "it is outside the dataset's folder, the skill's, and the Git repository that holds them";

/** The folder of the skill at this path. A zip has none. */
export function skillFolderOf(skillPath: string | undefined): string | undefined {
  const real = skillPath === undefined ? null : realOf(skillPath);
  if (real === null || statSync(real).isDirectory()) return real ?? undefined;
  return /\/skill\.md$/i.test(real) ? posix.dirname(real) : undefined;
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${causeOf(cause)}. Check its permissions.`, { cause });
  }
}

/** The files on disk around a dataset, which may be a folder. Undefined for a dataset that is in no folder. */
export function treeAround(datasetPath: string, skillPath?: string, disk = openDisk()): FileTree | undefined {
  const own = disk.entryAt(datasetPath);
  if (own === null) return undefined;
  const folder = own.isFolder ? own.real : posix.dirname(own.real);
  const around = skillAround(folder, (path) => disk.entryAt(path) !== null);
  const skills = [...new Set([around, skillFolderOf(skillPath)].flatMap((each) => each ?? []))];
  const projects = [folder, ...skills].flatMap((each) => disk.projectOf(each) ?? []);
  const roots = [folder, ...skills, ...projects];

  function refusalOf(real: string, isFolder: boolean): string | null {
    const root = roots.find((each) => pathWithin(each, real) !== null);
    if (root === undefined) return OUTSIDE;
    const path = pathWithin(root, real);
    if (!path) return null;
    // A dataset that was saved in the home folder must not reach the settings and logins there.
    if (pathWithin(root, disk.home) !== null && pathWithin(disk.home, real)?.startsWith("."))
      return "it is a hidden file of your home folder";
    return (
      refusalByName(path) ?? (disk.ignoredIn(root)(isFolder ? `${path}/` : path) ? "Git ignores it" : null)
    );
  }
  const find = remembering((path): TreeEntry | null => {
    const entry = disk.entryAt(path);
    return entry && { ...entry, refusal: refusalOf(entry.real, entry.isFolder) };
  });
  return {
    dataset: own.isFolder ? null : own.real,
    folder,
    skills,
    find,
    list: (path) => (find(path)?.isFolder ? reading(path, () => disk.namesIn(path)) : []),
    read: (real) => reading(real, () => readFileSync(real)),
  };
}

/** The files around cases that are in no file of their own: those of the skill's folder. */
export function treeOfSkill(skillPath: string | undefined): FileTree | undefined {
  const folder = skillFolderOf(skillPath);
  const tree = folder === undefined ? undefined : treeAround(folder);
  return tree && { ...tree, dataset: `${tree.folder}/<cases>` };
}
