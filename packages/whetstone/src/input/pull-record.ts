import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

import { InputError } from "@whetstone/core";
import { folderNameFor, LOCK_FILE, RECORD_FILE } from "@whetstone/formats/package";

/** What `pull` wrote into a folder. Its keys are those of the file, which later releases must still read. */
export type PullRecord = {
  name: string;
  /** The name in the frontmatter, which may differ from the skill's name. */
  frontmatter_name: string | null;
  version: number;
  content_hash: string;
  /** The SHA-256 of each file, by its path. */
  files: Record<string, string>;
};

/** What `pull --all` wrote into a folder of skills, by the name of each skill's folder. */
export type Lock = Map<string, PullRecord>;

function isRecord(record: PullRecord): boolean {
  return [record.name, record.content_hash, ...Object.values(record.files)].every(
    (text) => typeof text === "string",
  );
}

/** Null when the folder has no lock file. The file never chooses a path: each skill's folder follows from its name. */
export function readLock(dir: string): Lock | null {
  const path = join(dir, LOCK_FILE);
  if (!existsSync(path)) return null;
  const damaged = `${path} cannot be read, as after a merge conflict. Restore it from Git, or delete it and pull again.`;
  try {
    const { skills }: { skills: PullRecord[] } = JSON.parse(readFileSync(path, "utf8"));
    if (skills.every(isRecord)) return new Map(skills.map((record) => [folderNameFor(record.name), record]));
  } catch (cause) {
    throw new InputError(damaged, { cause });
  }
  throw new InputError(damaged);
}

/**
 * The folder's own record, or else its entry in the lock file beside it. A record that is missing or damaged gives null,
 * and then no file counts as pulled.
 */
export function readRecord(given: string): PullRecord | null {
  const folder = resolve(given);
  const own = join(folder, RECORD_FILE);
  try {
    if (!existsSync(own)) return readLock(dirname(folder))?.get(basename(folder)) ?? null;
    const record = JSON.parse(readFileSync(own, "utf8"));
    return isRecord(record) ? record : null;
  } catch {
    return null;
  }
}
