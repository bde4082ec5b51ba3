import path from "node:path";

import { ROOT } from "./root.mjs";

/**
 * Undoes what `npm run` puts between the user and a script.
 * @returns {void}
 */
export function behaveAsIfRunDirectly() {
  if (!process.env.npm_lifecycle_event || path.relative(ROOT, process.cwd()) !== "") return;
  // npm moves to the package's root, but relative paths mean where the command was typed.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

  // npm's shell dies of a SIGTERM without passing it on.
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
