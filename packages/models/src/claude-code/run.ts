import { mkdtempSync, rmSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import type { Subprocess } from "execa";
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
const PIPES_OPEN_MS = 1000;
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** Runs the program in a temporary folder. However it ends, its processes and the folder are removed. */
export async function run(program: string, invocation: Invocation, signal: AbortSignal): Promise<Output> {
  const { args, env, files, stdin, timeoutMs } = invocation;
  let folder: string | undefined;
  let killGroup = (): void => {};
  // The child has a process group of its own, so it does not get the signal that ends this process.
  const stopWatching = onExit(() => {
    killGroup();
    if (folder) rmSync(folder, REMOVAL);
  });
  try {
    // Loaded here, so that commands which do not use Claude Code start sooner.
    const { execa } = await import("execa");
    folder = mkdtempSync(join(tmpdir(), "whetstone-claude-"));
    await fill(folder, files);
    if (signal.aborted) throw aborted(false);
    const child = execa(program, args, {
      cwd: folder,
      // A killed program cannot remove its sockets and scratch files, so they are kept in the folder too.
      env: { ...env, TMPDIR: folder, CLAUDE_CODE_TMPDIR: folder } as Variables as NodeJS.ProcessEnv,
      extendEnv: false,
      input: stdin,
      detached: true,
      timeout: timeoutMs,
      cancelSignal: signal,
      killSignal: "SIGKILL",
      maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
      reject: false,
    });
    killGroup = () => killProcessGroup(child);
    child.on("exit", () => {
      killGroup();
      killGroup = () => {};
      // A process that has left the group could hold the pipes open for ever.
      setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], PIPES_OPEN_MS).unref();
    });
    const result = await child;
    if (result.isMaxBuffer) throw tooMuchOutput();
    if (result.isCanceled) throw aborted(true);
    if (result.timedOut) throw timedOut(timeoutMs, true);
    if (child.pid === undefined) throw result.cause;
    const { stdout, stderr, exitCode } = result;
    return { stdout, stderr, ending: result.signal ?? `exit code ${exitCode}` };
  } catch (error) {
    throw error instanceof AttemptFailure ? error : notStarted(error as NodeJS.ErrnoException);
  } finally {
    // Failing to remove the folder must not lose an answer that was paid for.
    if (folder) await rm(folder, REMOVAL).catch(() => undefined);
    stopWatching();
  }
}

async function fill(folder: string, files: Invocation["files"]): Promise<void> {
  // Claude Code searches parent folders for skills and settings up to the nearest `.git`, so this stops it here.
  await mkdir(join(folder, ".git"));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}

/** execa kills only the child itself, and not the processes that it started. */
function killProcessGroup(child: Pick<Subprocess, "pid" | "kill">): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is empty, or the system has no groups.
    child.kill();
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
