import { Buffer } from "node:buffer";
import type { Documents, Standing } from "@whetstone/core";

import type { PackageFile } from "../package/write-zip";
import { decode, encodeLike } from "../text/decode";
import { readExactText } from "../text/exact";
import { splitLines } from "../text/lines";
import { firstLineEnd, joinLines, patchLines } from "../text/patch";
import { plain } from "../text/plain";

/** A file's text as a run edits it, with LF line ends and no BOM. Null for a file that is not text. */
export function fileText(bytes: Uint8Array): string | null {
  const exact = readExactText(bytes);
  return exact && plain(exact.text).replace(/^\uFEFF+/, "");
}

/** The file with only its changed lines replaced. Its encoding, BOM and line ends stay as they were. */
export function rewriteFile(original: Uint8Array, text: string): Uint8Array {
  const file = decode(original, "Only a text file can be edited.");
  return encodeLike(file, joinLines(patchLines(splitLines(file.text), text, firstLineEnd(file.text))));
}

type Edited = Pick<Documents, "files">;

const inPathOrder = <File extends { path: string }>(files: File[]): File[] =>
  files.sort((a, b) => (a.path < b.path ? -1 : 1));

/**
 * The files beside SKILL.md with a version's edits in them, in path order. A changed file keeps its encoding, BOM,
 * line ends and executable mark. A new one is UTF-8, and is executable if it starts with `#!`.
 */
export function withEditedFiles(files: readonly PackageFile[], documents: Edited): PackageFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const [path, text] of Object.entries(documents.files ?? {})) {
    const file = byPath.get(path);
    byPath.set(
      path,
      file
        ? { ...file, bytes: rewriteFile(file.bytes, text) }
        : { path, bytes: new Uint8Array(Buffer.from(text)), executable: text.startsWith("#!") },
    );
  }
  return inPathOrder([...byPath.values()]);
}

/** A file that a version has changed. `before` is null for one that it added. */
export type ChangedFile = { path: string; before: string | null; after: string };

function listChanges({ files = {} }: Edited, before: (path: string) => string | null): ChangedFile[] {
  const all = Object.entries(files).map(([path, after]) => ({ path, before: before(path), after }));
  return inPathOrder(all.filter((file) => file.before !== file.after));
}

/** The files that a version has changed or added, in path order. `files` are the original's. */
export function changedFiles(files: readonly PackageFile[], documents: Edited): ChangedFile[] {
  return listChanges(documents, (path) => {
    const file = files.find((each) => each.path === path);
    return file ? fileText(file.bytes) : null;
  });
}

/** The same for a run's best version, from the run's state alone. */
export function changedFilesOf(best: Pick<Standing, "documents" | "filesBefore">): ChangedFile[] {
  const before = new Map(Object.entries(best.filesBefore ?? {}));
  return listChanges(best.documents, (path) => before.get(path) ?? null);
}
