import { readFileSync } from "node:fs";
import { posix } from "node:path";

import { InputError, LIMITS } from "@whetstone/core";
import { lintBySpecification, pathWithin, readText, refusalByName } from "@whetstone/formats";
import { GUIDANCE_FILE, SKILL_FILE } from "@whetstone/formats/package";

import { causeOf } from "../../system-error";
import type { Site } from "../discover/site";
import type { SkillPlace } from "../discover/skill-folders";
import type { FoundSkill, Problem } from "../repository";
import { lintLinks } from "./links";

/** A skill's text goes to a model, so a link must not bring in a file from elsewhere on the machine. */
function readDocument(site: Site, file: string): Uint8Array {
  const name = posix.basename(file);
  const entry = site.disk.entryAt(file);
  if (!entry || entry.isFolder)
    throw new InputError(`${name} is a broken link, or no plain file. Put the file itself there.`);
  const inReach = pathWithin(site.reach, entry.real);
  if (inReach === null || (entry.real !== file && refusalByName(inReach)))
    throw new InputError(
      `${name} is a link to a file that is not one of the repository's. Put the file itself there.`,
    );
  if (entry.size > LIMITS.skillBytes)
    throw new InputError(
      `${name} is over the limit of ${LIMITS.skillBytes / 1024} KB. Move long reference material into files beside it.`,
    );
  try {
    return readFileSync(entry.real);
  } catch (cause) {
    throw new InputError(`${name} cannot be read: ${causeOf(cause)}. Check its permissions.`, { cause });
  }
}

/** Reads and lints one skill. It has no suites yet. */
export function lintSkill(site: Site, { folder, file }: SkillPlace): FoundSkill {
  const path = site.shown(folder);
  const folderName = posix.basename(path === "." ? folder : path);
  const isInstalled = posix.basename(posix.dirname(posix.join(site.root, path))) === "skills";
  const isClone = !isInstalled && (folder === site.reach || site.disk.entryAt(`${folder}/.git`) !== null);
  const skill: FoundSkill = {
    name: folderName,
    path,
    description: null,
    suites: [],
    unreadSuites: [],
    problems: [],
  };
  let reading = file;
  try {
    const bytes = readDocument(site, file);
    const { name, description, text, findings } = lintBySpecification(
      bytes,
      isClone ? null : { name: folderName, isInstalled },
    );
    skill.name = name ?? folderName;
    const problems: Problem[] = findings.map(({ level, code, message, line }) =>
      site.problem(level, code, file, message, line),
    );
    if (posix.basename(file) !== SKILL_FILE) {
      const message = `Most agents look only for ${SKILL_FILE}, in capitals. Rename the file.`;
      problems.push(site.problem("warning", "file-name", file, message));
    }
    reading = `${folder}/${GUIDANCE_FILE}`;
    if (site.disk.entryAt(reading)) readText(readDocument(site, reading));
    return { ...skill, description, problems: [...problems, ...lintLinks(site, file, text)] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...skill, problems: [site.problem("error", "unreadable-skill", reading, error.message)] };
  }
}
