import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, sep } from "node:path";

import { InputError } from "@whetstone/core";
import { type FileTree, pathWithin, refusalByName, skillAround, type TreeEntry } from "@whetstone/formats";
import { type IgnoreFile, type IgnoreTest, ignoreTestOf } from "@whetstone/formats/package";

import { causeOf } from "../system-error";
import { git, personalRules, readRules, repositoryOf } from "./git";

const OUTSIDE = "it is outside the dataset's folder, the skill's, and the Git repository that holds them";

/** Null when nothing is there, or when the path is a pipe's. */
function realOf(path: string): string | null {
  try {
    return realpathSync.native(path).replaceAll(sep, "/");
  } catch {
    return null;
  }
}

function remembering<Result>(find: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, { result: Result }>();
  return (key) => {
    const entry = known.get(key) ?? { result: find(key) };
    known.set(key, entry);
    return entry.result;
  };
}

/** A repository of someone's whole home folder is no project, and would put all their files within reach. */
function projectOf(folder: string): string | undefined {
  const top = repositoryOf(folder);
  return top !== undefined && pathWithin(top, realOf(homedir()) ?? "") === null ? top : undefined;
}

/** Says whether Git ignores a path inside `root`. A rule that ignores all of `root` says nothing about its files. */
function ignoredIn(root: string): (path: string) => boolean {
  const repository = repositoryOf(root);
  const top = repository ?? root;
  const inTop = (path: string): string => (pathWithin(top, path) ? `${pathWithin(top, path)}/` : "");
  const rulesAt: (folder: string) => IgnoreFile[] = remembering((folder) => [
    ...(folder !== top ? rulesAt(posix.dirname(folder)) : repository ? personalRules(top) : []),
    ...readRules(`${folder}/.gitignore`, inTop(folder)),
  ]);
  const testOf = remembering((nearest): IgnoreTest => ignoreTestOf(rulesAt(nearest), `${inTop(root)}\u2060`));
  // Folders with no rules of their own share a test.
  const testAt: (folder: string) => IgnoreTest = remembering((folder) =>
    folder === root || existsSync(`${folder}/.gitignore`) ? testOf(folder) : testAt(posix.dirname(folder)),
  );
  let tracked: string[] | undefined;
  return (path) => {
    if (testAt(posix.dirname(posix.join(root, path)))(path) === undefined) return false;
    tracked ??= repository ? git(root, "ls-files", "-z").split("\0") : [];
    return !tracked.some((each) => (path.endsWith("/") ? each.startsWith(path) : each === path));
  };
}

/** The folder of the skill at this path. A zip has none. */
export function skillFolderOf(skillPath: string | undefined): string | undefined {
  const real = skillPath === undefined ? null : realOf(skillPath);
  if (real === null || statSync(real).isDirectory()) return real ?? undefined;
  return /\/skill\.md$/i.test(real) ? posix.dirname(real) : undefined;
}

/** The files on disk around a dataset, which may be a folder. Undefined for a dataset that is in no folder. */
export function treeAround(datasetPath: string, skillPath?: string): FileTree | undefined {
  const own = realOf(datasetPath);
  const stats = own === null ? null : statSync(own);
  if (own === null || !(stats?.isFile() || stats?.isDirectory())) return undefined;
  const folder = stats.isDirectory() ? own : posix.dirname(own);
  const skills = [
    ...new Set([skillAround(folder, existsSync), skillFolderOf(skillPath)].flatMap((each) => each ?? [])),
  ];
  const projects = [folder, ...skills].flatMap((each) => projectOf(each) ?? []);
  const roots = [folder, ...skills, ...projects];
  const home = realOf(homedir()) ?? "";
  const ignoreTests = remembering(ignoredIn);

  function refusalOf(real: string, isFolder: boolean): string | null {
    const root = roots.find((each) => pathWithin(each, real) !== null);
    if (root === undefined) return OUTSIDE;
    const path = pathWithin(root, real);
    if (!path) return null;
    // A dataset that was saved in the home folder must not reach the settings and logins there.
    if (pathWithin(root, home) !== null && pathWithin(home, real)?.startsWith("."))
      return "it is a hidden file of your home folder";
    return refusalByName(path) ?? (ignoreTests(root)(isFolder ? `${path}/` : path) ? "Git ignores it" : null);
  }
  function find(path: string): TreeEntry | null {
    const real = realOf(path);
    const found = real === null ? null : statSync(real);
    if (real === null || !(found?.isFile() || found?.isDirectory())) return null;
    const isFolder = found.isDirectory();
    const executable = process.platform !== "win32" && (found.mode & 0o100) !== 0;
    return { real, isFolder, size: found.size, executable, refusal: refusalOf(real, isFolder) };
  }
  function reading<Result>(path: string, read: () => Result): Result {
    try {
      return read();
    } catch (cause) {
      throw new InputError(`Cannot read ${path}: ${causeOf(cause)}. Check its permissions.`, { cause });
    }
  }
  return {
    dataset: own === folder ? null : own,
    folder,
    skills,
    find: remembering(find),
    list: (path) => (find(path)?.isFolder ? reading(path, () => readdirSync(path).sort()) : []),
    read: (real) => reading(real, () => readFileSync(real)),
  };
}

/** The files around cases that are in no file of their own: those of the skill's folder. */
export function treeOfSkill(skillPath: string | undefined): FileTree | undefined {
  const folder = skillFolderOf(skillPath);
  const tree = folder === undefined ? undefined : treeAround(folder);
  return tree && { ...tree, dataset: `${tree.folder}/<cases>` };
}
