import { posix } from "node:path";

import { InputError } from "@whetstone/core";
import { pathWithin } from "@whetstone/formats";
import { ignoreTestOf } from "@whetstone/formats/package";

import { type Disk, openDisk } from "../../input/disk";
import type { Problem } from "../repository";

/** The folder that is being searched. Its functions take real, absolute paths with forward slashes. */
export type Site = {
  root: string;
  /** The Git repository that holds the root, or else the root. No link is followed out of it. */
  reach: string;
  disk: Disk;
  /** The folders outside the root that a link in it leads to, each with the link's path. */
  links: Map<string, string>;
  /** A path as people know it, from the root. */
  shown(real: string): string;
  /** Whether the configuration says to leave a path alone. */
  skips(real: string, isFolder: boolean): boolean;
  problem(level: Problem["level"], code: string, real: string, message: string, line?: number): Problem;
};

export function openSite(dir: string, skip: readonly string[], below = ""): Site {
  const disk = openDisk({ isWholeRepository: true });
  const entry = disk.entryAt(dir);
  if (!entry?.isFolder) {
    const cause = entry ? "is a file" : "does not exist, or cannot be opened";
    throw new InputError(`${dir} ${cause}. Give a folder that has skills in it.`);
  }
  const root = entry.real;
  const links = new Map<string, string>();
  const skipped = ignoreTestOf([{ folder: "", text: `${skip.join("\n")}\n` }], below && `${below}/SKILL.md`);

  function shown(real: string): string {
    const inner = pathWithin(root, real);
    if (inner !== null) return inner || ".";
    for (let folder = real; folder !== posix.dirname(folder); folder = posix.dirname(folder)) {
      const link = links.get(folder);
      if (link !== undefined) return link + real.slice(folder.length);
    }
    return posix.relative(root, real);
  }
  return {
    ...{ root, disk, links, shown },
    reach: disk.projectOf(root) ?? root,
    skips(real, isFolder) {
      const path = shown(real);
      if (skip.length === 0 || path === "." || path.startsWith("../")) return false;
      return skipped(isFolder ? `${path}/` : path) !== undefined;
    },
    problem: (level, code, real, message, line) => ({
      ...{ level, code, message, path: shown(real) },
      ...(line !== undefined && { line }),
    }),
  };
}
