import { tmpdir } from "node:os";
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
import { checkMount, tryMount } from "./mounts";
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
      run: (command, options) => tree.letClockMove().then(() => started.run(command, options)),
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
async function tryOut(programs: Programs, view: Layout, command: string, env = {}): Promise<string> {
  const workspace = await open(programs, view, { files: [], skills: [] });
  try {
    const signal = new AbortController().signal;
    return (await workspace.run(command, { timeoutMs: 60_000, signal, env })).stdout;
  } finally {
    await workspace.close();
  }
}

/** `timeout` has to start a process, which must work at first and must fail under a limit of one. */
const TRIAL =
  "node --version >/dev/null && echo node; timeout 60 echo starts; ulimit -u 1; exec timeout 60 echo unlimited";

/** What this machine has for a sandbox that works, or the sentences that say why it has none. */
type Finding = { programs: Programs; node: boolean } | { problem: string };

async function probe(): Promise<Finding> {
  if (process.platform !== "linux" || !HAS_FILTER) return { problem: "It needs Linux on x86-64 or ARM64." };
  const bwrap = findProgram("bwrap", (process.env.PATH ?? "").split(path.delimiter));
  if (!bwrap) return { problem: "There is no bwrap on the PATH. Install the package bubblewrap." };
  const bash = findProgram("bash");
  if (!bash) return { problem: "There is no bash in /usr/bin or /bin. Install it." };
  const isRoot = process.getuid?.() === 0;
  const setpriv = isRoot ? findProgram("setpriv") : undefined;
  if (isRoot && !setpriv)
    return { problem: "As root it needs setpriv. Install util-linux, or run as an ordinary user." };

  const programs = { bwrap, bash, ...(setpriv && { setpriv }) };
  try {
    const said = await tryOut(programs, layout({ mounts: [], hidden: [], node: true }), TRIAL);
    if (said.endsWith("starts\n")) return { programs, node: said.startsWith("node") };
    return {
      problem:
        "The limit on processes does not work for this user. Run as an ordinary user, on Linux 5.14 or later.",
    };
  } catch (error) {
    const said = (error as Error).message.replace(/\.?$/, ".");
    return {
      problem: `${said} It needs bubblewrap 0.8 and Bash 5.1 or later, and a system or container that allows user namespaces.`,
    };
  }
}

let probed: Promise<Finding> | undefined;

/** Tries bubblewrap, once for each process. */
export function probeBubblewrap(): Promise<Finding> {
  probed ??= probe();
  return probed;
}

export async function bubblewrapSandbox(
  given: readonly string[],
  alsoHidden: readonly string[],
): Promise<Sandbox> {
  const found = await probeBubblewrap();
  if ("problem" in found) throw new InputError(found.problem);
  const { programs, node } = found;
  const { HOME = "", WHETSTONE_DATA_DIR = "" } = process.env;
  const hidden = [...alsoHidden, HOME, WHETSTONE_DATA_DIR, process.cwd(), tmpdir()];
  const mounts = given.map((folder) => checkMount(folder, hidden));
  const view = layout({ mounts, hidden, node });
  for (const MOUNT of mounts) {
    await tryMount(
      MOUNT,
      async (test) => (await tryOut(programs, view, `[[ ${test} ]] && echo yes`, { MOUNT })) !== "",
    );
  }
  return { name: "bubblewrap", open: (start) => open(programs, view, start) };
}
