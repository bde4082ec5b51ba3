import { InputError } from "@whetstone/core";
import type { Warning } from "../dataset-types";
import { readText } from "../skill/guidance";
import { checkTotals, innerPath, quotePath } from "./bounds";
import { findClash, folderNameFor, pathFault, unsafeOnWindows } from "./names";
import { clutterIn, GUIDANCE_FILE, PACKAGE_LIMITS, RECORD_FILE, SKILL_FILE } from "./rules";
import { type PackageEntry, type PackageFile, writeZip } from "./write-zip";
import { readZip } from "./zip";

/** All that a version of a skill holds. `files` are the others, in path order. */
type Content = { skill: Uint8Array; guidance: string | null; files: PackageFile[] };

export type SkillPackage = Content & {
  /** Where SKILL.md was found, such as "mail-sorter/SKILL.md". */
  skillPath: string;
  guidancePath: string | null;
  /** About the package. Those about SKILL.md come from `readSkill`. */
  warnings: Warning[];
};

const PATHS_NAMED = 8;

export function listPaths(paths: readonly string[]): string {
  const more = paths.length - PATHS_NAMED;
  const named = paths.toSorted().slice(0, PATHS_NAMED).map(quotePath).join(", ");
  return more > 0 ? `${named} and ${more.toLocaleString("en-US")} more` : named;
}

function warning(code: string, paths: readonly string[], opening: string): Warning[] {
  return paths.length === 0 ? [] : [{ code, message: `${opening}: ${listPaths(paths)}.` }];
}

const depthOf = ({ path }: PackageEntry): number => path.split("/").length;

/** The outermost SKILL.md. One below it is only a file of that skill, such as a template. */
function findSkill(entries: readonly PackageEntry[]): PackageEntry {
  const all = entries.filter(({ path }) => /(^|\/)skill\.md$/i.test(path));
  const depth = Math.min(...all.map(depthOf));
  const outermost = all.filter((entry) => depthOf(entry) === depth);
  const [skill] = outermost;
  if (!skill)
    throw new InputError(`The package holds no ${SKILL_FILE}. Choose the folder or the zip that does.`);
  if (outermost.length > 1) {
    const paths = listPaths(outermost.map(({ path }) => path));
    throw new InputError(`The package holds ${outermost.length} skills: ${paths}. Choose one at a time.`);
  }
  if (skill.link) {
    throw new InputError(
      `${quotePath(skill.path)} is only a link to another file. Put that file in its place.`,
    );
  }
  return skill;
}

function checkNames(paths: readonly string[]): void {
  for (const path of paths) {
    const fault = pathFault(path);
    if (fault) throw new InputError(`The path ${quotePath(path)} ${fault}. Rename it, or remove it.`);
  }
  const clash = findClash(paths);
  if (!clash) return;
  throw new InputError(
    `${clash.map(quotePath).join(" and ")} cannot both be in one folder on macOS or Windows. Rename one of them.`,
  );
}

function readGuidance({ path, bytes }: PackageFile): string {
  try {
    return readText(bytes);
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${path}: ${cause.message}`, { cause }) : cause;
  }
}

/** Makes a skill of a folder's or a zip's files. `clutter` is what the caller has left out already. */
export function gatherPackage(given: readonly PackageEntry[], clutter: readonly string[]): SkillPackage {
  const bytes = given.reduce((total, entry) => total + entry.bytes.length, 0);
  checkTotals(PACKAGE_LIMITS, given.length, bytes);
  // macOS spells an accent apart from its letter, which must not make another version.
  const entries = given.map((entry) => ({
    ...entry,
    path: innerPath(PACKAGE_LIMITS.what, entry.path).normalize("NFC"),
  }));
  const skill = findSkill(entries);
  const root = skill.path.slice(0, -SKILL_FILE.length);
  const outside = entries.filter(({ path }) => !path.startsWith(root)).map(({ path }) => path);
  const inside = entries
    .filter(({ path }) => path.startsWith(root))
    .map((entry) => ({ ...entry, path: entry.path.slice(root.length) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const links = inside.filter(({ link }) => link).map(({ path }) => path);
  const kept = inside.filter(({ link }) => !link).map(({ link: _link, ...file }) => file);
  checkNames(kept.map(({ path }) => path));

  const named = (name: string): PackageFile | undefined =>
    kept.find(({ path }) => path.toLowerCase() === name.toLowerCase());
  const [own, guidance] = [named(SKILL_FILE), named(GUIDANCE_FILE)];
  const files = kept.filter((file) => file !== own && file !== guidance);
  const paths = files.map(({ path }) => path);
  // A run may give any version guidance, so its name must stay free.
  checkNames([GUIDANCE_FILE, RECORD_FILE, ...paths]);
  const noticed = clutter.filter((path) => !path.endsWith(RECORD_FILE));
  return {
    skill: skill.bytes,
    guidance: guidance ? readGuidance(guidance) : null,
    files,
    skillPath: skill.path,
    guidancePath: guidance ? root + guidance.path : null,
    warnings: [
      ...warning("clutter", noticed, "Left out, as no part of a skill"),
      ...warning("outside-skill", outside, "Left out, as outside the skill's folder"),
      ...warning("links", links, "Left out, as symbolic links are never followed"),
      ...warning("unsafe-on-windows", paths.filter(unsafeOnWindows), "Kept, though Windows cannot save them"),
    ],
  };
}

/** Reads a `.zip` or a `.skill`. */
export function readPackage(archive: Uint8Array): SkillPackage {
  const clutter = new Set<string>();
  const entries = readZip(archive, PACKAGE_LIMITS, (path) => {
    const found = clutterIn(path);
    if (found !== undefined) clutter.add(found);
    return found !== undefined;
  });
  return gatherPackage(entries, [...clutter]);
}

/** Every file of a version, as it goes into a folder. */
export function packageFiles({ skill, guidance, files }: Content): PackageFile[] {
  const texts = guidance === null ? [] : [{ path: GUIDANCE_FILE, bytes: new TextEncoder().encode(guidance) }];
  return [
    ...[{ path: SKILL_FILE, bytes: skill }, ...texts].map((file) => ({ ...file, executable: false })),
    ...files,
  ];
}

/** In one top folder, as agents expect of a zipped skill. */
export function zipPackage(skillName: string, content: Content): Uint8Array<ArrayBuffer> {
  const folder = folderNameFor(skillName);
  return writeZip(packageFiles(content).map((file) => ({ ...file, path: `${folder}/${file.path}` })));
}
