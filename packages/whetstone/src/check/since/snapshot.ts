import { existsSync, lstatSync, readFileSync, readlinkSync } from "node:fs";
import { posix, resolve } from "node:path";
import { groupBy } from "@whetstone/core";

import { lacking, readBlobs } from "./blobs";
import { type Git, itemsOf, openGit } from "./git";
import { isSameContent, largeFileIdOf } from "./same-content";

export const MODES = { link: "120000", submodule: "160000", program: "100755" };

export type BaseFile = {
  path: string;
  mode: string;
  id: string;
  /** Its content, or a link's target. Undefined when the checkout has the same at this path. */
  bytes?: Uint8Array;
};

/** A commit, told by how it differs from the checkout. Paths start at the top of the repository. */
export type Snapshot = {
  top: string;
  commit: string;
  files: BaseFile[];
  submodules: Map<string, Snapshot>;
  /** Every path that was changed, added or deleted since, in submodules too. A folder ends in a slash. */
  changed: string[];
};

/** The bytes of a file, or a link's target. Null when there is neither. */
function onDisk(path: string): { bytes: Uint8Array; isLink: boolean } | null {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return { bytes: readlinkSync(path, "buffer"), isLink: true };
    return stats.isFile() ? { bytes: readFileSync(path), isLink: false } : null;
  } catch {
    return null;
  }
}

function filesOf(git: Git, commit: string): BaseFile[] {
  const { status, stdout } = git.attempt(["ls-tree", "-r", "-z", "--full-tree", commit]);
  if (status !== 0) throw lacking(git, commit);
  return itemsOf(stdout.toString()).flatMap((item) => {
    const tab = item.indexOf("\t");
    const [mode = "", , id = ""] = item.slice(0, tab).split(" ");
    const path = item.slice(tab + 1);
    // Git refuses to check out such a path too.
    return /(?:^|[/\\])(?:\.{1,2}|\.git)(?:$|[/\\])/i.test(path) ? [] : { path, mode, id };
  });
}

/** The paths that may differ from the commit. Without the repository's filters, Git lists some that do not. */
function suspectsOf(git: Git, commit: string): Set<string> {
  const status = git.text([
    "status",
    "--porcelain",
    "-z",
    "--untracked-files=all",
    "--no-renames",
    "--ignore-submodules=all",
  ]);
  const committed = git.text(["diff-tree", "-r", "-z", "--name-only", "--no-renames", commit, "HEAD"]);
  return new Set([...itemsOf(status).map((item) => item.slice(3)), ...itemsOf(committed)]);
}

/**
 * The id in the index of each file that has not been written since Git last saw it. Git doubts a file from the very second
 * of its index, and only the repository's filter could then tell that it is the same.
 */
function untouchedIds(git: Git): (path: string) => string | undefined {
  const entry = /\d+ ([\da-f]+) 0\t([^\0]+)\0 +ctime: (\d+):(\d+)\n/g;
  const entries = new Map(
    [...git.text(["ls-files", "-z", "--stage", "--debug"]).matchAll(entry)].map((each) => [each[2], each]),
  );
  return (path) => {
    const [, id, , seconds, nanoseconds = ""] = entries.get(path) ?? [];
    const changedAt =
      existsSync(`${git.top}/${path}`) && lstatSync(`${git.top}/${path}`, { bigint: true }).ctimeNs;
    return Number(nanoseconds) > 0 && `${changedAt}` === seconds + nanoseconds.padStart(9, "0")
      ? id
      : undefined;
  };
}

/** A file of Git LFS from the clone's own store, if that has it. */
function withoutPointer(store: string, stored: Buffer): Uint8Array {
  const id = largeFileIdOf(stored);
  if (id === undefined) return stored;
  return onDisk(`${store}/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`)?.bytes ?? stored;
}

export function snapshotOf(git: Git, commit: string): Snapshot {
  const { top } = git;
  const files = filesOf(git, commit);
  const changed = suspectsOf(git, commit);
  const known = new Set(files.map(({ path }) => path));
  const added = groupBy(
    [...changed].filter((path) => !known.has(path)),
    (path) => posix.basename(path),
  );
  const suspects = files.filter(({ path, mode }) => changed.has(path) && mode !== MODES.submodule);
  const blobs = readBlobs(
    git,
    commit,
    suspects.map(({ id }) => id),
  );
  const largeFiles = resolve(top, git.text(["rev-parse", "--git-common-dir"]).trim(), "lfs/objects");
  const converts = git.attempt(["config", "core.autocrlf"]).stdout.toString().trim() === "true";

  const untouchedId = git.hasFilters && suspects.length > 0 ? untouchedIds(git) : undefined;

  for (const file of suspects) {
    const stored = blobs.get(file.id) ?? Buffer.alloc(0);
    const sameAt = (path: string): Uint8Array | undefined => {
      const now = onDisk(`${top}/${path}`);
      return now?.isLink === (file.mode === MODES.link) && isSameContent(stored, now.bytes, converts)
        ? now.bytes
        : undefined;
    };
    if (untouchedId?.(file.path) === file.id || sameAt(file.path)) changed.delete(file.path);
    else {
      // A file that was only moved keeps the line ends that it has in the checkout.
      const namesakes = stored.includes("\n") ? (added.get(posix.basename(file.path)) ?? []) : [];
      const moved = namesakes.length <= 20 ? namesakes.map(sameAt).find(Boolean) : undefined;
      file.bytes = moved ?? withoutPointer(largeFiles, stored);
    }
  }

  const submodules = new Map<string, Snapshot>();
  for (const { path, id, mode } of files) {
    if (mode !== MODES.submodule || !existsSync(`${top}/${path}/.git`)) continue;
    const inner = snapshotOf(openGit(`${top}/${path}`), id);
    submodules.set(path, inner);
    changed.delete(path);
    for (const each of inner.changed) changed.add(`${path}/${each}`);
  }
  return { top, commit, files, submodules, changed: [...changed] };
}
