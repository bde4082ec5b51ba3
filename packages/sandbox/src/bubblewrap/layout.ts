import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import path from "node:path";

import { AGENT_ID, ENVIRONMENT } from "../environment";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32"];
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/local/sbin", "/usr/sbin", "/sbin"];

/** The folders of /usr and /usr/local that hold programs and what they need. */
const USR_FOLDERS = /^(s?bin|lib\w*|share|include|local|games|\w+-linux-\w+)$/;
const LOCAL_DATA = ["/usr/local/etc", "/usr/local/src", "/usr/local/var"];

/** The parts of /etc that programs need in order to start. None holds a secret. */
const SYSTEM_SETTINGS = ["/etc/alternatives", "/etc/ld.so.cache", "/etc/fonts", "/etc/mime.types"];

/** Holds the programs that we add to the machine's. */
const OWN_PROGRAMS = "/run/bin";

/** Stand-ins for the machine's own files. Git refuses to commit without a name. */
export const OWN_SETTINGS = {
  "/etc/passwd": `agent:x:${AGENT_ID}:${AGENT_ID}:Agent:${ENVIRONMENT.HOME}:/bin/bash\n`,
  "/etc/group": `agent:x:${AGENT_ID}:\n`,
  "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
  "/etc/gitconfig":
    "[user]\nname = Agent\nemail = agent@sandbox.invalid\n[init]\ndefaultBranch = main\n[core]\nexcludesFile = /etc/gitignore\n",
  // A set-up that commits everything must not commit the skill, and `git status` must not list it.
  "/etc/gitignore": "/.skills/\n",
};

/** What commands see of this machine, as arguments of bwrap, and the PATH that goes with it. */
export type Layout = { args: string[]; path: string; hasMounts: boolean };

export function holds(folder: string, inner: string): boolean {
  return path.relative(folder, inner).split(path.sep)[0] !== "..";
}

export function findProgram(name: string, folders: readonly string[] = SYSTEM_PATH): string | undefined {
  return folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(/* turbopackIgnore: true */ folder, name))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Makes the folders above a path. Left to bwrap, only their owner could enter them. */
function parents(file: string): string[] {
  const parent = path.dirname(file);
  return parent === "/" ? [] : [...parents(parent), "--dir", parent];
}

function systemFolder(folder: string): string[] {
  if (!existsSync(/* turbopackIgnore: true */ folder)) return [];
  return lstatSync(folder).isSymbolicLink()
    ? ["--symlink", readlinkSync(folder), folder]
    : ["--ro-bind", folder, folder];
}

/** What lies among the machine's programs but is none of them, as a container's /usr/src/app does. */
function toCover(hidden: readonly string[]): string[] {
  const strangers = readdirSync("/usr")
    .filter((name) => !USR_FOLDERS.test(name))
    .map((name) => `/usr/${name}`);
  const real = [...strangers, ...LOCAL_DATA, ...hidden]
    .filter((file) => existsSync(file))
    .map((file) => realpathSync(file));
  const seen = [...new Set(real)].filter(
    (file) =>
      SYSTEM_FOLDERS.some((folder) => holds(folder, file)) &&
      !file
        .split("/")
        .slice(2)
        .every((name) => USR_FOLDERS.test(name)),
  );
  return seen.filter((file) => !seen.some((other) => other !== file && holds(other, file)));
}

/** The paths are absolute. `node` is false when the one that runs us does not work without the files around it. */
export function layout({
  mounts,
  hidden,
  node,
}: {
  mounts: readonly string[];
  hidden: readonly string[];
  node: boolean;
}): Layout {
  const python = findProgram("python") ? undefined : findProgram("python3");
  const covered = toCover(hidden);
  const coveredFolders = covered.filter((file) => lstatSync(file).isDirectory());
  return {
    args: [
      ...SYSTEM_FOLDERS.flatMap(systemFolder),
      ...covered.flatMap((file) =>
        coveredFolders.includes(file) ? ["--tmpfs", file] : ["--ro-bind", "/dev/null", file],
      ),
      ...["--dir", "/etc"],
      ...SYSTEM_SETTINGS.flatMap((file) => ["--ro-bind-try", file, file]),
      ...parents(`${OWN_PROGRAMS}/node`),
      ...(node ? ["--ro-bind", process.execPath, `${OWN_PROGRAMS}/node`] : []),
      ...(python ? ["--symlink", python, `${OWN_PROGRAMS}/python`] : []),
      ...mounts.flatMap((folder) => [...parents(folder), "--ro-bind", realpathSync(folder), folder]),
      // This comes last, since a mount may lie in a covered folder.
      ...coveredFolders.flatMap((folder) => ["--remount-ro", folder]),
    ],
    path: [...mounts.map((folder) => `${folder}/bin`), OWN_PROGRAMS, ...SYSTEM_PATH].join(":"),
    hasMounts: mounts.length > 0,
  };
}
