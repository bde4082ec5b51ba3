import { posix } from "node:path";

import { ignoreFileOf, ignoreTestOf, isIgnoreFile } from "../../package/git-ignore";
import type { PackageEntry } from "../../package/write-zip";
import { type FileTree, pathFrom, pathWithin, refusalByName, skillAround, type TreeEntry } from "./tree";

/** A name that no upload has, so that a path which leaves the upload cannot come back into it. */
const TOP = "/\0";

/** The files of an upload. `dataset` is the path of one of them, or of a folder, which may be "". */
export function memoryTree(entries: readonly PackageEntry[], dataset: string): FileTree {
  const files = new Map(entries.map((entry) => [`${TOP}/${entry.path}`, entry]));
  const folders = new Map([[TOP, new Set<string>()]]);
  for (const file of files.keys()) {
    for (let path = file; path !== TOP; path = posix.dirname(path)) {
      const parent = posix.dirname(path);
      folders.set(parent, (folders.get(parent) ?? new Set()).add(posix.basename(path)));
    }
  }
  const own = pathFrom(TOP, dataset);
  const folder = folders.has(own) ? own : posix.dirname(own);
  const ignored = ignoreTestOf(entries.filter(({ path }) => isIgnoreFile(path)).map(ignoreFileOf), "");

  function find(real: string): TreeEntry | null {
    const file = files.get(real);
    if (!file && !folders.has(real)) return null;
    const path = pathWithin(TOP, real) ?? "";
    const rule = path === "" ? undefined : ignored(file ? path : `${path}/`);
    // A rule that ignores the dataset too says nothing about which of its files belong.
    const isIgnored = rule !== undefined && pathWithin(pathFrom(TOP, rule), own) === null;
    const refusal = isIgnored ? "Git ignores it" : file?.link ? "it is a symbolic link" : null;
    return {
      real,
      isFolder: !file,
      size: file?.bytes.length ?? 0,
      executable: file?.executable ?? false,
      refusal: refusalByName(path) ?? refusal,
    };
  }
  // An upload of `evals/` alone has no SKILL.md, though its paths start from the skill's folder.
  const skill =
    skillAround(folder, (path) => files.has(path)) ??
    (posix.basename(folder) === "evals" ? posix.dirname(folder) : undefined);
  return {
    dataset: own === folder ? null : own,
    folder,
    skills: skill === undefined ? [] : [skill],
    find,
    list: (path) => [...(folders.get(path) ?? [])].sort(),
    read: (real) => files.get(real)?.bytes ?? new Uint8Array(),
  };
}
