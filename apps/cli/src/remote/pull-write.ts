import { existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { compareText } from "@whetstone/core";
import {
  BACKUP,
  clutterIn,
  LOCK_FILE,
  leftOutByName,
  listPaths,
  RECORD_FILE,
} from "@whetstone/formats/package";
import { type Lock, stageFile } from "@whetstone/library/input";

import type { PullResult } from "../json-types";
import { say, toJson, warn } from "../output";
import type { LiveVersion } from "./live-version";
import { type PullPlan, recordOf } from "./pull-plan";
import { replaceFolder } from "./replace-folder";

/** The local files that stay, and that a person should hear of. */
export function extraFiles({ kept, withheld, earlier, live }: PullPlan): string[] {
  const paths = new Set(live?.files.map(({ path }) => path));
  return (
    kept
      .filter((leaf) => leaf.kind !== "folder" && !clutterIn(leaf.path) && !withheld.includes(leaf.path))
      .map((leaf) => leaf.path)
      // `--write` leaves a backup beside each file that it changes.
      .filter((own) => !(BACKUP.test(own) && paths.has(own.replace(BACKUP, ""))))
      // A local .env file is normal, so it is not reported at every pull.
      .filter((own) => leftOutByName(own)?.reason !== "env" || Object.hasOwn(earlier?.files ?? {}, own))
      .sort()
  );
}

function sayPulled(
  { name, path, version, updated, kept, withheld, purged }: PullResult,
  changed: string[],
  live: LiveVersion,
): void {
  const strays = new Set(live.files.flatMap((file) => leftOutByName(file.path)?.path ?? []));
  say(
    updated
      ? `Pulled version ${version} of ${name} into ${path}.`
      : `${path} has version ${version} already.`,
  );
  if (changed.length > 0) warn(`Replaced the local changes to ${listPaths(changed)}.`);
  if (kept.length > 0) warn(`Left in place, though no part of the live version: ${listPaths(kept)}.`);
  if (withheld.length > 0) {
    warn(
      `Not written, as a local file that no push would save is in the way: ${listPaths(withheld)}. To get the version's, move yours and pull with --force.`,
    );
  }
  if (purged.length > 0) warn(`An admin has purged files from version ${version}: ${listPaths(purged)}.`);
  if (strays.size > 0) {
    warn(
      `Version ${version} holds files that are no part of a skill: ${listPaths([...strays])}. An admin can purge them on the skill's page.`,
    );
  }
}

/** Writes a live version into its folder. With `isLocked` the caller keeps its record, and the folder gets none. */
export function writeSkill(plan: PullPlan, live: LiveVersion, isLocked: boolean): PullResult {
  const { name, path, folder, earlier, changed, kept, withheld, removed, written } = plan;
  const record = recordOf(name, live);
  const updated = written.length + removed.length > 0 || !isDeepStrictEqual(earlier, record);
  const files = live.files.filter((file) => !withheld.includes(file.path));
  const recordFiles = isLocked ? [] : [{ path: RECORD_FILE, bytes: Buffer.from(toJson(record)) }];
  if (updated || isLocked === existsSync(join(folder, RECORD_FILE)))
    replaceFolder(folder, [...files, ...recordFiles], kept);
  const { version, contentHash, purged } = live;
  const result = {
    ...{ name, version, content_hash: contentHash, path, updated, written, removed },
    ...{ kept: extraFiles(plan), withheld, purged },
  };
  sayPulled(result, changed, live);
  return result;
}

/** Takes away what was pulled of a skill that the server no longer has. Any other file in its folder stays. */
export function removeSkill({ name, path, folder, kept, changed }: PullPlan): void {
  if (!existsSync(path)) return;
  // The folder that a link leads to is not this one's to empty.
  if (lstatSync(path).isSymbolicLink()) unlinkSync(path);
  else {
    replaceFolder(folder, [], kept);
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
  say(`Removed ${name} from ${path}, as the dashboard no longer has it.`);
  if (changed.length > 0) warn(`Removed the local changes to ${listPaths(changed)}.`);
}

export function writeLock(dir: string, lock: Lock): void {
  const skills = [...lock.values()].sort((a, b) => compareText(a.name, b.name));
  mkdirSync(dir, { recursive: true });
  stageFile(join(dir, LOCK_FILE), toJson({ skills })).commit();
}
