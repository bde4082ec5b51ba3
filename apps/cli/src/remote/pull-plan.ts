import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";

import { InputError } from "@whetstone/core";
import { readSkill } from "@whetstone/formats";
import { folderNameFor, listPaths, SKILL_FILE } from "@whetstone/formats/package";
import { causeOf, type Lock, type PullRecord, readRecord } from "@whetstone/library/input";

import type { LiveVersion } from "./live-version";
import { type LocalChanges, localChanges } from "./local-changes";

/** How one skill's folder differs from its last pull and from what is live. Nothing is written to find that out. */
export type PullPlan = LocalChanges & {
  name: string;
  /** The folder as people know it, and its real path. */
  path: string;
  folder: string;
  earlier: PullRecord | null;
  /** Null for a skill that was pulled, and that the server no longer has. */
  live: LiveVersion | null;
};

export function recordOf(name: string, { version, contentHash, files }: LiveVersion): PullRecord {
  const skill = files.find(({ path }) => path === SKILL_FILE);
  return {
    name,
    frontmatter_name: skill ? readSkill(skill.bytes).name : null,
    version,
    content_hash: contentHash,
    files: Object.fromEntries(files.map(({ path, hash }) => [path, hash])),
  };
}

export function planPull(dir: string, name: string, live: LiveVersion | null, lock: Lock | null): PullPlan {
  // The folder's name is made here, so no name from a server or a lock file can lead out of `dir`.
  const path = join(dir, folderNameFor(name));
  const isThere = existsSync(path);
  const folder = isThere ? realpathSync(path) : resolve(path);
  // Deleting a whole folder loses nothing to a pull, which writes it afresh.
  const earlier = isThere ? (readRecord(folder) ?? lock?.get(folderNameFor(name)) ?? null) : null;
  try {
    const changes = localChanges(isThere ? folder : null, earlier, live ?? { files: [], purged: [] });
    return { ...changes, name, path, folder, earlier, live };
  } catch (cause) {
    throw new InputError(`Cannot pull into ${path}: ${causeOf(cause)}. Choose another --dir.`, { cause });
  }
}

/** Throws if carrying out these plans would undo anyone's work. */
export function refuseLoss(plans: readonly PullPlan[]): void {
  for (const { path, name, earlier } of plans) {
    // Two names can share a folder, as "a b" and "a-b" do.
    if (earlier && earlier.name !== name)
      throw new InputError(
        `${path} holds the skill "${earlier.name}". Choose another --dir, or pass --force.`,
      );
  }
  const losses = plans.flatMap(({ path, changed }) =>
    changed.length === 0 ? [] : `${path} has local changes, so nothing was written: ${listPaths(changed)}.`,
  );
  if (losses.length === 0) return;
  throw new InputError(
    `${losses.join("\n")} Pass --force to replace them, after a push if they are not yet a version.`,
  );
}
