import { readFileSync } from "node:fs";

import { type Use, useOf } from "./command";

const SAMPLE_MS = 250;
const TICK_MS = 10;

/** A process may end at any moment. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

const childrenOf = (pid: number): number[] =>
  procFile(pid, `task/${pid}/children`).split(" ").filter(Boolean).map(Number);
const descendantsOf = (pid: number): number[] =>
  childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
const megabytes = (text: string, field: string): number =>
  Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0) / 1024;

function cpuMsOf(pid: number): number {
  const ticks = procFile(pid, "stat").split(") ")[1]?.split(" ").slice(11, 13) ?? [];
  return ticks.reduce((sum, each) => sum + Number(each) * TICK_MS, 0);
}

export type TreeUse = Use & { /** Those that it started and that still run. */ left(): number };

/**
 * Like `useOf`, with every process that the program starts. Memory is the program's resident size, and the others'
 * proportional sizes, which count a shared page once.
 */
export async function treeUseOf(
  command: string[],
  cwd: string,
  env: Record<string, string>,
): Promise<TreeUse> {
  const earlier = childrenOf(process.pid);
  const running = useOf(command, cwd, env);
  const timer = childrenOf(process.pid).find((pid) => !earlier.includes(pid)) ?? 0;
  const seen = new Map<number, string>();
  let peakMb = 0;
  let shellsCpuMs = 0;

  const sampling = setInterval(() => {
    const [program, ...others] = descendantsOf(timer);
    if (program === undefined) return;
    const ownMb = megabytes(procFile(program, "status"), "VmRSS");
    if (ownMb === 0) return;
    peakMb = Math.max(
      peakMb,
      others.reduce((sum, pid) => sum + megabytes(procFile(pid, "smaps_rollup"), "Pss"), ownMb),
    );
    for (const pid of others) seen.set(pid, procFile(pid, "cmdline"));
    // The portable sandbox's shells end just after the program, so GNU time does not count them.
    shellsCpuMs = others
      .filter((pid) => seen.get(pid)?.includes("shell/main"))
      .reduce((sum, pid) => sum + cpuMsOf(pid), 0);
  }, SAMPLE_MS);

  const use = await running.finally(() => clearInterval(sampling));
  return {
    ...use,
    cpuMs: use.cpuMs + shellsCpuMs,
    peakMb: Math.max(peakMb, use.peakMb),
    left: () => [...seen].filter(([pid, line]) => line !== "" && procFile(pid, "cmdline") === line).length,
  };
}
