import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";

import { SetupError } from "../errors";
import { POSTGRES_ACCOUNT, POSTGRES_ENVIRONMENT } from "./account";
import { embeddedPrograms } from "./embedded";

export type Programs = { bin: string; major: number };

const OLDEST_MAJOR = 15;
const EXECUTABLE_SUFFIX = process.platform === "win32" ? ".exe" : "";

/**
 * The machine's own Postgres programs, else the embedded ones. A cluster opens only with the major
 * version that made it, so `major` asks for that one. `scratch` makes a folder that Postgres can read.
 */
export function findPrograms(major: number | null, scratch: () => string): Programs {
  const fitting = (bin: string | null): Programs | null => {
    const found = bin === null ? null : majorVersion(bin);
    if (bin === null || found === null) return null;
    return (major === null ? found >= OLDEST_MAJOR : found === major) ? { bin, major: found } : null;
  };
  for (const bin of installedFolders()) {
    const programs = fitting(bin);
    if (programs) return programs;
  }
  const embedded = fitting(embeddedPrograms(scratch));
  if (embedded) return embedded;
  throw new SetupError(
    major === null
      ? `Found no PostgreSQL ${OLDEST_MAJOR} or later to run. Install it, or set DATABASE_URL.`
      : `The data folder was made by PostgreSQL ${major}, which was not found. Install that version, or add its programs to PATH.`,
  );
}

function installedFolders(): string[] {
  const { PATH = "", CONDA_PREFIX } = process.env;
  const folders = [
    ...PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder)),
    ...versionedFolders("/usr/lib/postgresql", /^\d+$/),
    ...versionedFolders("/usr", /^pgsql-\d+$/),
    ...versionedFolders("/opt/homebrew/opt", /^postgresql@\d+$/),
    ...versionedFolders("/usr/local/opt", /^postgresql@\d+$/),
    ...(CONDA_PREFIX ? [path.join(CONDA_PREFIX, "bin")] : []),
  ];
  return folders.flatMap((folder) => {
    const server = path.join(folder, `postgres${EXECUTABLE_SUFFIX}`);
    if (!existsSync(server)) return [];
    const bin = path.dirname(realpathSync(server));
    return ["initdb", "pg_ctl"].every((name) => existsSync(path.join(bin, name + EXECUTABLE_SUFFIX)))
      ? [bin]
      : [];
  });
}

/** Newest first. */
function versionedFolders(parent: string, pattern: RegExp): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => path.join(parent, name, "bin"));
}

/** Null when the account that runs Postgres cannot run these programs. */
function majorVersion(bin: string): number | null {
  const { stdout } = spawnSync(path.join(bin, "postgres"), ["--version"], {
    ...POSTGRES_ACCOUNT,
    cwd: path.parse(bin).root,
    env: POSTGRES_ENVIRONMENT,
    encoding: "utf8",
  });
  const major = /\(PostgreSQL\) (\d+)/.exec(stdout ?? "")?.[1];
  return major === undefined ? null : Number(major);
}
