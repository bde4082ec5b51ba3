import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { type ChatHandler, routingJob, startModelServer } from "@whetstone/testing";
import { build } from "tsdown";
import { afterAll, beforeAll, onTestFinished } from "vitest";

import config from "../../tsdown.config";

export const job = routingJob();

const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "whetstone-cli-")));

/** Bundles the command as a release does, once for a test file, and returns a maker of projects to run it in. */
export function useCommand() {
  const outDir = temporaryFolder();
  beforeAll(async () => {
    await build({
      ...config[0],
      config: false,
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
      outDir,
      logLevel: "error",
    });
    // The portable sandbox runs from source here. The test of an installed package runs its bundle.
    const shell = new URL("../../../../packages/sandbox/src/portable/shell", import.meta.url);
    symlinkSync(fileURLToPath(shell), join(outDir, "shell"), "junction");
  });
  afterAll(() => rmSync(outDir, { recursive: true }));
  return (handler: ChatHandler = job.handler) => project(join(outDir, "main.mjs"), handler);
}

/** The command warns of a flag with two values, so a default is left out where the test gives its own. */
function withDefaults(defaults: Record<string, string>, args: string[]): string[] {
  return [...Object.entries(defaults).flatMap((pair) => (args.includes(pair[0]) ? [] : pair)), ...args];
}

/** A folder with the routing job's skill and cases, and a model server. */
async function project(main: string, handler: ChatHandler) {
  const folder = temporaryFolder();
  const home = temporaryFolder();
  const server = await startModelServer(handler);
  onTestFinished(async () => {
    for (const made of [folder, home]) rmSync(made, { recursive: true });
    await server.close();
  });

  const path = (name: string) => join(folder, name);
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  write("skill/SKILL.md", job.skill);
  write("cases.csv", job.csv);

  function whetstone(args: string[], env = {}) {
    const child = spawn(process.execPath, [main, ...args], {
      cwd: folder,
      env: { PATH: "", TMPDIR: folder, HOME: home, ...env },
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
    const result = ended.then(([[code], stdout, stderr]) => {
      return { code, stdout, stderr, json: stdout.startsWith("{") ? JSON.parse(stdout) : null };
    });
    return Object.assign(result, { child });
  }

  const common = {
    "--skill-path": "skill",
    "--eval-set": "cases.csv",
    "--base-url": server.url,
    "--model": "compatible/target",
  };
  const forOptimize = { ...common, "--improver-model": "compatible/optimizer", "--preset": "classic" };
  return {
    main,
    server,
    home,
    path,
    write,
    whetstone,
    read: (name: string) => readFileSync(path(name), "utf8"),
    list: (name = ".") => readdirSync(path(name), { recursive: true }).sort(),
    evaluate: (args: string[] = [], env = {}) => whetstone(["eval", ...withDefaults(common, args)], env),
    optimize: (args: string[] = []) => whetstone(["optimize", ...withDefaults(forOptimize, args)]),
  };
}
