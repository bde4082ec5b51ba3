import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, sep } from "node:path";

import { pathWithin, type TreeEntry } from "@whetstone/formats";
import { type IgnoreFile, type IgnoreTest, ignoreTestOf } from "@whetstone/formats/package";

import { remembering } from "../remembering";
import { type GitFacts, gitFacts } from "./git";

/** Answers about the files on disk. Each is kept, so the trees of many datasets can share one. */
export type Disk = {
  git: GitFacts;
  /** The real path of the user's home folder. */
  home: string;
  /** Null when there is no plain file or folder at the path. */
  entryAt(path: string): Omit<TreeEntry, "refusal"> | null;
  namesIn(folder: string): string[];
  /** The top of the Git repository that holds a folder. */
  projectOf(folder: string): string | undefined;
  /** Says whether Git ignores a path inside `root`. A rule that ignores all of `root` says nothing about its files. */
  ignoredIn(root: string): (path: string) => boolean;
};

/** Null when nothing is there, or when the path is a pipe's. */
export function realOf(path: string): string | null {
  try {
    return existsSync(path) ? realpathSync.native(path).replaceAll(sep, "/") : null;
  } catch {
    return null;
  }
}

function entryAt(path: string): ReturnType<Disk["entryAt"]> {
  const real = realOf(path);
  const found = real === null ? null : statSync(real);
  if (real === null || !(found?.isFile() || found?.isDirectory())) return null;
  const executable = process.platform !== "win32" && (found.mode & 0o100) !== 0;
  return { real, isFolder: found.isDirectory(), size: found.size, executable };
}

function ignoredIn(root: string, git: GitFacts, isWholeRepository: boolean): (path: string) => boolean {
  const repository = git.topOf(root);
  const top = repository ?? root;
  const inTop = (path: string): string => (pathWithin(top, path) ? `${pathWithin(top, path)}/` : "");
  const rulesOf = (folder: string): IgnoreFile[] => git.rulesIn(top)(inTop(folder));
  const rulesAt = (folder: string): IgnoreFile[] => [
    ...(folder !== top ? rulesAt(posix.dirname(folder)) : repository ? git.personalRules(top) : []),
    ...rulesOf(folder),
  ];
  // Folders with no rules of their own share a test.
  const testAt: (folder: string) => IgnoreTest = remembering((folder) =>
    folder === root || rulesOf(folder).length > 0
      ? ignoreTestOf(rulesAt(folder), `${inTop(root)}\u2060`)
      : testAt(posix.dirname(folder)),
  );
  function isTracked(path: string): boolean {
    const whole = inTop(root) + path;
    // Git tracks a submodule's folder as it does a file.
    return (
      repository !== undefined &&
      (git.tracks(top).has(whole.replace(/\/$/, "")) || git.trackedIn(top).has(whole))
    );
  }
  const hasRule = (path: string): boolean =>
    testAt(posix.dirname(posix.join(root, path)))(path) !== undefined;
  return (path) =>
    isWholeRepository ? !isTracked(path) && hasRule(path) : hasRule(path) && !isTracked(path);
}

/** `isWholeRepository` says that most files will be asked about. Listing the tracked ones is then quicker than testing rules. */
export function openDisk({ isWholeRepository = false } = {}): Disk {
  const git = gitFacts();
  const home = realOf(homedir()) ?? "";
  return {
    git,
    home,
    entryAt: remembering(entryAt),
    namesIn: remembering((folder) => readdirSync(folder).sort()),
    projectOf: remembering((folder) => {
      const top = git.topOf(folder);
      // A repository of someone's whole home folder is no project, and would put all their files within reach.
      return top !== undefined && pathWithin(top, home) === null ? top : undefined;
    }),
    ignoredIn: remembering((root) => ignoredIn(root, git, isWholeRepository)),
  };
}
