import { type Dirent, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

import { compareText } from "@whetstone/core";
import { pathWithin, suiteNameOf } from "@whetstone/formats";
import { clutterIn, SKILL_FILE } from "@whetstone/formats/package";

import { RESULT_FILES } from "../../folder/results-folder";
import { causeOf } from "../../system-error";
import type { Problem } from "../repository";
import type { Site } from "./site";

/** All that a search of the folders finds, by real paths. */
export type Walked = {
  /** Every SKILL.md, fixtures too. A file that is itself a link is listed at the link's path. */
  skillFiles: string[];
  /** The files of a kind that a dataset may be. */
  dataFiles: string[];
  /** The folders that are named as suites' folders are. */
  evalFolders: string[];
  problems: Problem[];
};

export const EVALS = /^\.?(?:evals?|evaluations)$/i;
const SKILL_NAME = /^skill\.md$/i;

/** Whether the folder holds a run's results, or what skill-creator's runs leave: those include copies of the skill. */
function holdsResults(folder: string, names: readonly string[]): boolean {
  if (names.some((name) => SKILL_NAME.test(name))) return false;
  if (folder.endsWith("-workspace"))
    return names.some((name) => /^(?:iteration-\d+|skill-snapshot)$/.test(name));
  const { journal, results, calls, skill } = RESULT_FILES;
  return (
    names.includes(journal) || (names.includes(results) && (names.includes(calls) || names.includes(skill)))
  );
}

/** Whether the folder is another checkout of a repository, made by `git worktree`. */
function isWorktree(folder: string, entries: readonly Dirent[]): boolean {
  const isFile = entries.some((entry) => entry.name === ".git" && entry.isFile());
  return isFile && /[\\/]worktrees[\\/][^\\/]+\s*$/.test(readFileSync(`${folder}/.git`, "utf8"));
}

export function walk(site: Site): Walked {
  const { disk } = site;
  const found: Walked = { skillFiles: [], dataFiles: [], evalFolders: [], problems: [] };
  const seen = new Set<string>();
  const links: string[] = [];

  function entriesOf(folder: string): Dirent[] {
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
        compareText(a.name, b.name),
      );
      const names = entries.map(({ name }) => name);
      const isLeftAlone = isWorktree(folder, entries) || holdsResults(folder, names);
      return isLeftAlone && folder !== site.root ? [] : entries;
    } catch (cause) {
      const isNeeded = folder === site.root || /\/skills(?:\/[^/]+)?$|\/evals$/.test(folder);
      const message = `The folder cannot be opened: ${causeOf(cause)}. Correct that, or list it under “skip” in whetstone.yaml.`;
      found.problems.push(site.problem(isNeeded ? "error" : "warning", "unreadable-folder", folder, message));
      return [];
    }
  }

  /** `outer` is the folder whose ignore rules apply. A submodule has its own. */
  function visit(folder: string, outer: string): void {
    if (seen.has(folder)) return;
    seen.add(folder);
    const entries = entriesOf(folder);
    const top = entries.some(({ name }) => name === ".git") ? folder : outer;
    const isLeftOut = (path: string, isFolder: boolean): boolean =>
      clutterIn(posix.basename(path)) !== undefined ||
      site.skips(path, isFolder) ||
      disk.ignoredIn(top)(`${pathWithin(top, path)}${isFolder ? "/" : ""}`);
    if (EVALS.test(posix.basename(folder))) found.evalFolders.push(folder);
    for (const entry of entries) {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) {
        if (!isLeftOut(path, true)) visit(path, top);
      } else if (SKILL_NAME.test(entry.name)) {
        if (!isLeftOut(path, false)) found.skillFiles.push(path);
      } else if (entry.isSymbolicLink()) {
        if (!isLeftOut(path, false) && !site.skips(path, true)) links.push(path);
      } else if (entry.isFile() && suiteNameOf(entry.name) && !isLeftOut(path, false))
        found.dataFiles.push(path);
    }
  }

  function warnOfLink(link: string, real: string | undefined): void {
    const holdsSkill = real !== undefined && disk.entryAt(`${real}/${SKILL_FILE}`) !== null;
    const isExpected =
      /\/(?:skills(?:\/[^/.]+)?|evals)$/.test(link) || suiteNameOf(posix.basename(link)) === "usual";
    if (!holdsSkill && !isExpected) return;
    const message =
      real === undefined
        ? "The link leads nowhere, so nothing was checked there. Mend it, or remove it."
        : "The link leaves the repository, so it was not followed. Check what it leads to in its own folder, or copy that here.";
    found.problems.push(site.problem("warning", "link-not-followed", link, message));
  }

  function follow(link: string): void {
    const target = disk.entryAt(link);
    const inReach = target && pathWithin(site.reach, target.real);
    if (!target || inReach === null) {
      warnOfLink(link, target?.real);
      return;
    }
    // What is under the root is found where it really is, and a link to a folder above the root is a loop.
    const isLoop = pathWithin(target.real, site.root) !== null;
    if (!target.isFolder || isLoop || pathWithin(site.root, target.real) !== null || seen.has(target.real))
      return;
    if (clutterIn(inReach ?? "") !== undefined) return;
    site.links.set(target.real, site.shown(link));
    visit(target.real, target.real);
  }

  visit(site.root, site.root);
  for (const link of links) follow(link);
  return found;
}
