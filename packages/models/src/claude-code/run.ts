import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { onExit } from "signal-exit";

import { AttemptFailure, aborted, timedOut } from "../failure";
import type { Variables } from "./environment";

export type Invocation = {
  args: string[];
  env: Variables;
  stdin: string;
  /** What the working folder holds, by relative path. */
  files: Record<string, string>;
  timeoutMs: number;
};

/** `ending` is the exit code or the signal, in words. */
export type Output = { stdout: string; stderr: string; ending: string };

const MAX_OUTPUT_MB = 8;
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** Runs the program in a folder of its own. However that ends, its processes and the folder are gone. */
export async function run(program: string, invocation: Invocation, signal: AbortSignal): Promise<Output> {
  const { args, env, files } = invocation;
  let folder: string | undefined;
  let child: ChildProcess | undefined;
  // In a group of its own, the child does not get the signal that ends this process.
  const stopWatching = onExit(() => {
    killGroup(child);
    if (folder) rmSync(folder, REMOVAL);
  });
  try {
    folder = mkdtempSync(join(tmpdir(), "whetstone-claude-"));
    await fill(folder, files);
    if (signal.aborted) throw aborted(false);
    // Its sockets and scratch files go with the folder, as a killed program cannot remove them.
    const scratch = { TMPDIR: folder, CLAUDE_CODE_TMPDIR: folder };
    const childEnv = { ...env, ...scratch } as Variables as NodeJS.ProcessEnv;
    child = spawn(program, args, { cwd: folder, env: childEnv, detached: true });
    return await outputOf(child, invocation, signal);
  } catch (error) {
    throw error instanceof AttemptFailure ? error : notStarted(error as NodeJS.ErrnoException);
  } finally {
    child = undefined;
    // A folder that stays behind must not cost an answer that was paid for.
    if (folder) await rm(folder, REMOVAL).catch(() => undefined);
    stopWatching();
  }
}

async function fill(folder: string, files: Invocation["files"]): Promise<void> {
  // The search for a project's skills and settings goes up as far as the nearest `.git`.
  await mkdir(join(folder, ".git"));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}

/** Settles only once the child is dead. */
function outputOf(
  child: ChildProcess,
  { stdin, timeoutMs }: Invocation,
  signal: AbortSignal,
): Promise<Output> {
  return new Promise((resolve, reject) => {
    let failure: unknown;
    const stop = (cause: unknown): void => {
      failure ??= cause;
      if (child.exitCode === null && child.signalCode === null) killGroup(child);
      // A process that has left the group could hold these open for ever.
      for (const stream of child.stdio ?? []) stream?.destroy();
    };
    const cancel = (): void => stop(aborted(true));
    const timer = setTimeout(() => stop(timedOut(timeoutMs, true)), timeoutMs);
    signal.addEventListener("abort", cancel);

    const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let bytes = 0;
    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes <= MAX_OUTPUT_MB * 1024 * 1024) chunks[name].push(chunk);
        else stop(tooMuchOutput());
      });
    }
    child.on("error", stop);
    child.on("exit", () => killGroup(child));
    child.on("close", (code, killedBy) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
      if (failure !== undefined) return reject(failure);
      resolve({
        stdout: Buffer.concat(chunks.stdout).toString(),
        stderr: Buffer.concat(chunks.stderr).toString(),
        ending: killedBy ?? `exit code ${code}`,
      });
    });
    // A program that exits without reading says why in its output.
    child.stdin?.on("error", () => undefined).end(stdin);
  });
}

function killGroup(child: ChildProcess | undefined): void {
  if (child?.pid === undefined) return;
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is empty, or the system has no groups.
    child.kill("SIGKILL");
  }
}

function tooMuchOutput(): AttemptFailure {
  const what = `wrote more than ${MAX_OUTPUT_MB} MB`;
  return new AttemptFailure({ kind: "rejected", what, next: "Ask for a shorter answer.", lost: true });
}

function notStarted({ code = "", message }: NodeJS.ErrnoException): AttemptFailure {
  const busy = ["EAGAIN", "EMFILE", "ENFILE", "ENOMEM", "ETXTBSY"].includes(code);
  return new AttemptFailure({
    kind: busy ? "transient" : "fatal",
    what: "could not be started",
    reason: message,
    next: busy
      ? "Lower the calls in flight."
      : "Check that `claude --version` works, and that the temporary folder can be written.",
  });
}
