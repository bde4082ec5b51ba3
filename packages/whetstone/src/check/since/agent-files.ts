import { realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";

import { type Case, InputError } from "@whetstone/core";
import { otherFrontmatter, readDocuments, readText } from "@whetstone/formats";
import { filesForRun, sha256 } from "@whetstone/formats/package";

import { readFolder } from "../../input/folder";
import type { GitFacts } from "../../input/git";
import type { FoundSkill } from "../repository";

export type Version = { root: string; skill: FoundSkill };

/** The paths, from the skill's folder, of the files that its suites are read from. */
function suitePathsOf({ root, skill }: Version): string[] {
  const folder = realpathSync(join(root, skill.path));
  return skill.suites.flatMap(({ sources }) =>
    sources.map((path) => relative(folder, path).replaceAll(sep, "/")),
  );
}

/** All that an agent gets of a skill but its name and its description, as one text. */
async function contentOf(
  { root, skill }: Version,
  cases: readonly Case[],
  ofSuites: readonly string[],
  git: GitFacts,
): Promise<string> {
  const { skill: bytes, guidance, files } = await readFolder(join(root, skill.path), undefined, git);
  const text = readText(bytes);
  const hidden = new Set(ofSuites.filter((path) => !text.includes(path)));
  const isHidden = (path: string): boolean =>
    hidden.has(path) || [...path.matchAll(/\//g)].some(({ index }) => hidden.has(path.slice(0, index)));
  const hashed = files.map(({ path, bytes: own }) => ({ path, hash: sha256(own) }));
  const documents = readDocuments(bytes, guidance);
  return JSON.stringify([
    [documents.skill, documents.guidance],
    otherFrontmatter(bytes).filter((line) => !/^["']?name["']?\s*:/.test(line)),
    filesForRun(bytes, hashed, cases).filter(({ path }) => !isHidden(path)),
  ]);
}

/** Whether an agent gets other files from two versions of a skill. A file that either version's suites use is no part of it. */
export async function filesDiffer(versions: readonly [Version, Version], git: GitFacts): Promise<boolean> {
  if (versions.some(({ skill }) => skill.description === null)) return true;
  const cases = versions.flatMap(({ skill }) => skill.suites.flatMap((suite) => suite.cases));
  const ofSuites = versions.flatMap(suitePathsOf);
  try {
    const [before, after] = await Promise.all(
      versions.map((version) => contentOf(version, cases, ofSuites, git)),
    );
    return before !== after;
  } catch (error) {
    // A folder that cannot be read, such as one over the limits, is not known to be the same.
    if (error instanceof InputError) return true;
    throw error;
  }
}
