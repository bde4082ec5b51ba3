import { existsSync } from "node:fs";
import { basename, dirname, join, posix, relative } from "node:path";

import { InputError } from "@whetstone/core";
import { findSuites, mainSuites, pathWithin, pluginAround, skillAround } from "@whetstone/formats";
import { SKILL_FILE } from "@whetstone/formats/package";

import type { Given } from "../options/read";
import { blaming } from "../options/wording";
import { type Disk, openDisk } from "./disk";
import { skillFolderOf, treeAround } from "./references";
import { isFolder } from "./skill";

const MOST_LISTED = 20;

/** The suites in a folder or below it, by paths that start as the folder's own does. */
export function allSuitesIn(folder: string, disk: Disk): string[] {
  const tree = treeAround(folder, undefined, disk);
  if (tree?.dataset !== null) return [];
  return findSuites(tree, tree.folder).map((path) => {
    const inner = pathWithin(tree.folder, path);
    return inner ? join(folder, inner) : folder;
  });
}

const suitesIn = (folder: string): string[] => mainSuites(allSuitesIn(folder, openDisk()));

function oneOf(suites: readonly string[], owner: string): string | undefined {
  if (suites.length < 2) return suites[0];
  const listed = suites.slice(0, MOST_LISTED).map((path) => `\n  ${path}`);
  const more = suites.length > MOST_LISTED ? `\n  and ${suites.length - MOST_LISTED} more` : "";
  throw new InputError(
    `${owner} has ${suites.length} suites. Give one of them to --eval-set:${listed.join("")}${more}`,
  );
}

/** The dataset that a path stands for: a file is itself, and a folder is the one suite that it holds. */
export async function suiteAt(path: string): Promise<string> {
  // A case of `claude plugin eval` is named by its prompt, and is the whole of its folder.
  if (basename(path) === "prompt.md" && suitesIn(dirname(path)).includes(dirname(path))) return dirname(path);
  if (!(await isFolder(path))) return path;
  const suites = suitesIn(path);
  const suite = suites.includes(path) ? path : oneOf(suites, path);
  if (suite !== undefined) return suite;
  throw new InputError(`${path} is a folder with no suite of cases in it. Give the dataset's own file.`);
}

/** Whether a folder holds a suite that is not simply a part of a skill in that folder. */
export function holdsSuite(folder: string): boolean {
  const tree = treeAround(folder);
  if (!tree || existsSync(join(folder, SKILL_FILE))) return false;
  return findSuites(tree, tree.folder).some((path) => {
    const skill = skillAround(posix.dirname(path), existsSync);
    return skill === undefined || pathWithin(tree.folder, skill) === null;
  });
}

/** Where the suites of the skill in this folder are: in it, and where other tools keep them in its repository. */
export function suitePlacesOf(skill: string): string[] {
  const [name, skills] = [posix.basename(skill), posix.dirname(skill)];
  if (posix.basename(skills) !== "skills") return [skill];
  const home = posix.dirname(skills);
  const ofDotnet = posix.join(home, "../../tests", posix.basename(home), name);
  const ofWaza = posix.join(home, posix.basename(home).startsWith(".") ? ".." : "", "evals", name);
  return [skill, ofDotnet, ofWaza];
}

/** A Claude Code plugin has one suite for all of its skills. This gives its place, from the folder that holds `skills/`. */
export function pluginSuitePlaceOf(home: string, disk: Disk): string | undefined {
  const { name, evals } = pluginAround(treeAround(home, undefined, disk));
  return name === "" && !existsSync(`${home}/.claude-plugin`)
    ? undefined
    : posix.join(home, evals || "evals");
}

function suitesOfSkill(skill: string): string[] {
  const own = suitePlacesOf(skill).flatMap(suitesIn);
  const skills = posix.dirname(skill);
  if (own.length > 0 || posix.basename(skills) !== "skills") return own;
  const shared = pluginSuitePlaceOf(posix.dirname(skills), openDisk());
  return shared === undefined ? [] : suitesIn(shared);
}

function soleSuiteOf(skillPath: string): string | undefined {
  const folder = skillFolderOf(skillPath);
  if (folder === undefined) return undefined;
  const nearer = (path: string): string =>
    pathWithin(process.cwd(), path) === null ? path : relative(".", path) || ".";
  return oneOf(suitesOfSkill(folder).map(nearer), "The skill");
}

/** Settles which dataset a run takes, so that its journal names the same one whatever is added to the folder later. */
export async function withSuite(given: Given, say: (text: string) => void): Promise<Given> {
  const { flags, inline } = given;
  const { evalSet: asked, skillPath } = flags;
  if (inline.evalSet) return given;
  const evalSet = await blaming("cases", () => {
    if (asked !== undefined) return suiteAt(asked);
    return skillPath === undefined || inline.skillPath ? undefined : soleSuiteOf(skillPath);
  });
  if (evalSet === undefined || evalSet === asked) return given;
  say(`The cases are those in ${evalSet}.`);
  return { ...given, flags: { ...flags, evalSet } };
}
