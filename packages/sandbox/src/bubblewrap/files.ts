import {
  type BigIntStats,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  futimesSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  rmdirSync,
  statfsSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import {
  PathError,
  SandboxError,
  SKILLS_FOLDER,
  type WorkspaceEntry,
  type WorkspaceFile,
} from "@whetstone/core";

import { MOST_ENTRIES } from "../limits";
import { byPath, MOST_PATH_BYTES, namesToChange, namesToRead, pathError } from "../paths";

/** Opens a handle to an entry without opening the entry, so a FIFO does not block. Node has no name for it. */
const O_PATH = 0o10000000;
const { O_CREAT, O_DIRECTORY, O_EXCL, O_NOFOLLOW, O_RDONLY, O_WRONLY } = constants;

/** Older kernels stamp files with a clock that moves this seldom. */
const CLOCK_TICK_MS = 11;

const REASONS: Record<string, PathError["reason"]> = {
  ENOENT: "missing",
  ENOTDIR: "not-a-file",
  EISDIR: "not-a-file",
  ELOOP: "not-a-file",
  EEXIST: "not-a-file",
  ENOTEMPTY: "not-a-file",
  EINVAL: "not-a-file",
  EACCES: "not-a-file",
  EROFS: "read-only",
  ENOSPC: "full",
};

/** A path that the kernel resolves from an open handle, whatever has been renamed since. */
const at = (handle: number, name?: string) =>
  `/proc/self/fd/${handle}${name === undefined ? "" : `/${name}`}`;

function withHandle<T>(handle: number, use: (handle: number) => T): T {
  try {
    return use(handle);
  } finally {
    closeSync(handle);
  }
}

function reasonOf(error: unknown): PathError["reason"] | undefined {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""];
}

function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof PathError) throw error;
    const reason = reasonOf(error);
    if (reason) throw pathError(reason, path);
    throw new SandboxError(`The sandbox could not reach ${path}.`, { cause: error });
  }
}

/** Gives nothing when an entry is not there, or is not what it was a moment ago. */
function ifThere<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (reasonOf(error) === undefined) throw error;
    return undefined;
  }
}

/** Gives the owner back permissions that a command took away, so that `chmod 0` hides no work from a check. */
function allow(handle: number, permissions: number): void {
  const { mode } = fstatSync(handle);
  if ((mode & permissions) !== permissions) chmodSync(at(handle), mode | permissions);
}

function enter(folder: number, name: string): number {
  allow(folder, 0o500);
  return openSync(at(folder, name), O_PATH | O_DIRECTORY | O_NOFOLLOW);
}

function removeEntry(folder: number, name: string): void {
  allow(folder, 0o700);
  const stats = lstatSync(at(folder, name), { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isDirectory()) {
    withHandle(enter(folder, name), (inner) => {
      allow(inner, 0o700);
      for (const child of readdirSync(at(inner))) removeEntry(inner, child);
    });
    rmdirSync(at(folder, name));
  } else {
    unlinkSync(at(folder, name));
  }
}

function toEntry(path: string, stats: BigIntStats): WorkspaceEntry {
  return {
    path,
    size: Number(stats.size),
    executable: stats.isFile() && (stats.mode & 0o100n) !== 0n,
    stamp: `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`,
  };
}

/**
 * A workspace's files, reached from outside the sandbox. Each step down a path starts from the handle of the folder
 * before it and follows no link, so a link that a running process swaps in leads nowhere. The files are in memory,
 * which makes synchronous calls the cheaper ones.
 */
export class Files {
  readonly #root: number;
  readonly #owner: number | undefined;
  #newestListedMs = 0;

  /** `owner` is the user that new files are handed to, when commands do not run as our own. */
  constructor(folder: string, owner: number | undefined) {
    this.#root = openSync(folder, O_PATH | O_DIRECTORY);
    this.#owner = owner;
    if (owner !== undefined) chownSync(at(this.#root), owner, owner);
  }

  read(path: string, mostBytes: number): Uint8Array {
    return explained(path, () =>
      this.#inParent(namesToRead(path, this.#readLink), (folder, name) =>
        withHandle(openSync(at(folder, name), O_PATH | O_NOFOLLOW), (handle) => {
          const stats = fstatSync(handle);
          if (!stats.isFile()) throw pathError("not-a-file", path);
          allow(handle, 0o400);
          const bytes = new Uint8Array(Math.min(stats.size, mostBytes));
          const length = withHandle(openSync(at(handle), O_RDONLY), (file) => readSync(file, bytes));
          return bytes.subarray(0, length);
        }),
      ),
    );
  }

  write({ path, bytes, executable }: WorkspaceFile): void {
    const replace = (folder: number, name: string) => {
      allow(folder, 0o700);
      const old = lstatSync(at(folder, name), { throwIfNoEntry: false });
      const { bavail, bsize, files, ffree } = statfsSync(at(folder));
      const room = bavail * bsize + (old?.nlink === 1 ? old.blocks * 512 : 0);
      if (bytes.length > room || (!old && files - ffree > MOST_ENTRIES)) throw pathError("full", path);
      if (old) unlinkSync(at(folder, name));
      withHandle(openSync(at(folder, name), O_WRONLY | O_CREAT | O_EXCL), (file) => {
        if (this.#owner !== undefined) fchownSync(file, this.#owner, this.#owner);
        fchmodSync(file, (executable ?? (old?.isFile() && old.mode & 0o100)) ? 0o755 : 0o644);
        writeFileSync(file, bytes);
        const earlier = new Date(Date.now() - 2 * CLOCK_TICK_MS);
        futimesSync(file, earlier, earlier);
      });
    };
    explained(path, () =>
      this.#inParent(namesToChange(path, this.#readLink), replace, { makesFolders: true }),
    );
  }

  remove(path: string): void {
    explained(path, () => {
      const names = namesToChange(path, this.#readLink);
      const isThere = ifThere(() => this.#inParent(names, (folder, name) => lstatSync(at(folder, name))));
      if (isThere) this.#inParent(names, removeEntry);
    });
  }

  list(): WorkspaceEntry[] {
    const entries: WorkspaceEntry[] = [];
    const visit = (folder: number, prefix: string) => {
      // No path could name what lies deeper.
      if (prefix.length > MOST_PATH_BYTES) return;
      allow(folder, 0o500);
      for (const name of readdirSync(at(folder))) {
        ifThere(() => {
          const stats = lstatSync(at(folder, name), { bigint: true });
          const path = prefix + name;
          if (stats.isDirectory()) withHandle(enter(folder, name), (inner) => visit(inner, `${path}/`));
          if (stats.isFile()) {
            entries.push(toEntry(path, stats));
            if (!prefix.startsWith(`${SKILLS_FOLDER}/`)) {
              this.#newestListedMs = Math.max(this.#newestListedMs, Number(stats.mtimeMs));
            }
          }
          if (stats.isSymbolicLink())
            entries.push({ ...toEntry(path, stats), link: readlinkSync(at(folder, name)) });
        });
      }
    };
    explained("the workspace", () => visit(this.#root, ""));
    return entries.sort(byPath);
  }

  /** Waits until a change to any file that was listed is sure to get another stamp. Our own writes are dated back. */
  async letClockMove(): Promise<void> {
    const waitMs = Math.min(CLOCK_TICK_MS, this.#newestListedMs + CLOCK_TICK_MS - Date.now());
    if (waitMs > 0) await sleep(waitMs);
  }

  close(): void {
    closeSync(this.#root);
  }

  readonly #readLink = (names: string[]): string | undefined =>
    ifThere(() =>
      this.#inParent(names, (folder, name) => {
        const stats = lstatSync(at(folder, name), { throwIfNoEntry: false });
        return stats?.isSymbolicLink() ? readlinkSync(at(folder, name)) : undefined;
      }),
    );

  /** Calls `use` with the last of the names, and a handle to the folder that the others lead to. */
  #inParent<T>(names: string[], use: (folder: number, name: string) => T, { makesFolders = false } = {}): T {
    let folder = openSync(at(this.#root), O_PATH);
    try {
      for (const name of names.slice(0, -1)) {
        const parent = folder;
        allow(parent, 0o500);
        const isNew = makesFolders && !lstatSync(at(parent, name), { throwIfNoEntry: false });
        if (isNew) {
          allow(parent, 0o700);
          mkdirSync(at(parent, name), 0o755);
        }
        folder = enter(parent, name);
        closeSync(parent);
        if (isNew && this.#owner !== undefined) chownSync(at(folder), this.#owner, this.#owner);
      }
      allow(folder, 0o500);
      return use(folder, names.at(-1) ?? "");
    } finally {
      closeSync(folder);
    }
  }
}
