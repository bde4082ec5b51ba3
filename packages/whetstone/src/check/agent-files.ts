import { realpathSync } from "node:fs";
import { join } from "node:path";

import { InputError } from "@whetstone/core";
import { pathWithin, readText } from "@whetstone/formats";
import { filesForRun, sha256 } from "@whetstone/formats/package";

import { readFolder } from "../input/folder";
import type { GitFacts } from "../input/git";
import type { FoundSuite } from "./repository";

/** How many files an agent would get beside SKILL.md on this suite, which decides the default harness. */
export async function countFiles(
  folder: string,
  { cases, sources }: FoundSuite,
  git: GitFacts,
): Promise<number> {
  try {
    const { skill, files } = await readFolder(folder, undefined, git);
    const [text, real] = [readText(skill), realpathSync(folder)];
    const hashed = files.map(({ path, bytes }) => ({ path, hash: sha256(bytes) }));
    const isOfSuite = (path: string): boolean =>
      !text.includes(path) && sources.some((source) => pathWithin(source, join(real, path)) !== null);
    return filesForRun(skill, hashed, cases).filter(({ path }) => !isOfSuite(path)).length;
  } catch (error) {
    // A folder that is over the limits has files. Its run says why it cannot be measured.
    if (error instanceof InputError) return 1;
    throw error;
  }
}
