import { Buffer } from "node:buffer";
import { type Case, filesOfCase, hashOf } from "@whetstone/core";

import { otherFrontmatter } from "../skill/read";
import { readExactText } from "../text/exact";
import { agentFiles } from "./agent-files";
import { sha256 } from "./sha256";

/** A file of a skill, with the SHA-256 of its bytes. */
type HashedFile = { path: string; hash: string };

/** A preamble that is given with `--guidance` usually has this name, but so may a reference. */
const PREAMBLE = "guidance.md";

/** A shell makes an empty file for the output of the very command that reads the folder. */
const OUTPUT = /^[^/]*\.(json|log|txt|out)$/i;
const EMPTY = sha256(new Uint8Array());

/** Whether the file is in one of the folders where a skill keeps its own. A case may attach such a file too. */
export const isInSkillsOwnFolder = (path: string): boolean =>
  /^(assets|references|scripts|templates)\//.test(path);

/**
 * The skill's files that an agent gets in a run on these cases. A fixture is left out, unless SKILL.md names it or it is
 * in one of the skill's own folders. A check's file holds answers, so it stays only if both are so, as for the skill's
 * own validator.
 */
export function filesForRun<File extends HashedFile>(
  skill: Uint8Array,
  files: readonly File[],
  cases: readonly Pick<Case, "files" | "checks">[] = [],
): File[] {
  const text = readExactText(skill)?.text ?? Buffer.from(skill).toString();
  const hashesOf = (key: "files" | "checks"): Set<string> =>
    new Set(
      cases
        .flatMap((each) => filesOfCase({ [key]: each[key] }))
        .map(({ hash }) => hash)
        .filter((hash) => hash !== EMPTY),
    );
  const [fixtures, ofChecks] = [hashesOf("files"), hashesOf("checks")];
  return agentFiles(files).filter(({ path, hash }) => {
    const isNamed = text.includes(path);
    if (ofChecks.has(hash) && !fixtures.has(hash)) return isNamed && isInSkillsOwnFolder(path);
    if (fixtures.has(hash)) return isNamed || isInSkillsOwnFolder(path);
    return isNamed || !(path === PREAMBLE || (hash === EMPTY && OUTPUT.test(path)));
  });
}

/** The value of `Documents.otherFiles`: a hash of an agent's files, and of the frontmatter beside the description. */
export function hashOtherFiles(skill: Uint8Array, files: readonly HashedFile[]): string {
  return hashOf(otherFrontmatter(skill), files.map(({ path, hash }) => `${path} ${hash}`).sort());
}
