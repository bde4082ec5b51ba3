import { readFileSync } from "node:fs";
import { posix } from "node:path";

import { compareText, LIMITS } from "@whetstone/core";
import { pathWithin } from "@whetstone/formats";
import { SKILL_FILE } from "@whetstone/formats/package";

import type { FoundSkill } from "../repository";
import type { Site } from "./site";

/** A skill's folder and its SKILL.md, as absolute paths. */
export type SkillPlace = { folder: string; file: string };

export type PlacedSkill = SkillPlace & { found: FoundSkill };

const FIXTURES = /^(?:_*fixtures?_*|test[-_]?(?:data|fixtures)|_*mocks_*|_*snapshots_*)$/i;
const SAMPLES = /asset|template|example|sample|reference/i;
const TESTS = /^(?:\.?evals?|_*tests?_*)$/i;

/** The folders above a path, nearest first. */
export function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** Whether a folder between the root and this path has such a name. One directly in `skills/` is a skill or a group of them. */
export function isBelow(site: Site, path: string, name: RegExp): boolean {
  const parts = [posix.basename(site.root), ...site.shown(path).split("/").slice(0, -1)];
  return parts.some((part, at) => at > 0 && name.test(part) && parts[at - 1] !== "skills");
}

export const isInFixtures = (site: Site, path: string): boolean => isBelow(site, path, FIXTURES);

/** A file such as `docs/skill.md` is only a page about skills. */
function isMeantAsSkill({ folder, file }: SkillPlace, site: Site): boolean {
  if (posix.basename(file) === SKILL_FILE || posix.basename(posix.dirname(folder)) === "skills") return true;
  const entry = site.disk.entryAt(file);
  if (!entry || entry.isFolder || entry.size > LIMITS.skillBytes) return false;
  try {
    const name = /^name:[ \t]*["']?([^\s"']+)/m.exec(readFileSync(file, "utf8"))?.[1];
    return name !== undefined && (folder === site.root || name === posix.basename(folder));
  } catch {
    return false;
  }
}

/** Tells the skills from the fixtures. Two paths to one SKILL.md are one skill, which is where the file really is. */
export function sortSkillFiles(
  site: Site,
  files: readonly string[],
): { skills: SkillPlace[]; fixtures: Set<string> } {
  const realOf = (file: string): string => site.disk.entryAt(file)?.real ?? file;
  const places = new Map<string, SkillPlace>();
  // In this order, SKILL.md comes before a skill.md beside it.
  for (const file of files.toSorted(compareText)) {
    const place = { folder: posix.dirname(file), file };
    if (!places.has(place.folder) && isMeantAsSkill(place, site)) places.set(place.folder, place);
  }
  // A repository may be a skill as a whole, and still keep more of them in the usual folders.
  const isBesideRoot = (folder: string): boolean =>
    /^(?:(?:\.[^/]+|plugins\/[^/]+)\/)?skills\//.test(site.shown(folder));
  const isLinkTo = (outer: SkillPlace, inner: SkillPlace): boolean => realOf(outer.file) === inner.file;
  // A part of a larger skill that has a suite of its own is meant to be measured.
  const hasSuite = (outer: SkillPlace, { folder }: SkillPlace): boolean =>
    !SAMPLES.test(folder.slice(outer.folder.length)) && site.disk.entryAt(`${folder}/evals`) !== null;
  const isFixture = (place: SkillPlace): boolean =>
    isInFixtures(site, place.folder) ||
    isBelow(site, place.folder, TESTS) ||
    foldersAbove(place.folder).some((above) => {
      const outer = places.get(above);
      if (!outer || isLinkTo(outer, place) || hasSuite(outer, place)) return false;
      return above !== site.root || !isBesideRoot(place.folder);
    });

  const fixtures = new Set([...places.values()].filter(isFixture).map(({ folder }) => folder));
  const byFile = new Map<string, SkillPlace>();
  for (const place of places.values()) {
    const real = realOf(place.file);
    const isFirst = !byFile.has(real) || real === place.file;
    const key = pathWithin(site.reach, real) === null ? place.file : real;
    if (!fixtures.has(place.folder) && isFirst) byFile.set(key, place);
  }
  const skills = [...byFile.values()].sort((a, b) => compareText(site.shown(a.folder), site.shown(b.folder)));
  return { skills, fixtures };
}
