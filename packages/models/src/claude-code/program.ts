import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join, resolve } from "node:path";

import { AttemptFailure } from "../failure";
import type { Variables } from "./environment";

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** An absolute path, since the program runs in another folder. Throws an `AttemptFailure` when there is none. */
export async function findProgram({ WHETSTONE_CLAUDE_BIN: given, PATH = "" }: Variables): Promise<string> {
  const name = given || "claude";
  const folders = PATH.split(delimiter).filter((folder) => isAbsolute(folder));
  // Without `turbopackIgnore`, these paths make the dashboard's build include its whole source folder.
  const candidates = name.includes("/")
    ? [resolve(/* turbopackIgnore: true */ name)]
    : folders.map((folder) => join(/* turbopackIgnore: true */ folder, name));
  for (const path of candidates) if (await isProgram(path)) return path;
  throw new AttemptFailure(
    given
      ? {
          kind: "fatal",
          what: `was not found: WHETSTONE_CLAUDE_BIN is ${given}, which is not a program`,
          next: "Set it to the path of `claude`, or unset it to search PATH.",
        }
      : {
          kind: "fatal",
          what: "was not found: there is no `claude` on PATH",
          next: "Install it, or set WHETSTONE_CLAUDE_BIN to its path.",
        },
  );
}
