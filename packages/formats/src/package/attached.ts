// The files in a skill's folder that belong to its suites: fixtures, and the files of checks, which hold answers.

import { Buffer } from "node:buffer";
import { posix } from "node:path";

import { type Case, filesOfCase, InputError } from "@whetstone/core";

import { type FileTree, pathWithin } from "../dataset/around/tree";
import { readDataset } from "../dataset/read";
import { readExactText } from "../text/exact";
import { filesForRun, isInSkillsOwnFolder } from "./run-files";
import { sha256 } from "./sha256";
import type { PackageFile } from "./write-zip";

/** What a skill's suites use: the files that were read for them, from the skill's folder, and the cases that have files. */
export type Attached = { paths: string[]; cases: Case[] };

/** Reads the suite of each tree. A suite with bad rows still counts, with all that could be read of it. */
export function readAttached(skillFolder: string, suites: readonly FileTree[]): Attached {
  const readings = suites.flatMap((tree) => {
    try {
      return [readDataset(tree.dataset === null ? null : tree.read(tree.dataset), {}, tree)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return {
    paths: readings.flatMap(({ paths }) => paths.flatMap((path) => pathWithin(skillFolder, path) || [])),
    cases: readings.flatMap(({ cases }) => cases.filter((each) => filesOfCase(each).length > 0)),
  };
}

/**
 * Gives a function that says whether a file belongs to a suite alone, and so is no part of a version. A file that
 * SKILL.md may mean stays in the version, and each run decides whether its agent gets it.
 */
export function attachedTest(skill: Uint8Array, { paths, cases }: Attached): (file: PackageFile) => boolean {
  const text = readExactText(skill)?.text ?? Buffer.from(skill).toString();
  const used = new Set(paths);
  const isUsed = (path: string): boolean => path !== "." && (used.has(path) || isUsed(posix.dirname(path)));
  return ({ path, bytes }) => {
    if (!isUsed(path) || text.includes(posix.basename(path))) return false;
    if (!isInSkillsOwnFolder(path)) return !text.includes(`${posix.dirname(path)}/`) || !path.includes("/");
    // In these folders a fixture is the skill's own too, and only a check's file is not.
    const file = [{ path, hash: sha256(bytes) }];
    return filesForRun(skill, file, cases).length < filesForRun(skill, file).length;
  };
}
