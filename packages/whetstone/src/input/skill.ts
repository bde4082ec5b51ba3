import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { InputError, LIMITS } from "@whetstone/core";
import { guidanceBytes } from "@whetstone/formats";
import {
  type Attached,
  GUIDANCE_FILE,
  isZip,
  type LeftOut,
  type PackageFile,
  readPackage,
  SKILL_FILE,
} from "@whetstone/formats/package";

import { folderNameOf, type InputFile, parseFile, readInputFile } from "./file";
import { readFolder } from "./folder";
import type { GitFacts } from "./git";

export type OpenSkill = {
  /** For a zipped skill, this file and the guidance both have the zip's path. */
  skill: InputFile;
  guidance: InputFile | null;
  zipped: boolean;
  /** What the skill is called when its frontmatter gives no name. */
  folderName: string;
  /** The other files. Undefined when they were not read. */
  others?: PackageFile[];
  /** The files in the folder or the zip that are not part of the skill. */
  leftOut?: LeftOut[];
  /** What the skill's suites use. A run keeps more of that from its agent than a version leaves out. */
  attached?: Attached;
  /** The other files that are kept only because Git tracks them. */
  tracked?: string[];
  /** Warnings about the package, and not about SKILL.md. */
  warnings: string[];
};

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false;
}

async function withGuidance(skill: InputFile): Promise<OpenSkill> {
  const beside = join(dirname(skill.path), GUIDANCE_FILE);
  const hasGuidance = basename(skill.path).toLowerCase() === SKILL_FILE.toLowerCase() && existsSync(beside);
  const guidance = hasGuidance ? await readInputFile(beside, LIMITS.skillBytes) : null;
  return { skill, guidance, zipped: false, folderName: folderNameOf(skill.path), warnings: [] };
}

/** A SKILL.md with the guidance beside it, or a zip. */
export async function openSkillFile(file: InputFile): Promise<OpenSkill> {
  const { path } = file;
  // Any text parses as a skill, so without this check a dataset given by mistake would be run and paid for.
  if (/\.(csv|tsv|jsonl?|ya?ml|xlsx)$/i.test(path)) {
    throw new InputError(`${path} is not a skill. Give a SKILL.md, its folder, or a .zip or .skill of that.`);
  }
  if (!isZip(file.bytes)) return withGuidance(file);
  const { skill, skillPath, files, leftOut, warnings, ...stored } = parseFile(file, readPackage);
  const guidance = guidanceBytes(stored);
  return {
    skill: { path, bytes: skill },
    guidance: guidance && { path, bytes: guidance },
    zipped: true,
    folderName: folderNameOf(skillPath.includes("/") ? skillPath : path),
    others: files,
    leftOut,
    warnings: warnings.map(({ message }) => message),
  };
}

/**
 * Without `whole`, a folder's other files are not read, so no size limit applies to them. `suite` is the run's dataset.
 */
export async function openSkill(
  path: string,
  { whole, suite, git }: { whole: boolean; suite?: string | undefined; git?: GitFacts | undefined },
): Promise<OpenSkill> {
  if (!(await isFolder(path))) return openSkillFile(await readInputFile(path, LIMITS.datasetBytes));
  const own = join(path, SKILL_FILE);
  if (!whole && existsSync(own)) return withGuidance(await readInputFile(own, LIMITS.skillBytes));
  const { skill, skillPath, guidancePath, files, leftOut, tracked, warnings } = await readFolder(
    path,
    suite,
    git,
  );
  const found = join(path, skillPath);
  return {
    skill: { path: found, bytes: skill },
    // Read the file itself, since `--write` edits its original bytes and not the package's decoded text.
    guidance: guidancePath === null ? null : await readInputFile(join(path, guidancePath), LIMITS.skillBytes),
    zipped: false,
    folderName: folderNameOf(found),
    others: files,
    leftOut,
    tracked,
    warnings: warnings.map(({ message }) => message),
  };
}
