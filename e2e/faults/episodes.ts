import { existsSync, readdirSync, readFileSync } from "node:fs";

import { type ChatRequest, workJob } from "@whetstone/testing";

import { temporaryFolder } from "../support/serve-process";
import { until } from "./until";

/** The seconds that each episode's background process sleeps for. They tell this test's processes from any others. */
const MARK = `86400.${process.pid}`;

/** Each episode starts a process that would outlive it. The portable sandbox has no setsid, and starts none. */
export const AGENT_JOB = workJob({
  cases: 15,
  before: `[ -x /usr/bin/setsid ] && { setsid sleep ${MARK} >/dev/null 2>&1 & }; `,
});

export const isOfAgentJob = ({ messages }: ChatRequest): boolean =>
  messages.some(({ content }) => content.includes("references/rates.md"));

let folder: string | undefined;

/** The temporary folder of every server and command under test. */
export function theirTemporaryFolder(): string {
  folder ??= temporaryFolder();
  return folder;
}

function commandOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    // It has ended meanwhile.
    return "";
  }
}

/** The ids of the background processes that episodes have started, and that are still running. */
export function episodeProcesses(): string[] {
  const pids = existsSync("/proc") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
  return pids.filter((pid) => commandOf(pid) === `sleep\0${MARK}\0`);
}

/** One line for each process and each file that episodes have left. Call it when no run is going. */
export async function leftBehind(): Promise<string[]> {
  // The kernel takes a moment to end a sandbox whose owner was killed.
  await until("the episodes' processes to end", () => episodeProcesses().length === 0).catch(() => undefined);
  const files = readdirSync(theirTemporaryFolder()).filter((name) => name !== "node-compile-cache");
  return [
    ...episodeProcesses().map((pid) => `An episode left the process ${pid}.`),
    ...files.map((name) => `${name} was left in the temporary folder.`),
  ];
}
