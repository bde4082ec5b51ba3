import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

import { InputError, WORKSPACE_ROOT } from "@whetstone/core";

/** The sandbox has its own of these, so no mount may be one, or lie in one. */
const RESERVED = [WORKSPACE_ROOT, "/proc", "/dev", "/sys", "/etc", "/run/bin"];

const holds = (folder: string, inner: string) => path.relative(folder, inner).split(path.sep)[0] !== "..";

/** Checks a folder that commands are to see, and gives its absolute path. */
export function checkMount(given: string): string {
  const refuse = (why: string) => new InputError(`Cannot mount ${given}: ${why}`);
  const folder = path.resolve(given);
  if (given === "" || !existsSync(folder)) throw refuse("there is no such folder. Check the path.");
  if (!statSync(folder).isDirectory()) throw refuse("it is a file. Name the folder that holds it.");
  if (folder.includes(":")) throw refuse("a path with a colon cannot go on the PATH. Rename the folder.");

  for (const name of [folder, realpathSync(folder)]) {
    const covered = [homedir(), "/tmp", ...RESERVED].find((hidden) => holds(name, hidden));
    if (covered) {
      throw refuse(
        `commands would see all of ${covered}. Name a smaller folder, such as a virtual environment.`,
      );
    }
    const reserved = RESERVED.find((own) => holds(own, name));
    if (reserved) throw refuse(`the sandbox has its own ${reserved}. Move the folder somewhere else.`);
  }
  return folder;
}
