import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

import { test } from "@playwright/test";

import { PATH, WHETSTONE } from "./serve-process";

type Place = { cwd: string; env?: Record<string, string> };

/** Runs a program to its end, in a bare environment. */
export function runProgram(program: string, args: string[], { cwd, env }: Place) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { PATH, HOME: cwd, ...env }, maxBuffer: 2 ** 26 };
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the built command. */
export const runCommand = (args: string[], place: Place) =>
  runProgram(process.execPath, [WHETSTONE, ...args], place);

/** One of the programs of Debian's newest PostgreSQL. Outside CI, a test is skipped when there is none. */
export function postgresProgram(name: string) {
  const parent = "/usr/lib/postgresql";
  const newest = existsSync(parent) ? Math.max(...readdirSync(parent).map(Number)) : 0;
  const program = path.join(parent, String(newest), "bin", name);
  test.skip(!existsSync(program) && !process.env.CI, `This needs ${name} from Debian's postgresql package.`);
  return program;
}
