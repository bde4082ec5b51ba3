import { InputError } from "@whetstone/core";

import { findSuites } from "../dataset/around/find-suites";
import { memoryTree } from "../dataset/around/memory-tree";
import { pathFrom, pathWithin } from "../dataset/around/tree";
import type { Warning } from "../dataset-types";
import { guidanceBytes, readGuidance, type StoredGuidance } from "../skill/guidance";
import { attachedTest, readAttached } from "./attached";
import { checkTotals, innerPath, quotePath } from "./bounds";
import { ignoreFileOf, ignoreTestOf, isIgnoreFile } from "./git-ignore";
import {
  isNamedLikeSecrets,
  LEFT_OUT_BECAUSE,
  type LeftOut,
  outermostSkills,
  type Sorted,
  sortPaths,
} from "./leave-out";
import { findClash, folderNameFor, pathFault, unsafeOnWindows } from "./names";
import { clutterIn, GUIDANCE_FILE, PACKAGE_LIMITS, RECORD_FILE, SKILL_FILE } from "./rules";
import { suiteFinder } from "./suites";
import { type PackageEntry, type PackageFile, writeZip } from "./write-zip";
import { readZip } from "./zip";

/** All that a version of a skill holds. `files` are the others, in path order. */
type Content = StoredGuidance & { skill: Uint8Array; files: PackageFile[] };

export type SkillPackage = Content & {
  /** Where SKILL.md was found, such as "mail-sorter/SKILL.md". */
  skillPath: string;
  guidancePath: string | null;
  /** What was in the folder or the zip, and is no part of the skill. */
  leftOut: LeftOut[];
  /** The files that are kept only because Git tracks them. */
  tracked: string[];
  /** About the package. Those about SKILL.md come from `readSkill`. */
  warnings: Warning[];
};

const PATHS_NAMED = 8;
const LEFT_OUT_NAMED = 50;

export function listPaths(paths: readonly string[], most = PATHS_NAMED): string {
  const more = paths.length - most;
  const named = paths.toSorted().slice(0, most).map(quotePath).join(", ");
  return more > 0 ? `${named} and ${more.toLocaleString("en-US")} more` : named;
}

function warning(code: string, paths: readonly string[], opening: string): Warning[] {
  return paths.length === 0 ? [] : [{ code, message: `${opening}: ${listPaths(paths)}.` }];
}

/** One warning for each reason, with the paths that it applies to. */
export function describeLeftOut(leftOut: readonly LeftOut[]): Warning[] {
  return Object.entries(LEFT_OUT_BECAUSE).flatMap(([code, because]) => {
    const paths = new Set(leftOut.filter(({ reason }) => reason === code).map(({ path }) => path));
    const most = code === "clutter" || code === "outside-skill" ? PATHS_NAMED : LEFT_OUT_NAMED;
    return paths.size === 0 ? [] : { code, message: `Left out, ${because}: ${listPaths([...paths], most)}.` };
  });
}

function findSkill(entries: readonly PackageEntry[]): PackageEntry {
  const found = new Set(outermostSkills(entries.map(({ path }) => path)));
  const outermost = entries.filter(({ path }) => found.has(path));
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

function guidanceIn({ path, bytes }: PackageFile): StoredGuidance {
  try {
    return readGuidance(bytes);
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${path}: ${cause.message}`, { cause }) : cause;
  }
}

/** Makes a skill of the files of a folder or a zip that `sortPaths` has kept. */
export function gatherPackage(given: readonly PackageEntry[], sorted: Sorted): SkillPackage {
  const bytes = given.reduce((total, entry) => total + entry.bytes.length, 0);
  checkTotals(PACKAGE_LIMITS, given.length, bytes);
  // macOS stores an accent apart from its letter. Normalizing keeps that from making a new version.
  const entries = given.map((entry) => ({
    ...entry,
    path: innerPath(PACKAGE_LIMITS.what, entry.path).normalize("NFC"),
  }));
  const skill = findSkill(entries);
  const root = skill.path.slice(0, -SKILL_FILE.length);
  const inside = entries
    .map((entry) => ({ ...entry, path: entry.path.slice(root.length) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const found = [...sorted.leftOut.values()].filter(({ path }) => !path.endsWith(RECORD_FILE));
  const suiteOf = suiteFinder(
    skill.bytes,
    found.map(({ path }) => path),
  );
  const kept: PackageFile[] = [];
  for (const { link, ...file } of inside) {
    const reason: LeftOut | undefined = link ? { path: file.path, reason: "links" } : suiteOf(file);
    if (reason) found.push(reason);
    else kept.push(file);
  }
  checkNames(kept.map(({ path }) => path));

  const named = (name: string): PackageFile | undefined =>
    kept.find(({ path }) => path.toLowerCase() === name.toLowerCase());
  const [own, guidance] = [named(SKILL_FILE), named(GUIDANCE_FILE)];
  const files = kept.filter((file) => file !== own && file !== guidance);
  const paths = files.map(({ path }) => path);
  // A run may add a guidance file to any version, so no other file may take its name.
  checkNames([GUIDANCE_FILE, RECORD_FILE, ...paths]);
  const leftOut = [...new Map(found.map((one) => [one.path, one])).values()].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
  return {
    skill: skill.bytes,
    ...(guidance ? guidanceIn(guidance) : { guidance: null }),
    files,
    leftOut,
    tracked: sorted.tracked,
    skillPath: skill.path,
    guidancePath: guidance ? root + guidance.path : null,
    warnings: [
      ...describeLeftOut(leftOut),
      ...warning(
        "named-like-secrets",
        paths.filter(isNamedLikeSecrets),
        "These files are named as if they held secrets. They were kept, and every member can read them",
      ),
      ...warning("unsafe-on-windows", paths.filter(unsafeOnWindows), "Kept, though Windows cannot save them"),
    ],
  };
}

/** The suites that are left out by name. They count toward no limit, so those that are too large are left unread. */
function suiteEntries(archive: Uint8Array, { leftOut }: Sorted): PackageEntry[] {
  try {
    return readZip(archive, PACKAGE_LIMITS, (path) => leftOut.get(path)?.reason !== "suite");
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The package without the files that belong to the suites among `entries`. */
function withoutAttached(whole: SkillPackage, entries: readonly PackageEntry[]): SkillPackage {
  const top = memoryTree(entries, "");
  const root = whole.skillPath.slice(0, -SKILL_FILE.length);
  const folder = pathFrom(top.folder, root || ".");
  const suites = new Set([
    ...findSuites(top, folder).map((path) => pathWithin(top.folder, path) ?? ""),
    ...whole.leftOut.flatMap(({ path, reason }) => (reason === "cases" ? root + path : [])),
  ]);
  const trees = [...suites].map((path) => memoryTree(entries, path));
  const isAttached = attachedTest(whole.skill, readAttached(folder, trees));
  const attached = whole.files.filter(isAttached).map(({ path }): LeftOut => ({ path, reason: "attached" }));
  return {
    ...whole,
    files: whole.files.filter((file) => !isAttached(file)),
    leftOut: [...whole.leftOut, ...attached],
    warnings: [...whole.warnings, ...describeLeftOut(attached)],
  };
}

/** Reads a `.zip` or a `.skill`. `tracked` are the paths in the skill that Git tracks, if its sender knows. */
export function readPackage(archive: Uint8Array, tracked: readonly string[] = []): SkillPackage {
  const paths: string[] = [];
  const rules = readZip(archive, PACKAGE_LIMITS, (path) => {
    paths.push(path);
    return !isIgnoreFile(path) || clutterIn(path) !== undefined;
  });
  const sorted = sortPaths(paths, (skillPath) => ({
    ignored: ignoreTestOf(rules.map(ignoreFileOf), skillPath),
    tracked: new Set(tracked),
  }));
  const kept = new Set(sorted.kept);
  const entries = readZip(archive, PACKAGE_LIMITS, (path) => !kept.has(path));
  const whole = gatherPackage(entries, sorted);
  const hasSuite = whole.leftOut.some(({ reason }) => reason === "suite" || reason === "cases");
  if (!hasSuite || whole.files.length === 0) return whole;
  return withoutAttached(whole, [...entries, ...suiteEntries(archive, sorted)]);
}

/** Every file of a version, as it goes into a folder. */
export function packageFiles({ skill, files, ...stored }: Content): PackageFile[] {
  const guidance = guidanceBytes(stored);
  const texts = guidance === null ? [] : [{ path: GUIDANCE_FILE, bytes: guidance }];
  return [
    ...[{ path: SKILL_FILE, bytes: skill }, ...texts].map((file) => ({ ...file, executable: false })),
    ...files,
  ];
}

/** Zips a version inside one top folder, as agents expect of a zipped skill. */
export function zipPackage(skillName: string, content: Content): Uint8Array<ArrayBuffer> {
  const folder = folderNameFor(skillName);
  return writeZip(packageFiles(content).map((file) => ({ ...file, path: `${folder}/${file.path}` })));
}
