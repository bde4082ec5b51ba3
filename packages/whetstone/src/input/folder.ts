import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";

import { InputError } from "@whetstone/core";
import {
  checkTotals,
  clutterIn,
  GUIDANCE_FILE,
  gatherPackage,
  MOST_LISTED,
  PACKAGE_LIMITS,
  type PackageEntry,
  SKILL_FILE,
  type SkillPackage,
  type Sorted,
  sha256,
  sortPaths,
} from "@whetstone/formats/package";

import { causeOf } from "../system-error";
import { naming, readInputFile } from "./file";
import { type GitFacts, gitViewOf } from "./git";
import { readRecord } from "./pull-record";

/** Symlinks are followed only for these files. Any other link could pull in a file that was not meant to be included. */
const FOLLOWED = [SKILL_FILE, GUIDANCE_FILE];

/** Adds the path of each file. A folder that cannot be opened is added with a slash, and matters only if it is kept. */
async function list(root: string, prefix: string, paths: string[]): Promise<void> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true }).catch((error: unknown) => {
    if (prefix === "") throw error;
    paths.push(prefix);
    return [];
  });
  for (const entry of entries) {
    const path = prefix + entry.name;
    if (entry.isDirectory() && !clutterIn(path)) await list(root, `${path}/`, paths);
    else if (paths.push(path) > MOST_LISTED) naming(root, () => checkTotals(PACKAGE_LIMITS, paths.length, 0));
  }
}

/**
 * The ignored files that are unchanged since `pull` wrote them. They came from the server, so they
 * hold no local secrets.
 */
async function pulledAmong(root: string, { leftOut }: Sorted): Promise<string[]> {
  const pulled = Object.entries(readRecord(root)?.files ?? {}).filter(
    ([path]) => leftOut.get(path)?.reason === "ignored",
  );
  const unchanged: string[] = [];
  for (const [path, hash] of pulled) {
    const stats = await lstat(join(root, path));
    const isPlain = stats.isFile() && stats.size <= PACKAGE_LIMITS.maxBytes;
    if (isPlain && sha256(await readFile(join(root, path))) === hash) unchanged.push(path);
  }
  return unchanged;
}

async function gather(root: string, suite: string | undefined, facts?: GitFacts): Promise<SkillPackage> {
  const paths: string[] = [];
  await list(root, "", paths);
  const sorted = sortPaths(paths, (skillPath) => gitViewOf(root, skillPath, paths, facts));
  for (const path of await pulledAmong(root, sorted)) {
    sorted.leftOut.delete(path);
    sorted.kept.push(path);
  }
  // A pipe has no real path, and is in no folder.
  const suiteFile = suite && (await realpath(suite).catch(() => undefined));
  const suitePath = suiteFile && relative(await realpath(root), suiteFile).replaceAll(sep, "/");
  const entries: PackageEntry[] = [];
  let size = 0;
  for (const path of sorted.kept) {
    const stats = await (FOLLOWED.includes(path) ? stat : lstat)(join(root, path));
    // Listing the folder again throws the error that explains why it could not be listed.
    if (stats.isDirectory()) await readdir(join(root, path));
    const link = stats.isSymbolicLink();
    if (path === suitePath) sorted.leftOut.set(path, { path, reason: "suite" });
    else if (!link && !stats.isFile()) sorted.leftOut.set(path, { path, reason: "clutter" });
    else {
      size += stats.size;
      naming(root, () => checkTotals(PACKAGE_LIMITS, entries.length + 1, size));
      const bytes = link
        ? new Uint8Array()
        : (await readInputFile(join(root, path), PACKAGE_LIMITS.maxBytes)).bytes;
      const executable = process.platform === "win32" ? undefined : (stats.mode & 0o100) !== 0;
      entries.push({ path, bytes, link, executable });
    }
  }
  return naming(root, () => gatherPackage(entries, sorted));
}

/** Stops at the limits, so a huge folder is refused before it is read. `suite` is a dataset that may be inside it. */
export function readFolder(root: string, suite?: string, facts?: GitFacts): Promise<SkillPackage> {
  return gather(root, suite, facts).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === undefined) throw cause;
    throw new InputError(`Cannot read ${cause.path ?? root}: ${causeOf(cause)}. Check the path.`, { cause });
  });
}
