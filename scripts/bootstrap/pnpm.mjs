import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import path from "node:path";

import { ROOT } from "./root.mjs";

const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);
const WINDOWS = process.platform === "win32";

const NO_TELEMETRY = {
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  npm_config_update_notifier: "false",
};

// These were meant for the outer command. `npm run -s` would hide pnpm's errors, a global install would
// redirect it, and NODE_ENV would leave out the build tools or build React for development.
const NOT_INHERITED = /^(NODE_ENV|npm_config_(loglevel|prefix|global|global_prefix|location|dry_run|json))$/i;

/**
 * Runs the pinned pnpm, which npm fetches. A signal stops it and all that it started, then ends this process.
 * @param {string[]} args
 * @param {object} [options]
 * @param {"stdout" | "stderr"} [options.stdout] Where its standard output goes.
 * @param {Record<string, string>} [options.env] Variables to add to its environment.
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function pnpm(args, { stdout = "stderr", env = {} } = {}) {
  const { packageManager } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  const { command, leading } = npmCommand();
  const child = spawn(
    command,
    [...leading, "exec", "--yes", "--prefer-offline", "--", packageManager, ...args],
    {
      cwd: ROOT,
      env: { ...Object.fromEntries(inherited), ...NO_TELEMETRY, ...env },
      stdio: ["ignore", process[stdout], process.stderr],
      shell: WINDOWS && command === "npm",
      detached: !WINDOWS,
    },
  );

  /** @type {NodeJS.Signals | undefined} */
  let stoppedBy;
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    // Under npm, one Ctrl-C arrives twice. SIGINT is the one on which every tool tidies up.
    if (!stoppedBy && child.pid) process.kill(WINDOWS ? child.pid : -child.pid, "SIGINT");
    stoppedBy = signal;
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const [code] = await once(child, "exit");
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  if (stoppedBy) process.exit(128 + constants.signals[stoppedBy]);
  return code === 0;
}

/** @returns {{ command: string, leading: string[] }} */
function npmCommand() {
  const caller = process.env.npm_execpath;
  return caller?.endsWith("npm-cli.js")
    ? { command: process.execPath, leading: [caller] }
    : { command: "npm", leading: [] };
}
