import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { InputError, LIMITS } from "@whetstone/core";
import { GUIDANCE_FILE, isZip, type PackageFile, readPackage, SKILL_FILE } from "@whetstone/formats/package";

import { folderNameOf, type InputFile, parseFile, readInputFile } from "./file";
import { readFolder } from "./folder";

export type OpenSkill = {
  /** In a zip, both have the zip's path. */
  skill: InputFile;
  guidance: InputFile | null;
  zipped: boolean;
  /** What the skill is called when its frontmatter gives no name. */
  folderName: string;
  /** The other files. Undefined when they were not read. */
  others?: PackageFile[];
  /** About the package, not about SKILL.md. */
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
  // Any text reads as a skill, so a dataset given by mistake would be run, and paid for.
  if (/\.(csv|tsv|jsonl?|ya?ml|xlsx)$/i.test(path)) {
    throw new InputError(`${path} is not a skill. Give a SKILL.md, its folder, or a .zip or .skill of that.`);
  }
  if (!isZip(file.bytes)) return withGuidance(file);
  const { skill, skillPath, guidance, files, warnings } = parseFile(file, readPackage);
  return {
    skill: { path, bytes: skill },
    guidance: guidance === null ? null : { path, bytes: Buffer.from(guidance) },
    zipped: true,
    folderName: folderNameOf(skillPath.includes("/") ? skillPath : path),
    others: files,
    warnings: warnings.map(({ message }) => message),
  };
}

/** Without `whole`, a folder's other files are not read, and so are held to no limit. */
export async function openSkill(path: string, { whole }: { whole: boolean }): Promise<OpenSkill> {
  if (!(await isFolder(path))) return openSkillFile(await readInputFile(path, LIMITS.datasetBytes));
  const own = join(path, SKILL_FILE);
  if (!whole && existsSync(own)) return withGuidance(await readInputFile(own, LIMITS.skillBytes));
  const { skill, skillPath, guidancePath, files, warnings } = await readFolder(path);
  const found = join(path, skillPath);
  return {
    skill: { path: found, bytes: skill },
    // Its own bytes, and not the package's text, are what `--write` edits.
    guidance: guidancePath === null ? null : await readInputFile(join(path, guidancePath), LIMITS.skillBytes),
    zipped: false,
    folderName: folderNameOf(found),
    others: files,
    warnings: warnings.map(({ message }) => message),
  };
}
