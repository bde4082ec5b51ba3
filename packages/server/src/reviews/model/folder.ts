import { storable } from "@whetstone/core";
import { type ExactText, readExactText, writeExactText } from "@whetstone/formats/exact-text";
import { SKILL_FILE, sha256 } from "@whetstone/formats/package";

export const SKILL = SKILL_FILE;
/** Where a folder holds the guidance. No other file can have this path, since it starts with a slash. */
export const GUIDANCE = "/guidance";

/** `bytes` may be left out of a file that is the same in all the folders that are being compared. */
export type FolderFile = { hash: string; size: number; executable: boolean; bytes?: Uint8Array };

/** All that a version holds, by path: SKILL.md, the guidance and every other file. */
export type Folder = ReadonlyMap<string, FolderFile>;

export function fileOf(bytes: Uint8Array, executable = false): FolderFile {
  return { hash: sha256(bytes), size: bytes.length, executable, bytes };
}

export function bytesOf({ bytes, hash }: FolderFile): Uint8Array {
  if (!bytes) throw new Error(`The bytes of file ${hash} were not loaded.`);
  return bytes;
}

export function isSameFile(a: FolderFile | undefined, b: FolderFile | undefined): boolean {
  return a?.hash === b?.hash && a?.executable === b?.executable;
}

/** The paths of all these folders: SKILL.md, then the guidance, then the rest in order. */
export function pathsOf(...folders: ReadonlyMap<string, unknown>[]): string[] {
  const paths = new Set(folders.flatMap((folder) => [...folder.keys()]));
  const first = [SKILL, GUIDANCE].filter((path) => paths.delete(path));
  return [...first, ...[...paths].sort()];
}

/** A copy of the folder with these files in place. A file that is undefined is removed. */
export function withFiles(
  folder: Folder,
  files: Iterable<readonly [string, FolderFile | undefined]>,
): Folder {
  const copy = new Map(folder);
  for (const [path, file] of files) {
    if (file) copy.set(path, file);
    else copy.delete(path);
  }
  return copy;
}

/** Each line keeps its own line end, and the first keeps the BOM, so joining them loses nothing. */
export type Lines = { lines: readonly string[]; encoding: ExactText["encoding"] };

export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const readings = new WeakMap<Uint8Array, Lines | null>();

/** Returns null for a binary file, and for no file. */
export function linesOf(file: FolderFile | undefined): Lines | null {
  if (!file) return null;
  const bytes = bytesOf(file);
  if (!readings.has(bytes)) {
    const read = readExactText(bytes);
    readings.set(bytes, read && { lines: splitLines(read.text), encoding: read.encoding });
  }
  return readings.get(bytes) ?? null;
}

export function fileOfLines({ lines, encoding }: Lines, executable: boolean): FolderFile {
  return fileOf(writeExactText({ text: lines.join(""), encoding }), executable);
}

/** Text as a page shows it and a note quotes it: with LF line ends and no BOM. */
export function shown(text: string): string {
  return storable(text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n"));
}

/** The exact text of a file. It is empty for a binary file, and for no file. */
export const textOf = (file: FolderFile | undefined): string => linesOf(file)?.lines.join("") ?? "";

export const shownText = (folder: Folder, path: string): string => shown(textOf(folder.get(path)));
