import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

import { PATH, ROOT, temporaryFolder, WHETSTONE } from "../../e2e/support/serve-process";

export type Use = { wallMs: number; cpuMs: number; peakMb: number; stdout: string };

/** Runs a program in a bare environment, under GNU time. It rejects when the program fails. */
export async function useOf(command: string[], cwd: string, env: Record<string, string> = {}): Promise<Use> {
  const figures = path.join(temporaryFolder(), "time");
  const began = performance.now();
  const { stdout } = await promisify(execFile)(
    "/usr/bin/time",
    ["-o", figures, "-f", "%U %S %M", ...command],
    {
      cwd,
      env: { PATH, HOME: cwd, ...env },
      maxBuffer: 2 ** 28,
    },
  );
  const wallMs = performance.now() - began;
  const [user = 0, system = 0, peakKb = 0] = readFileSync(figures, "utf8").split(" ").map(Number);
  return { wallMs, cpuMs: (user + system) * 1000, peakMb: peakKb / 1024, stdout };
}

export function whetstone(args: string, cwd: string): Promise<Use> {
  return useOf([process.execPath, WHETSTONE, ...args.split(" ")], cwd);
}

/** Packs what is built, installs it in a folder that has a package.json, and gives the command's path. */
export async function install(folder: string): Promise<string> {
  const { stdout } = await useOf(["npm", "pack", "--ignore-scripts", "--silent", ROOT], folder);
  const tarball = stdout.trim().split("\n").at(-1) ?? "";
  await useOf(["npm", "install", "--offline", "--omit=optional", "--ignore-scripts", `./${tarball}`], folder);
  return path.join(folder, "node_modules/.bin/whetstone");
}

export function folderWith(files: Record<string, string>): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}
