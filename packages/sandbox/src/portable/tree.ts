import { SKILLS_FOLDER, WORKSPACE_ROOT, type WorkspaceEntry, type WorkspaceFile } from "@whetstone/core";

import { MOST_ENTRIES, PORTABLE_DISK_BYTES } from "../limits";
import { byPath, namesToChange, namesToRead, pathError, skillPath } from "../paths";
import type { Changes, Entry } from "./messages";

export const SKILLS = `${WORKSPACE_ROOT}/${SKILLS_FOLDER}`;
export const WRITABLE = [WORKSPACE_ROOT, "/tmp"];

const absolute = (names: readonly string[]) => [WORKSPACE_ROOT, ...names].join("/");
const isIn = (folder: string, path: string) => path === folder || path.startsWith(`${folder}/`);
const sizeOf = (entry: Entry | undefined) => (entry?.kind === "file" ? entry.bytes.length : 0);
const folder = (): Entry => ({ kind: "folder", mode: 0o755, modifiedMs: Date.now() });

function toEntry({ bytes, executable }: WorkspaceFile): Entry {
  return {
    kind: "file",
    bytes: new Uint8Array(bytes),
    mode: executable ? 0o755 : 0o644,
    modifiedMs: Date.now(),
  };
}

/** A portable workspace's files, and those of its /tmp. They are kept here, so they outlast a shell that is killed. */
export class Tree {
  /** By absolute path. */
  readonly entries = new Map<string, Entry>();
  readonly #stamps = new Map<string, number>();
  #lastStamp = 0;
  #bytes = 0;

  constructor(skills: readonly WorkspaceFile[]) {
    for (const path of [...WRITABLE, SKILLS]) this.#set(path, folder());
    for (const file of skills) this.#put(skillPath(file.path), toEntry(file), file.path);
  }

  read(path: string, mostBytes: number): Uint8Array {
    const entry = this.entries.get(absolute(namesToRead(path, this.#readLink)));
    if (entry?.kind !== "file") throw pathError(entry ? "not-a-file" : "missing", path);
    return new Uint8Array(entry.bytes.subarray(0, mostBytes));
  }

  write(file: WorkspaceFile): void {
    const target = absolute(namesToChange(file.path, this.#readLink));
    const old = this.entries.get(target);
    if (old?.kind === "folder") throw pathError("not-a-file", file.path);
    const bytes = this.#bytes - sizeOf(old) + file.bytes.length;
    if (bytes > PORTABLE_DISK_BYTES || (!old && this.entries.size >= MOST_ENTRIES)) {
      throw pathError("full", file.path);
    }
    const executable = file.executable ?? (old?.kind === "file" && (old.mode & 0o100) !== 0);
    this.#put(target, toEntry({ ...file, executable }), file.path);
  }

  remove(path: string): void {
    const target = absolute(namesToChange(path, this.#readLink));
    for (const inner of this.entries.keys()) if (isIn(target, inner)) this.#set(inner, undefined);
  }

  list(): WorkspaceEntry[] {
    const listed = [...this.entries].flatMap(([path, entry]): WorkspaceEntry[] => {
      if (entry.kind === "folder" || !isIn(WORKSPACE_ROOT, path)) return [];
      const common = { path: path.slice(WORKSPACE_ROOT.length + 1), stamp: String(this.#stamps.get(path)) };
      return entry.kind === "link"
        ? [{ ...common, size: Buffer.byteLength(entry.target), executable: false, link: entry.target }]
        : [{ ...common, size: entry.bytes.length, executable: (entry.mode & 0o100) !== 0 }];
    });
    return listed.sort(byPath);
  }

  /** Takes in what a command changed. The shell is not trusted to have kept to its folders. */
  apply(changes: Changes): void {
    for (const [path, entry] of changes) {
      const isWritable = WRITABLE.some((top) => path.startsWith(`${top}/`)) && !isIn(SKILLS, path);
      if (!isWritable || /\/\.{0,2}(\/|$)/.test(path)) continue;
      // The bytes are copied, or they would keep the whole of the shell's message in memory.
      this.#set(path, entry?.kind === "file" ? { ...entry, bytes: new Uint8Array(entry.bytes) } : entry);
    }
  }

  clear(): void {
    this.entries.clear();
    this.#stamps.clear();
  }

  readonly #readLink = (names: string[]): string | undefined => {
    const entry = this.entries.get(absolute(names));
    return entry?.kind === "link" ? entry.target : undefined;
  };

  #put(target: string, entry: Entry, given: string): void {
    for (let end = target.indexOf("/", 1); end !== -1; end = target.indexOf("/", end + 1)) {
      const parent = this.entries.get(target.slice(0, end));
      if (!parent) this.#set(target.slice(0, end), folder());
      else if (parent.kind !== "folder") throw pathError("not-a-file", given);
    }
    this.#set(target, entry);
  }

  #set(path: string, entry: Entry | undefined): void {
    this.#bytes += sizeOf(entry) - sizeOf(this.entries.get(path));
    if (entry) {
      this.entries.set(path, entry);
      this.#stamps.set(path, ++this.#lastStamp);
    } else {
      this.entries.delete(path);
      this.#stamps.delete(path);
    }
  }
}
