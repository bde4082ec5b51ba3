import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { InputError } from "@whetstone/core";

import { runDashboard } from "./dashboard";

// The app's stdin is a pipe from us, which closes however we die. So nothing goes on serving, or
// spending on a run, after a SIGKILL.
// Only the main thread watches stdin, because a worker thread's is closed from the start.
const DIE_WITH_PARENT = `import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.stdin.on("close", () => process.kill(process.pid, "SIGKILL")).resume();`;

// Next's start-up banner is hidden, because it gives an address before the app can answer there.
const NEXT_BANNER = /^\s*(▲|✓|- |$)/;

/** The dashboard's build has no copy of its own. */
const PORTABLE_SHELL = "apps/cli/dist/shell/main.mjs";

/** Runs the built dashboard until it is told to stop. */
export async function serve(): Promise<void> {
  const root = packageRoot();
  const server = path.join(root, "dist/web/apps/web/server.js");
  if (!existsSync(server))
    throw new InputError("The dashboard has not been built. Run `npm start` in the checkout.");
  await runDashboard(
    {
      migrationsFolder: path.join(root, "prisma/migrations"),
      examplesFolder: path.join(root, "examples"),
      startLimitMs: 120_000,
      spawn: (environment) =>
        spawnServer(server, { ...environment, WHETSTONE_PORTABLE_SHELL: path.join(root, PORTABLE_SHELL) }),
    },
    process.env,
  );
}

function spawnServer(server: string, environment: NodeJS.ProcessEnv): ChildProcess {
  const preload = `data:text/javascript,${encodeURIComponent(DIE_WITH_PARENT)}`;
  const child = spawn(process.execPath, ["--import", preload, server], {
    env: { ...environment, NODE_ENV: "production", NO_COLOR: "1", FORCE_COLOR: undefined },
    stdio: ["pipe", "pipe", "inherit"],
    // Detached, so that Ctrl-C does not reach it and it gets only the signal that this process sends.
    detached: process.platform !== "win32",
  });
  createInterface(child.stdout).on("line", (line) => {
    if (!NEXT_BANNER.test(line)) console.error(line);
  });
  return child;
}

/** Searches upwards for the package's root, because this file's depth differs between the source and the bundle. */
function packageRoot(): string {
  let folder = path.dirname(fileURLToPath(import.meta.url));
  while (!existsSync(path.join(folder, "prisma/migrations")) && folder !== path.dirname(folder)) {
    folder = path.dirname(folder);
  }
  return folder;
}
