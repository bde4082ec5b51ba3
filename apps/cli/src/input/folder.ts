import { lstat, opendir, stat } from "node:fs/promises";
import { join } from "node:path";

import { InputError } from "@whetstone/core";
import {
  checkTotals,
  clutterIn,
  GUIDANCE_FILE,
  gatherPackage,
  PACKAGE_LIMITS,
  type PackageEntry,
  SKILL_FILE,
  type SkillPackage,
} from "@whetstone/formats/package";

import { causeOf } from "../system-error";
import { naming, readInputFile } from "./file";

/** Whoever links these means the file behind the link. Any other link could take in a file that was not meant. */
const FOLLOWED = [SKILL_FILE, GUIDANCE_FILE];

type Found = { entries: PackageEntry[]; clutter: string[]; bytes: number };

async function collect(root: string, prefix: string, found: Found): Promise<void> {
  for await (const { name } of await opendir(join(root, prefix))) {
    const path = prefix + name;
    if (clutterIn(path)) {
      found.clutter.push(path);
      continue;
    }
    const stats = await (FOLLOWED.includes(path) ? stat : lstat)(join(root, path));
    const link = stats.isSymbolicLink();
    if (stats.isDirectory()) await collect(root, `${path}/`, found);
    else if (!link && !stats.isFile()) found.clutter.push(path);
    else {
      found.bytes += stats.size;
      naming(root, () => checkTotals(PACKAGE_LIMITS, found.entries.length + 1, found.bytes));
      const bytes = link
        ? new Uint8Array()
        : (await readInputFile(join(root, path), PACKAGE_LIMITS.maxBytes)).bytes;
      const executable = process.platform === "win32" ? undefined : (stats.mode & 0o100) !== 0;
      found.entries.push({ path, bytes, link, executable });
    }
  }
}

/** Stops at the limits, so a huge folder is refused before it is read. */
export async function readFolder(root: string): Promise<SkillPackage> {
  const found: Found = { entries: [], clutter: [], bytes: 0 };
  await collect(root, "", found).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === undefined) throw cause;
    throw new InputError(`Cannot read ${cause.path ?? root}: ${causeOf(cause)}. Check the path.`, { cause });
  });
  return naming(root, () => gatherPackage(found.entries, found.clutter));
}
