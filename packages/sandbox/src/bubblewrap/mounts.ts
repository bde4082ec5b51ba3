import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

import { InputError, WORKSPACE_ROOT } from "@whetstone/core";

import { holds } from "./layout";

/** The sandbox has its own of these, so no mount may hold one, or lie in one. */
const RESERVED = [WORKSPACE_ROOT, "/proc", "/dev", "/sys", "/etc", "/run/bin"];

const refuse = (mount: string, why: string) => new InputError(`Cannot mount ${mount}: ${why}`);

/** Checks a folder that commands are to see, and gives its absolute path. */
export function checkMount(given: string, hidden: readonly string[]): string {
  const folder = path.resolve(given);
  if (given === "" || !existsSync(folder)) throw refuse(given, "there is no such folder. Check the path.");
  if (!statSync(folder).isDirectory()) throw refuse(given, "it is a file. Name the folder that holds it.");
  if (folder.includes(":"))
    throw refuse(given, "a path with a colon cannot go on the PATH. Rename the folder.");

  const secrets = hidden.filter((file) => existsSync(file)).map((file) => realpathSync(file));
  for (const name of [folder, realpathSync(folder)]) {
    const shown = [...secrets, "/tmp", ...RESERVED].find((file) => holds(name, file));
    if (shown)
      throw refuse(
        given,
        `commands would see ${shown}. Name a smaller folder, such as a virtual environment.`,
      );
  }
  const reserved = RESERVED.find(
    (own) => holds(own, folder) || (own !== WORKSPACE_ROOT && holds(own, realpathSync(folder))),
  );
  if (reserved) {
    throw refuse(given, `the sandbox has its own ${reserved}. Move the folder somewhere else.`);
  }
  return folder;
}

/** Tries a mount from inside. `passes` runs a Bash test there, with the folder in `$MOUNT`. */
export async function tryMount(folder: string, passes: (test: string) => Promise<boolean>): Promise<void> {
  if (!(await passes("-r $MOUNT && -x $MOUNT"))) {
    throw refuse(folder, "commands run as another user, who cannot read it. Let them, with chmod -R a+rX.");
  }
  // Otherwise commands would quietly get the machine's Python, without the environment's packages.
  const python = path.join(folder, "bin/python");
  if (existsSync(python) && !(await passes("-x $MOUNT/bin/python"))) {
    const settings = path.join(folder, "pyvenv.cfg");
    const home = existsSync(settings)
      ? /^home *= *(.+)/m.exec(readFileSync(settings, "utf8"))?.[1]
      : undefined;
    const base = path.dirname(home ?? path.dirname(realpathSync(python)));
    throw refuse(
      folder,
      `its Python is a link to ${base}, which commands cannot see. Mount that folder too, after this one.`,
    );
  }
}
