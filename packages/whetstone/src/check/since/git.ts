import { spawnSync } from "node:child_process";
import { devNull } from "node:os";

import { InputError } from "@whetstone/core";

import { gitEnvironment } from "../../input/git";

type GitResult = { status: number | null; stdout: Buffer; stderr: string };

/** Git in one repository. */
export type Git = {
  top: string;
  /** Whether its settings name any filter. None is run. */
  hasFilters: boolean;
  /** For a command whose failure is an answer. */
  attempt(args: readonly string[], input?: string): GitResult;
  /** What a command prints. Throws when it fails. */
  text(args: readonly string[], input?: string): string;
};

type Setting = [key: string, value: string];

function run(
  folder: string,
  settings: readonly Setting[],
  args: readonly string[],
  input?: string,
): GitResult {
  const env = gitEnvironment();
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [at, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + at}`] = key;
    env[`GIT_CONFIG_VALUE_${first + at}`] = value;
  }
  const { error, status, stdout, stderr } = spawnSync("git", ["-C", folder, "--no-optional-locks", ...args], {
    input,
    maxBuffer: Infinity,
    // With no protocol allowed, a partial clone cannot fetch the objects that it lacks.
    env: { ...env, GIT_CONFIG_COUNT: String(first + settings.length), GIT_ALLOW_PROTOCOL: "", LC_ALL: "C" },
  });
  if (error && stdout === null)
    throw new InputError(
      "--since needs Git, which could not be started. Install it, as with “apt-get install git”, or leave out --since.",
      { cause: error },
    );
  return { status, stdout, stderr: stderr.toString().trim() };
}

/** Opens a repository so that Git writes nothing in it, and runs no hook, filter or monitor that its settings name. */
export function openGit(top: string): Git {
  const settings: Setting[] = [
    ["core.fsmonitor", "false"],
    ["core.hooksPath", devNull],
  ];
  const filters = run(top, settings, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]).stdout;
  for (const filter of new Set(
    filters
      .toString()
      .split("\0")
      .filter(Boolean)
      .map((key) => key.replace(/\.[^.]*$/, "")),
  )) {
    settings.push([`${filter}.clean`, ""], [`${filter}.process`, ""], [`${filter}.required`, "false"]);
  }
  const attempt: Git["attempt"] = (args, input) => run(top, settings, args, input);
  return {
    top,
    hasFilters: filters.length > 0,
    attempt,
    text(args, input) {
      const { status, stdout, stderr } = attempt(args, input);
      if (status === 0) return stdout.toString();
      throw new InputError(
        `--since cannot read the repository in ${top}, because “git ${args[0]}” failed:\n${stderr}`,
      );
    },
  };
}

/** The items of a listing that Git made with `-z`. */
export const itemsOf = (listing: string): string[] => listing.split("\0").filter(Boolean);
