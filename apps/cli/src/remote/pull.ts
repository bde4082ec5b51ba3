import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { InputError } from "@whetstone/core";
import { readSkill } from "@whetstone/formats";
import {
  BACKUP,
  clutterIn,
  folderNameFor,
  leftOutByName,
  listPaths,
  RECORD_FILE,
  SKILL_FILE,
} from "@whetstone/formats/package";
import { causeOf, type PullRecord, readRecord } from "@whetstone/library/input";
import { openServer } from "@whetstone/library/remote";

import { EXIT } from "../exit";
import type { PullResult } from "../json-types";
import { printJson, say, toJson, warn } from "../output";
import { fetchLiveVersion, type LiveVersion } from "./live-version";
import { type LocalChanges, localChanges } from "./local-changes";
import { replaceFolder } from "./replace-folder";

type PullFlags = { server: string; dir: string; force?: true };

function recordOf(name: string, { version, contentHash, files }: LiveVersion): PullRecord {
  const skill = files.find(({ path }) => path === SKILL_FILE);
  return {
    name,
    frontmatter_name: skill ? readSkill(skill.bytes).name : null,
    version,
    content_hash: contentHash,
    files: Object.fromEntries(files.map(({ path, hash }) => [path, hash])),
  };
}

function compare(path: string, folder: string, earlier: PullRecord | null, live: LiveVersion): LocalChanges {
  try {
    return localChanges(existsSync(folder) ? folder : null, earlier, live);
  } catch (cause) {
    throw new InputError(`Cannot pull into ${path}: ${causeOf(cause)}. Choose another --dir.`, { cause });
  }
}

function refuseLoss(
  path: string,
  name: string,
  earlier: PullRecord | null,
  changed: readonly string[],
): void {
  // Two names can share a folder, as "a b" and "a-b" do.
  if (earlier && earlier.name !== name) {
    throw new InputError(`${path} holds the skill "${earlier.name}". Choose another --dir, or pass --force.`);
  }
  if (changed.length === 0) return;
  throw new InputError(
    `${path} has local changes, so nothing was written: ${listPaths(changed)}. Pass --force to replace them, after a push if they are not yet a version.`,
  );
}

/** The `pull` command. */
export async function pull(name: string, flags: PullFlags): Promise<void> {
  if (/^\.{0,2}$/.test(name.trim())) throw new InputError("Give the name of a skill, as it is under Skills.");
  const live = await fetchLiveVersion(openServer(flags.server, warn), name);
  const record = recordOf(name, live);
  // The folder is named by what was typed, never by what the server says.
  const path = join(flags.dir, folderNameFor(name));
  const folder = existsSync(path) ? realpathSync(path) : resolve(path);
  const earlier = readRecord(folder);
  const { changed, kept, withheld, removed, written } = compare(path, folder, earlier, live);
  if (!flags.force) refuseLoss(path, name, earlier, changed);

  const updated = written.length + removed.length > 0 || !isDeepStrictEqual(earlier, record);
  try {
    // These empty handlers keep a signal from ending the process halfway through swapping the folders.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
    const recordFile = { path: RECORD_FILE, bytes: Buffer.from(toJson(record)) };
    const files = live.files.filter((file) => !withheld.includes(file.path));
    if (updated) replaceFolder(folder, [...files, recordFile], kept);
  } catch (error) {
    say(`error: Cannot write ${path}: ${causeOf(error)}.`);
    process.exitCode = EXIT.failed;
    return;
  }
  const { version, contentHash, purged } = live;
  const strays = new Set(live.files.flatMap((file) => leftOutByName(file.path)?.path ?? []));
  const extra = kept
    .filter((leaf) => leaf.kind !== "folder" && !clutterIn(leaf.path) && !withheld.includes(leaf.path))
    .map((leaf) => leaf.path)
    // `--write` leaves a backup beside each file that it changes.
    .filter((own) => !(BACKUP.test(own) && Object.hasOwn(record.files, own.replace(BACKUP, ""))))
    // A local .env file is normal, so it is not reported at every pull.
    .filter((own) => leftOutByName(own)?.reason !== "env" || Object.hasOwn(earlier?.files ?? {}, own));
  say(
    updated
      ? `Pulled version ${version} of ${name} into ${path}.`
      : `${path} has version ${version} already.`,
  );
  if (changed.length > 0) warn(`Replaced the local changes to ${listPaths(changed)}.`);
  if (extra.length > 0) warn(`Left in place, though no part of the live version: ${listPaths(extra)}.`);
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
  printJson({
    name,
    version,
    content_hash: contentHash,
    path,
    updated,
    written,
    removed,
    kept: extra.sort(),
    withheld,
    purged,
  } satisfies PullResult);
}
