import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";

import {
  type GitView,
  type IgnoreFile,
  ignoreFileOf,
  ignoreTestOf,
  isIgnoreFile,
  SKILL_FILE,
} from "@whetstone/formats/package";

/** What Git prints, or "" when it is not installed or has no answer. */
export function git(top: string, ...args: string[]): string {
  // A repository's own settings could otherwise name a program for `ls-files` to run.
  const settings = ["-C", top, "-c", "core.fsmonitor=false", "--literal-pathspecs"];
  const { status, stdout } = spawnSync("git", [...settings, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.replace(/\n$/, "") : "";
}

export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

export function readRules(path: string, folder: string): IgnoreFile[] {
  const isFile = existsSync(path) && statSync(path).isFile();
  return isFile ? [ignoreFileOf({ path: `${folder}.gitignore`, bytes: readFileSync(path) })] : [];
}

/** The user's own ignore rules: those for all repositories, and then those for this one. */
export function personalRules(top: string): IgnoreFile[] {
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore");
  return [
    git(top, "config", "--path", "core.excludesFile") || usual,
    git(top, "rev-parse", "--git-path", "info/exclude") || ".git/info/exclude",
  ].flatMap((path) => readRules(resolve(top, path), ""));
}

/**
 * Which of a skill's files Git ignores or tracks. `paths` are the files under `given`, and `skillPath` is the SKILL.md
 * among them. `git check-ignore` is not used, since it would call every file ignored when the whole folder is.
 */
export function gitViewOf(given: string, skillPath: string, paths: readonly string[]): GitView {
  const inGiven = skillPath.slice(0, -SKILL_FILE.length);
  const folder = realpathSync(join(given, inGiven));
  const repository = repositoryOf(folder);
  const top = repository ?? realpathSync(given);
  const steps = relative(top, folder)
    .split(sep)
    .filter(Boolean)
    .map((step) => `${step}/`);
  const root = steps.join("");
  const folders = [
    ...steps.map((_, depth) => steps.slice(0, depth).join("")),
    ...paths
      .filter((path) => path.startsWith(inGiven) && isIgnoreFile(path))
      .map((path) => root + path.slice(inGiven.length, -".gitignore".length)),
  ];
  const rules = [
    ...(repository ? personalRules(top) : []),
    ...folders.flatMap((own) => readRules(join(top, own, ".gitignore"), own)),
  ];
  const listed = repository ? git(top, "ls-files", "-z", "--", root || ".").split("\0") : [];
  const ignoreCase = repository !== undefined && git(top, "config", "--bool", "core.ignoreCase") === "true";
  return {
    ignored: ignoreTestOf(rules, root + skillPath.slice(inGiven.length), { ignoreCase }),
    tracked: new Set(listed.map((path) => path.slice(root.length).normalize("NFC"))),
  };
}
