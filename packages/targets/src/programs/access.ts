import { access, constants, realpath, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { InputError, type Target } from "@whetstone/core";

export type Variables = Record<string, string | undefined>;

/** What an agent program may take from this machine. Only the code that opens a run can give it. */
export type ProgramAccess = {
  /** The program's path, sign-in and key are taken from here, and from nowhere else. */
  env: Variables;
  /** Folders that the agent's commands may read, beside the system's programs. */
  mounts?: readonly string[];
  /** Files and folders that they must not read even there, such as the dataset's. */
  hidden?: readonly string[];
};

export type ProgramTarget = Target & {
  /** Finds, at no cost, what would fail every episode, such as a missing program. Throws an `InputError`. */
  check(): Promise<void>;
};

/** A program runs in the workspace, where a relative folder on PATH would hold a case's own files. */
export const foldersOn = (path = ""): string[] =>
  path.split(delimiter).filter((folder) => isAbsolute(folder));

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** The absolute path of a program that is given by its name or its path. Null when there is none. */
export async function findProgram(name: string, { PATH }: Variables): Promise<string | null> {
  // Without `turbopackIgnore`, these paths make the dashboard's build include its whole source folder.
  const candidates = name.includes("/")
    ? [resolve(/* turbopackIgnore: true */ name)]
    : foldersOn(PATH).map((folder) => join(/* turbopackIgnore: true */ folder, name));
  for (const path of candidates) if (await isProgram(path)) return path;
  return null;
}

type Known = { title: string; name: string; variable: string };

/** Where Claude Code or Codex really is. Throws an `InputError` when it cannot run here. */
export async function installedProgram({ title, name, variable }: Known, env: Variables): Promise<string> {
  assertNotWindows(title);
  const given = env[variable];
  const path = await findProgram(given || name, env);
  if (path !== null) return realpath(/* turbopackIgnore: true */ path);
  throw new InputError(
    given
      ? `${title} was not found: ${variable} is ${given}, which is not a program. Set it to the path of \`${name}\`, or unset it to search PATH.`
      : `${title} was not found: there is no \`${name}\` on PATH. Install it, or set ${variable} to its path.`,
  );
}

export function assertNotWindows(title: string): void {
  if (process.platform === "win32") throw new InputError(`${title} cannot be the agent on Windows. Use WSL.`);
}
