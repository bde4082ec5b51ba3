import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

import type { PackageFile } from "@whetstone/formats/package";

import type { Leaf } from "./local-changes";

/** Makes a folder under `to`, and those above it, with the modes that they have under `from`. */
function mirrorFolder(from: string, to: string, path: string): void {
  if (existsSync(join(to, path))) return;
  mirrorFolder(from, to, dirname(path));
  mkdirSync(join(to, path), { mode: statSync(join(from, path)).mode | 0o700 });
}

function carry(from: string, to: string, { path, kind }: Leaf): void {
  mirrorFolder(from, to, kind === "folder" ? path : dirname(path));
  const [source, target] = [join(from, path), join(to, path)];
  if (kind === "link") symlinkSync(readlinkSync(source), target);
  if (kind === "link" || kind === "folder") return;
  try {
    linkSync(source, target);
  } catch (error) {
    // Some disks have no hard links.
    if (kind !== "file") throw error;
    copyFileSync(source, target, constants.COPYFILE_EXCL);
  }
}

/**
 * Builds the new folder beside the old one, then swaps them, so that an agent never sees half of each. The
 * old one is untouched until then, and is put back if the swap fails.
 */
export function replaceFolder(folder: string, files: readonly PackageFile[], kept: readonly Leaf[]): void {
  mkdirSync(dirname(folder), { recursive: true });
  // The copies go inside a scratch folder, so that no agent finds their SKILL.md.
  const scratch = mkdtempSync(join(dirname(folder), ".whetstone-"));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  try {
    mkdirSync(fresh);
    for (const { path, bytes, executable } of files) {
      mkdirSync(dirname(join(fresh, path)), { recursive: true });
      writeFileSync(join(fresh, path), bytes, { flag: "wx", flush: true, mode: executable ? 0o777 : 0o666 });
    }
    // Links come last, so that nothing is written through one.
    for (const leaf of kept) carry(folder, fresh, leaf);
    if (existsSync(folder)) {
      chmodSync(fresh, statSync(folder).mode | 0o700);
      renameSync(folder, old);
    }
    renameSync(fresh, folder);
  } catch (error) {
    // Should this fail too, the scratch folder stays, with the only copy in it.
    if (existsSync(old)) renameSync(old, folder);
    rmSync(scratch, { recursive: true, force: true });
    throw error;
  }
  rmSync(scratch, { recursive: true, force: true });
}
