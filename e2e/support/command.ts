import { execFile } from "node:child_process";

import { PATH, WHETSTONE } from "./serve-process";

/** Runs the built command to its end, in a bare environment. */
export function runCommand(args: string[], { cwd, env }: { cwd: string; env?: Record<string, string> }) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { PATH, HOME: cwd, ...env } };
    execFile(process.execPath, [WHETSTONE, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}
