import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { isAbsolute, posix } from "node:path";

import { pathWithin } from "@whetstone/formats";

import { remembering } from "../../remembering";
import { openGit } from "./git";
import { type BaseFile, MODES, type Snapshot } from "./snapshot";

/** What a file system says of a file that the checkout lacks or hides, or of two names that differ only in letter case. */
const LEFT_OUT = ["ENOENT", "EACCES", "EEXIST", "ENOTDIR"];

function writeFile({ path, mode, bytes }: BaseFile, top: string, into: string): void {
  const [from, to] = [`${top}/${path}`, `${into}/${path}`];
  if (mode === MODES.link && (bytes || lstatSync(from).isSymbolicLink())) {
    const target = bytes ? Buffer.from(bytes).toString() : readlinkSync(from);
    const inner = isAbsolute(target) ? pathWithin(top, target) : null;
    symlinkSync(inner === null ? target : `${into}/${inner}`, to);
  } else if (bytes) writeFileSync(to, bytes, { flag: "wx", mode: mode === MODES.program ? 0o755 : 0o644 });
  else copyFileSync(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
}

/**
 * Writes a commit into an empty folder. A file that has not changed is copied from the checkout, so it reads as it does there
 * with no filter run. The folder becomes a repository with an index, since that decides which files a suite may attach.
 */
export function writeBase({ top, commit, files, submodules }: Snapshot, into: string): void {
  const makeFolder = remembering((folder) => mkdirSync(folder, { recursive: true }));
  makeFolder(into);
  const plain = files.filter(({ mode }) => mode !== MODES.submodule);
  for (const { path } of plain) makeFolder(posix.dirname(`${into}/${path}`));
  const git = openGit(into);
  git.text(["init", "--quiet", "--template=", `--object-format=${commit.length > 40 ? "sha256" : "sha1"}`]);
  git.text(
    ["update-index", "-z", "--index-info"],
    files.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join(""),
  );
  for (const [path, inner] of submodules) writeBase(inner, `${into}/${path}`);
  // Every folder exists by now and no file is replaced, so nothing can be written through a link.
  for (const file of plain) {
    try {
      writeFile(file, top, into);
    } catch (error) {
      if (!LEFT_OUT.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}
