import path from "node:path";

import {
  InputError,
  PathError,
  type Sandbox,
  SandboxError,
  WORKSPACE_ROOT,
  type Workspace,
} from "@whetstone/core";

import { openWorkspace } from "../workspace";
import { Files } from "./files";
import { launch, NOBODY, type Programs } from "./launch";
import { findProgram, type Layout, layout } from "./layout";
import { checkMount } from "./mounts";
import { HAS_FILTER } from "./seccomp";
import { Shell } from "./shell";

type Start = Parameters<Sandbox["open"]>[0];

async function open(programs: Programs, view: Layout, { files, skills }: Start): Promise<Workspace> {
  let shell: Shell | undefined;
  let tree: Files;
  try {
    shell = new Shell(launch(programs, view, skills));
    await shell.start();
    tree = new Files(shell.root + WORKSPACE_ROOT, programs.setpriv ? NOBODY : undefined);
  } catch (cause) {
    await shell?.close();
    if (cause instanceof PathError) throw cause;
    throw new SandboxError(`The sandbox could not start: ${(cause as Error).message}`, { cause });
  }
  const started = shell;
  return openWorkspace(
    {
      run: (command, options) => started.run(command, options),
      read: (file, mostBytes) => tree.read(file, mostBytes),
      write: (file) => tree.write(file),
      remove: (file) => tree.remove(file),
      list: () => tree.list(),
      settle: () => started.settle(),
      close: () => started.close().finally(() => tree.close()),
    },
    files,
  );
}

/** Runs a command of our own in a new workspace, and gives what it printed. */
async function tryOut(programs: Programs, view: Layout, command: string): Promise<string> {
  const workspace = await open(programs, view, { files: [], skills: [] });
  try {
    const { stdout } = await workspace.run(command, {
      timeoutMs: 60_000,
      signal: new AbortController().signal,
    });
    return stdout;
  } finally {
    await workspace.close();
  }
}

/** Gives the programs that start a sandbox which works, or the sentences that say why there is none. */
async function probe(): Promise<Programs | string> {
  if (process.platform !== "linux" || !HAS_FILTER) return "It needs Linux on x86-64 or ARM64.";
  const bwrap = findProgram("bwrap", (process.env.PATH ?? "").split(path.delimiter));
  if (!bwrap) return "There is no bwrap on the PATH. Install the package bubblewrap.";
  const bash = findProgram("bash");
  if (!bash) return "There is no bash in /usr/bin or /bin. Install it.";
  const isRoot = process.getuid?.() === 0;
  const setpriv = isRoot ? findProgram("setpriv") : undefined;
  if (isRoot && !setpriv) return "As root it needs setpriv. Install util-linux, or run as an ordinary user.";

  const programs = { bwrap, bash, ...(setpriv && { setpriv }) };
  try {
    // `timeout` has to start a process, which must work at first and must fail under a limit of one.
    const command = "timeout 60 true && echo starts; ulimit -u 1; exec timeout 60 echo unlimited";
    if ((await tryOut(programs, layout([]), command)) === "starts\n") return programs;
    return "The limit on processes does not work for this user. Run as an ordinary user, on Linux 5.14 or later.";
  } catch (error) {
    const said = (error as Error).message.replace(/\.?$/, ".");
    return `${said} It needs bubblewrap 0.8 or later, and a system or container that allows user namespaces.`;
  }
}

let probed: Promise<Programs | string> | undefined;

function probeOnce(): Promise<Programs | string> {
  probed ??= probe();
  return probed;
}

export async function bubblewrapProblem(): Promise<string | undefined> {
  const found = await probeOnce();
  return typeof found === "string" ? found : undefined;
}

export async function bubblewrapSandbox(mounts: readonly string[]): Promise<Sandbox> {
  const programs = await probeOnce();
  if (typeof programs === "string") throw new InputError(programs);
  const view = layout(mounts.map(checkMount));
  return { name: "bubblewrap", open: (start) => open(programs, view, start) };
}
