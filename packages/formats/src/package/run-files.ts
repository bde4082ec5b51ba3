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

/**
 * The skill's files that an agent gets in a run on these cases. The files that the cases and their checks attach are left
 * out too, since they may hold answers. One that SKILL.md names is the skill's own, and stays.
 */
export function filesForRun<File extends HashedFile>(
  skill: Uint8Array,
  files: readonly File[],
  cases: readonly Pick<Case, "files" | "checks">[] = [],
): File[] {
  const text = readExactText(skill)?.text ?? Buffer.from(skill).toString();
  const attached = new Set(cases.flatMap(filesOfCase).flatMap(({ hash, size }) => (size > 0 ? hash : [])));
  const isDoubtful = ({ path, hash }: File): boolean =>
    path === PREAMBLE || attached.has(hash) || (hash === EMPTY && OUTPUT.test(path));
  return agentFiles(files).filter((file) => !isDoubtful(file) || text.includes(file.path));
}

/** The value of `Documents.otherFiles`: a hash of an agent's files, and of the frontmatter beside the description. */
export function hashOtherFiles(skill: Uint8Array, files: readonly HashedFile[]): string {
  return hashOf(otherFrontmatter(skill), files.map(({ path, hash }) => `${path} ${hash}`).sort());
}
