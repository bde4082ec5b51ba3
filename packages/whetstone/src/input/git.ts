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

import { remembering } from "../remembering";

/** Git sets these for a hook. They name one repository, and would override the folder that a command is run in. */
const OF_ONE_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

export const gitEnvironment = (): NodeJS.ProcessEnv => {
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (OF_ONE_REPOSITORY.test(name)) delete env[name];
  return env;
};

/** What Git prints, or "" when it is not installed or has no answer. */
export function git(top: string, ...args: string[]): string {
  // A repository's own settings could otherwise name a program for `ls-files` to run.
  const settings = ["-C", top, "-c", "core.fsmonitor=false", "--literal-pathspecs"];
  const { status, stdout } = spawnSync("git", [...settings, ...args], {
    encoding: "utf8",
    env: gitEnvironment(),
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.replace(/\n$/, "") : "";
}

export const repositoryOf = (folder: string): string | undefined => gitFacts().topOf(folder);

function readRules(path: string, folder: string): IgnoreFile[] {
  const isFile = existsSync(path) && statSync(path).isFile();
  return isFile ? [ignoreFileOf({ path: `${folder}.gitignore`, bytes: readFileSync(path) })] : [];
}

/** The user's own ignore rules: those for all repositories, and then those for this one. */
function personalRules(top: string): IgnoreFile[] {
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore");
  return [
    git(top, "config", "--path", "core.excludesFile") || usual,
    git(top, "rev-parse", "--git-path", "info/exclude") || ".git/info/exclude",
  ].flatMap((path) => readRules(resolve(top, path), ""));
}

/** What Git says of each repository, by its top folder. Each answer is kept, so many skills cost no more processes than one. */
export type GitFacts = {
  /** The top of the repository that holds a folder. */
  topOf(folder: string): string | undefined;
  personalRules(top: string): IgnoreFile[];
  /** The `.gitignore` of a folder, which is "" or such as "skills/mail/". */
  rulesIn(top: string): (folder: string) => IgnoreFile[];
  /** The tracked files below a folder, which is "" or such as "skills/mail/", by their paths from `top`. */
  trackedIn(top: string): ReadonlyMap<string, readonly string[]>;
  tracks(top: string): ReadonlySet<string>;
  ignoresCase(top: string): boolean;
};

function byFolder(paths: Iterable<string>): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    for (const end of [0, ...[...path.matchAll(/\//g)].map(({ index }) => index + 1)]) {
      const files = folders.get(path.slice(0, end)) ?? [];
      files.push(path);
      folders.set(path.slice(0, end), files);
    }
  }
  return folders;
}

export function gitFacts(): GitFacts {
  const tracks = remembering((top) => new Set(git(top, "ls-files", "-z").split("\0")));
  const topOf: GitFacts["topOf"] = remembering((folder) => {
    if (existsSync(join(folder, ".git"))) return folder;
    return dirname(folder) === folder ? undefined : topOf(dirname(folder));
  });
  return {
    topOf,
    tracks,
    personalRules: remembering(personalRules),
    rulesIn: remembering((top) =>
      remembering((folder) => readRules(join(top, folder, ".gitignore"), folder)),
    ),
    trackedIn: remembering((top) => byFolder(tracks(top))),
    ignoresCase: remembering((top) => git(top, "config", "--bool", "core.ignoreCase") === "true"),
  };
}

/**
 * Which of a skill's files Git ignores or tracks. `paths` are the files under `given`, and `skillPath` is the SKILL.md
 * among them. `git check-ignore` is not used, since it would call every file ignored when the whole folder is.
 */
export function gitViewOf(
  given: string,
  skillPath: string,
  paths: readonly string[],
  facts = gitFacts(),
): GitView {
  const inGiven = skillPath.slice(0, -SKILL_FILE.length);
  const folder = realpathSync(join(given, inGiven));
  const repository = facts.topOf(folder);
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
  const rules = [...(repository ? facts.personalRules(top) : []), ...folders.flatMap(facts.rulesIn(top))];
  const listed = (repository && facts.trackedIn(top).get(root)) || [];
  const ignoreCase = repository !== undefined && facts.ignoresCase(top);
  return {
    ignored: ignoreTestOf(rules, root + skillPath.slice(inGiven.length), { ignoreCase }),
    tracked: new Set(listed.map((path) => path.slice(root.length).normalize("NFC"))),
  };
}
