import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdir, mkdtemp, realpath, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type AgentContext,
  type Case,
  type Episode,
  ModelError,
  PathError,
  type Skill,
  type Workspace,
} from "@whetstone/core";

import { type Acted, inWorkspace } from "../workspace/in-workspace";
import type { Variables } from "./access";
import { copyBack, copyOut, entriesOf } from "./copy";
import { MARK, startReaper } from "./reaper";

const DISK_CHECK_MS = 2000;

export type Job = {
  skill: Skill;
  testCase: Case;
  agent: AgentContext;
  signal: AbortSignal;
  timeoutMs: number;
};

/** A private folder of this machine, in which a program works on one episode. */
export type Room = {
  root: string;
  /** The copy of the workspace. */
  work: string;
  /** For temporary files. */
  scratch: string;
  /** The case's input, with the list of its files. */
  firstMessage: string;
  /** Aborts when the run drops its calls, or the agent has written too much. */
  signal: AbortSignal;
  /** Starts the program in the workspace. It ends with the episode, and so does all that it starts. */
  start(program: string, args: string[], env: Variables): ChildProcessWithoutNullStreams;
};

type Act = (room: Room) => Promise<Acted>;

async function inRoom(
  { testCase, signal }: Job,
  workspace: Workspace,
  firstMessage: string,
  act: Act,
): Promise<Acted> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "whetstone-")));
  const reaper = await startReaper(root).catch((error: unknown) =>
    rmdir(root).then(() => Promise.reject(error)),
  );
  const [work, scratch] = [join(root, "workspace"), join(root, "tmp")];
  const ended = new AbortController();
  const abort = (): void => ended.abort(signal.reason);
  signal.addEventListener("abort", abort);
  // A program's own sandbox has no limit on the disk.
  const diskCheck = setInterval(
    () => entriesOf(root).catch((error: unknown) => ended.abort(error)),
    DISK_CHECK_MS,
  );
  const start: Room["start"] = (program, args, env) => {
    ended.signal.throwIfAborted();
    const child = spawn(program, args, {
      cwd: work,
      env: { ...env, TMPDIR: scratch, [MARK]: root } as Variables as NodeJS.ProcessEnv,
      detached: true,
    });
    if (child.pid !== undefined) reaper.watch(child.pid);
    // A program that ends without reading its input is reported by its exit.
    child.stdin?.on("error", () => {});
    return child;
  };
  try {
    signal.throwIfAborted();
    await Promise.all([mkdir(work), mkdir(scratch)]);
    const before = await copyOut(workspace, work, Boolean(testCase.setup), signal);
    const acted = await act({ root, work, scratch, firstMessage, signal: ended.signal, start });
    await reaper.stop();
    // The program may have put a link in the place of its whole workspace.
    if ((await realpath(work)) !== work)
      throw new PathError("outside", "The workspace was replaced by a link.");
    await copyBack(work, before, workspace, signal);
    return acted;
  } finally {
    clearInterval(diskCheck);
    signal.removeEventListener("abort", abort);
    await reaper.close();
  }
}

/** Has a program work on a copy of a case's workspace, and brings its changes back for the checks. */
export function programEpisode(job: Job, act: Act): Promise<Episode> {
  return inWorkspace(job.skill, job.testCase, job, (workspace, firstMessage) =>
    inRoom(job, workspace, firstMessage, act).catch((cause: unknown) => {
      if (!(cause instanceof PathError || (cause instanceof Error && "syscall" in cause))) throw cause;
      throw new ModelError(
        "transient",
        `The agent's files could not be copied, which says nothing about the skill. ${cause.message}`,
        { cause },
      );
    }),
  );
}
