import { readdir, realpath } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";

import type { ProgramAccess } from "./access";
import { isWithin } from "./copy";
import { MARK } from "./reaper";
import type { Room } from "./room";

const PROGRAM_FOLDERS = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/System",
  "/Library/Developer",
  "/opt/homebrew",
];
/** The parts of /etc that programs need in order to start. None holds a secret. */
const SETTINGS = ["alternatives", "ld.so.cache", "fonts", "mime.types", "passwd", "group", "hosts"].map(
  (name) => `/etc/${name}`,
);
/** Codex lets commands read all of /etc. */
const SECRETS = [
  "/etc/shadow",
  "/etc/shadow-",
  "/etc/gshadow",
  "/etc/gshadow-",
  "/etc/ssh",
  "/etc/ssl/private",
  "/etc/environment",
];
const SYSTEM_PATH = ["/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

/** What an agent's commands may read. `denied` lies within `readable`, and holds no part that is needed. */
export type Reads = { readable: string[]; denied: string[] };

async function realPaths(paths: readonly string[]): Promise<string[]> {
  const found = await Promise.all(
    paths.map((path) => realpath(/* turbopackIgnore: true */ path).catch(() => [])),
  );
  return found.flat();
}

/** The paths that cover all of `path` but for what is needed in it. In Codex, nothing within a denied folder can be read. */
async function around(path: string, needed: readonly string[]): Promise<string[]> {
  if (needed.includes(path)) return [];
  if (!needed.some((each) => isWithin(path, each))) return [path];
  const entries = (await readdir(path, { withFileTypes: true })).filter((entry) => !entry.isSymbolicLink());
  return (await Promise.all(entries.map(({ name }) => around(join(path, name), needed)))).flat();
}

/** `own` are the program's own files and the episode's. */
export async function readsFor(
  { mounts = [], hidden = [] }: ProgramAccess,
  own: readonly string[],
): Promise<Reads> {
  const needed = await realPaths([...mounts, ...own]);
  const readable = [...PROGRAM_FOLDERS, ...SETTINGS, ...needed];
  // An application is often installed under /usr, with its datasets and keys.
  const unwanted = await realPaths([...hidden, ...SECRETS, homedir(), process.cwd(), tmpdir()]);
  const exposed = unwanted.filter((path) =>
    [...readable, "/etc"].some((folder) => folder !== path && isWithin(folder, path)),
  );
  const denied = new Set((await Promise.all(exposed.map((path) => around(path, needed)))).flat());
  const outermost = [...denied].filter(
    (path) => ![...denied].some((other) => other !== path && isWithin(other, path)),
  );
  return { readable, denied: outermost };
}

/** The variables of the agent's commands, before the case's own. Git refuses to commit without a name. */
export function commandVariables(
  { mounts = [] }: ProgramAccess,
  { root, scratch }: Room,
): Record<string, string> {
  return {
    PATH: [...mounts.map((folder) => join(folder, "bin")), ...SYSTEM_PATH].join(delimiter),
    ...{ HOME: scratch, TMPDIR: scratch, LANG: "C.UTF-8", [MARK]: root },
    ...{ GIT_AUTHOR_NAME: "Agent", GIT_AUTHOR_EMAIL: "agent@sandbox.invalid" },
    ...{ GIT_COMMITTER_NAME: "Agent", GIT_COMMITTER_EMAIL: "agent@sandbox.invalid" },
  };
}

/**
 * A program runs git for itself, outside its sandbox, and git runs the commands that a repository's settings name. With
 * this variable, which the agent's commands do not get, it finds no repository.
 */
export const NO_REPOSITORY = { GIT_DIR: "/dev/null" };
