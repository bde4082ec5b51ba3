import { lstatSync, readFileSync, statSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";

import { InputError } from "@whetstone/core";
import { pathWithin } from "@whetstone/formats";

import type { DiscoveryRules } from "../check/repository";
import { realOf } from "../input/disk";
import { repositoryOf } from "../input/git";
import { optionNameOf } from "../options/flags";
import { causeOf } from "../system-error";
import { parseConfig } from "./parse";
import { CONFIG_FILE, type ConfigFile } from "./schema";
import type { Config } from "./types";

const MOST_BYTES = 256 * 1024;

export const NO_CONFIG: Config = {
  ...{ path: null, flags: {}, prices: {}, discovery: {} },
  floors: { all: null, bySkill: {} },
};

/** A file as messages name it: from the working folder. */
export const shownPath = (path: string): string => relative(".", path);

const exists = (path: string): boolean => {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
};

/** The highest folder to look in: the Git repository's, or with none the working folder if that is above. */
function topOf(folder: string): string {
  const working = realOf(".");
  return (
    repositoryOf(folder) ?? (working !== null && pathWithin(working, folder) !== null ? working : folder)
  );
}

function fileFrom(folder: string, top: string): string | null {
  const path = posix.join(folder, CONFIG_FILE);
  if (exists(path)) return path;
  const misnamed = join(folder, "whetstone.yml");
  if (exists(misnamed))
    throw new InputError(`${shownPath(misnamed)} is not read. Rename it to ${CONFIG_FILE}.`);
  return folder === top || dirname(folder) === folder ? null : fileFrom(dirname(folder), top);
}

function bytesOf(path: string, top: string, name: string): Uint8Array {
  const real = realOf(path);
  if (real === null || pathWithin(top, real) === null)
    throw new InputError(
      `${name} is a link that leads to no file in the repository. Put the file in its place.`,
    );
  try {
    const stats = statSync(real);
    if (stats.isFile() && stats.size <= MOST_BYTES) return readFileSync(real);
  } catch (cause) {
    throw new InputError(`Cannot read ${name}: ${causeOf(cause)}. Correct that, or remove it.`, { cause });
  }
  throw new InputError(
    `${name} must be a file of at most ${MOST_BYTES / 1024} KB. Correct that, or remove it.`,
  );
}

/** The file's paths start at `home`, its own folder, and those of the rules at the folder that is checked. */
function rulesOf(
  { skip, suites }: Pick<ConfigFile, "skip" | "suites">,
  home: string,
  folder: string,
): DiscoveryRules {
  const below = pathWithin(home, folder) ?? "";
  const moved = (path: string): string =>
    below === "" ? path : posix.relative(folder, posix.resolve(home, path.replaceAll("\\", "/"))) || ".";
  const entries = Object.entries(suites ?? {}).map(([key, paths]) => [
    /[\\/]/.test(key) ? moved(key) : key,
    paths.map(moved),
  ]);
  return { skip: skip ?? [], suites: Object.fromEntries(entries), below };
}

function configOf(file: ConfigFile, path: string, folder: string): Config {
  const { prices, floor, floors, skip, suites, ...settings } = file;
  const flags = Object.entries(settings)
    .filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0))
    .map(([key, value]) => [optionNameOf(`--${key}`), value]);
  const rates = Object.entries(prices ?? {}).map(([model, { input, output, ...cache }]) => [
    model,
    { input, output, cacheRead: cache["cache-read"], cacheWrite: cache["cache-write"] },
  ]);
  return {
    path,
    flags: Object.fromEntries(flags),
    prices: Object.fromEntries(rates),
    discovery: rulesOf({ skip, suites }, posix.dirname(path), folder),
    floors: { all: floor ?? null, bySkill: floors ?? {} },
  };
}

/** The path of the nearest whetstone.yaml at or above a folder, given by its real path. */
export const findConfig = (folder: string): string | null => fileFrom(folder, topOf(folder));

function read(dir: string, nameOf: (path: string) => string): Config {
  const folder = realOf(resolve(dir));
  if (folder === null) return NO_CONFIG;
  const path = findConfig(folder);
  if (path === null) return NO_CONFIG;
  return configOf(parseConfig(bytesOf(path, topOf(folder), nameOf(path)), nameOf(path)), path, folder);
}

/** The nearest whetstone.yaml at or above a folder. Throws an `InputError` that names the lines that are wrong. */
export const readConfig = (dir: string): Config => read(dir, shownPath);

/** The file for a run on one skill: the nearest to the skill, or else to the working folder. */
export function configForSkill(skillPath = "."): Config {
  const isFolder = exists(`${skillPath}/.`);
  const own = readConfig(isFolder ? skillPath : dirname(skillPath));
  return own.path === null ? readConfig(".") : own;
}

/** The file at a merge base. A file that is wrong there counts as none, or no pull request could mend it. */
export function configAt(baseRoot: string, warn: (text: string) => void): Config {
  try {
    return read(baseRoot, () => CONFIG_FILE);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`The merge base's settings cannot be read, so it counts as having none. ${error.message}`);
    return NO_CONFIG;
  }
}
