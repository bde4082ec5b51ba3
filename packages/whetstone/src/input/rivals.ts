import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";

import { InputError, LIMITS, type ListedSkill } from "@whetstone/core";
import { readSkill } from "@whetstone/formats";

import { causeOf } from "../system-error";
import { folderNameOf, parseFile, readInputFile } from "./file";

/** Deep enough for `plugin/skills/name/SKILL.md`. It also ends a loop of symlinks. */
const DEEPEST = 4;
const SKIPPED = new Set([".git", "node_modules"]);

async function skillFilesIn(folder: string, depth: number): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !SKIPPED.has(name)).sort();
  const own = names.find((name) => name.toLowerCase() === "skill.md");
  const found = own ? [join(folder, own)] : [];
  if (depth === DEEPEST || (own && depth > 0)) return found;
  for (const path of names.map((name) => join(folder, name))) {
    const entry = await stat(path).catch(() => null);
    if (entry?.isDirectory()) found.push(...(await skillFilesIn(path, depth + 1)));
  }
  return found;
}

/** The name and the description of each skill under a folder. */
export async function readRivals(
  folder: string | undefined,
): Promise<{ skills: ListedSkill[]; warnings: string[] }> {
  if (folder === undefined) return { skills: [], warnings: [] };
  const paths = await skillFilesIn(folder, 0).catch((cause: unknown) => {
    throw new InputError(`Cannot read the rivals in ${folder}: ${causeOf(cause)}. Check the path.`, {
      cause,
    });
  });
  if (paths.length === 0) {
    throw new InputError(
      `${folder} holds no SKILL.md. Give --rivals a folder with one folder for each skill.`,
    );
  }
  const skills: ListedSkill[] = [];
  const warnings: string[] = [];
  for (const path of paths) {
    const { name, description } = parseFile(await readInputFile(path, LIMITS.skillBytes), readSkill);
    if (description?.trim()) skills.push({ name: name ?? folderNameOf(path), description });
    else warnings.push(`${path} has no description, so it is not a rival.`);
  }
  return { skills, warnings };
}
