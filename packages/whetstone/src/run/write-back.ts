import {
  accessSync,
  constants,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";

import { InputError } from "@whetstone/core";

import { type StagedFile, stageFile } from "../folder/staged-file";
import type { Revision } from "../input/skill-files";
import { causeOf } from "../system-error";

/** Throws an `InputError` unless each file can be replaced. */
export function checkWritable(paths: readonly string[]): void {
  const targets = paths.map((path) => {
    try {
      if (!statSync(path).isFile()) throw new Error("it is not a file");
      const target = realpathSync(path);
      for (const needed of [target, dirname(target)]) accessSync(needed, constants.W_OK);
      return target;
    } catch (cause) {
      throw new InputError(`--write cannot replace ${path}: ${causeOf(cause)}. Work on a copy.`, { cause });
    }
  });
  if (new Set(targets).size < targets.length) {
    throw new InputError("The skill and the guidance are the same file. Give each its own.");
  }
}

export type Written = { path: string; backup: string };

/**
 * Replaces each file that differs from its revision, after a backup. It throws, with nothing replaced, when
 * one was changed since it was read. It is synchronous, so Ctrl-C cannot fall between two files.
 */
export function writeBack(revisions: readonly Revision[]): Written[] {
  const changed = revisions.filter(({ bytes, revised }) => Buffer.compare(bytes, revised) !== 0);
  // Through a symlink, it is the file behind it that is replaced.
  const targets = changed.map((revision) => ({ ...revision, target: realpathSync(revision.path) }));
  const staged: StagedFile[] = [];
  const stage = (path: string, bytes: Uint8Array, like: Stats): void => {
    staged.push(stageFile(path, bytes, like));
  };
  try {
    for (const { target, bytes } of targets) stage(`${target}.bak`, bytes, statSync(target));
    for (const { target, revised } of targets) stage(target, revised, statSync(target));
    for (const { path, target, bytes } of targets) {
      if (!readFileSync(target).equals(bytes)) throw new Error(`${path} was changed during the run`);
    }
    for (const { target } of targets) setAside(`${target}.bak`);
    for (const file of staged) file.commit();
  } finally {
    for (const file of staged) file.discard();
  }
  return targets.map(({ path, target }) => ({
    path,
    backup: `${target === resolve(path) ? path : target}.bak`,
  }));
}

/** An earlier backup may be the only copy of the first original. */
function setAside(backup: string): void {
  const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  if (!exists(backup)) return;
  let number = 1;
  while (exists(`${backup}.${number}`)) number += 1;
  renameSync(backup, `${backup}.${number}`);
}
