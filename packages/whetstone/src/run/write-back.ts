import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";

import { type Documents, InputError } from "@whetstone/core";

import { type StagedFile, stageFile } from "../folder/staged-file";
import { reviseFiles } from "../input/file-revisions";
import { revise, type SkillFiles } from "../input/skill-files";
import { causeOf } from "../system-error";
import { placeInSkill } from "./place-in-skill";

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

/** `backup` is null for a new file. A file is `removed` when an earlier result of the run added it, and this one lacks it. */
export type Written = { path: string; backup: string | null; removed: boolean };

/** `path` is what a person calls the file, and `target` is where it really is. Null bytes are a file that is not there. */
type Change = {
  path: string;
  target: string;
  bytes: Uint8Array | null;
  revised: Uint8Array | null;
  executable?: boolean | undefined;
};

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const differs = ({ bytes, revised }: Pick<Change, "bytes" | "revised">): boolean =>
  bytes === null || revised === null ? bytes !== revised : Buffer.compare(bytes, revised) !== 0;

/** SKILL.md comes last, so that not even a kill leaves it pointing to a file that is not there yet. */
function changesFor(files: SkillFiles, documents: Documents): Change[] {
  const folder = dirname(files.skill.path);
  const others = reviseFiles(files, documents)
    .map(({ path, bytes, revised }) => ({
      path,
      bytes,
      revised: revised?.bytes ?? null,
      executable: revised?.executable,
    }))
    .filter(differs)
    .map((change) => ({
      ...change,
      path: join(folder, change.path),
      target: resolve(placeInSkill(folder, change.path)),
    }));
  // Through a symlink to SKILL.md or the guidance, it is the file behind it that is replaced.
  const own = revise(files, documents).filter(differs);
  return [...others, ...own.map((revision) => ({ ...revision, target: realpathSync(revision.path) }))];
}

function assertAsRead({ path, target, bytes }: Change): void {
  if (bytes === null) {
    if (exists(target)) throw new Error(`${path} is there now, and the run has not seen it`);
  } else if (!exists(target) || !readFileSync(target).equals(bytes)) {
    throw new Error(`${path} was changed during the run`);
  } else accessSync(target, constants.W_OK);
}

/** An earlier backup may be the only copy of the first original. */
function setAside(backup: string): void {
  if (!exists(backup)) return;
  let number = 1;
  while (exists(`${backup}.${number}`)) number += 1;
  renameSync(backup, `${backup}.${number}`);
}

/**
 * Saves a version over the skill, with a backup of each file that it replaces. It throws, and leaves every file as it
 * was, when one was changed since it was read or cannot be written. It is synchronous, so Ctrl-C cannot fall between two files.
 */
export function writeBack(files: SkillFiles, documents: Documents): Written[] {
  const changes = changesFor(files, documents);
  const staged: StagedFile[] = [];
  const undo: (() => void)[] = [];
  const stage = (path: string, bytes: Uint8Array | null, like?: Stats): StagedFile | null => {
    const file = bytes && stageFile(path, bytes, like);
    if (file) staged.push(file);
    return file;
  };
  try {
    changes.forEach(assertAsRead);
    const ready = changes.map((change) => {
      const { target, bytes, revised } = change;
      const made = mkdirSync(dirname(target), { recursive: true });
      if (made) undo.push(() => rmSync(made, { recursive: true }));
      const like = bytes ? statSync(target) : undefined;
      return { ...change, backup: stage(`${target}.bak`, bytes, like), file: stage(target, revised, like) };
    });
    // Staging takes time, in which a file may have changed.
    changes.forEach(assertAsRead);
    for (const { target, backup, file, executable } of ready) {
      if (backup) setAside(`${target}.bak`);
      backup?.commit();
      if (file) file.commit();
      else rmSync(target);
      undo.push(() => (backup ? renameSync(`${target}.bak`, target) : rmSync(target)));
      if (!backup && executable) chmodSync(target, statSync(target).mode | 0o111);
    }
  } catch (error) {
    for (const step of undo.toReversed()) step();
    throw error;
  } finally {
    for (const file of staged) file.discard();
  }
  return changes.map(({ path, target, bytes, revised }) => ({
    path,
    backup: bytes && `${target === resolve(path) ? path : target}.bak`,
    removed: revised === null,
  }));
}
