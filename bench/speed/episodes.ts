import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { SANDBOX_NAMES, type SandboxName } from "@whetstone/core";

import { temporaryFolder, WHETSTONE } from "../../e2e/support/serve-process";
import { folderWith } from "./command";
import { CALLS_AN_EPISODE, SKILL, startAgentModel, suiteOf } from "./episode-suite";
import { millis, report, seconds, spread } from "./report";
import { treeUseOf } from "./tree-use";

type Load = { episodes: number; atOnce: number; callMs: number };
/** The command line that runs the suite against a model server. It prints JSON with the mean `score`. */
type Runner = (modelUrl: string, load: Load) => string[];

const ALONE: Load = { episodes: 200, atOnce: 1, callMs: 0 };
const CROWD: Load = { episodes: 320, atOnce: 32, callMs: 1000 };
const LEAST_MS = (CROWD.episodes * CALLS_AN_EPISODE * CROWD.callMs) / CROWD.atOnce;
const TARGET = { episodeMs: 50, share: 0.9, peakMb: 400, shareOfInspect: 0.5, growth: 1.2 };
/** How long a process may take to notice that the command has ended. */
const LINGER_MS = 500;

const ours =
  (sandbox: SandboxName): Runner =>
  (url, { episodes, atOnce }) => [
    ...[process.execPath, WHETSTONE, "eval", "--skill-path", "totals/SKILL.md", "--eval-set", "cases.json"],
    ...["--model", "compatible/agent", "--base-url", url, "--harness", "agent", "--sandbox", sandbox],
    ...["--workers", `${atOnce}`, "--max-calls", `${episodes * 100}`, "--out", "results"],
  ];

const inspect =
  (python: string): Runner =>
  (url, { atOnce }) => [python, path.join(import.meta.dirname, "inspect_episodes.py"), url, `${atOnce}`];

/** A tool that made fewer calls, or more at once, or whose tools did nothing, would only seem fast. */
async function measure(runner: Runner, load: Load) {
  const folder = folderWith({ "cases.json": suiteOf(load.episodes) });
  mkdirSync(path.join(folder, "totals"));
  writeFileSync(path.join(folder, "totals/SKILL.md"), SKILL);
  const TMPDIR = temporaryFolder();
  const { url, meter, close } = await startAgentModel(load.callMs);
  const use = await treeUseOf(runner(url, load), folder, { TMPDIR, MOCK_API_KEY: "none" }).finally(close);

  const { score } = JSON.parse(use.stdout) as { score: number };
  if (score !== 1 || meter.calls !== load.episodes * CALLS_AN_EPISODE || meter.most > load.atOnce) {
    throw new Error(`The run scored ${score} with ${meter.calls} calls, ${meter.most} at once.`);
  }
  await sleep(LINGER_MS);
  return { ...use, starts: meter.starts, leftOver: readdirSync(TMPDIR).length + use.left() };
}

const shareOfLimit = (wallMs: number): string =>
  `${((100 * LEAST_MS) / wallMs).toFixed(1)}% (${seconds(wallMs)})`;
const megabytes = (size: number): string => `${size.toFixed(0)} MB`;

async function benchAlone(sandbox: SandboxName): Promise<void> {
  const { starts, cpuMs } = await measure(ours(sandbox), ALONE);
  const times = starts.slice(1).map((start, index) => start - (starts[index] ?? start));
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  report(
    `${sandbox}, our own time for an episode`,
    `mean ${millis(mean)}, ${spread(times)}; ${millis(cpuMs / ALONE.episodes)} of CPU`,
    mean < TARGET.episodeMs,
  );
}

async function benchCrowd(sandbox: SandboxName, inspectCpuMs: number | undefined): Promise<void> {
  const { wallMs, cpuMs, peakMb } = await measure(ours(sandbox), CROWD);
  report(`${sandbox}, share of the limit`, shareOfLimit(wallMs), LEAST_MS / wallMs >= TARGET.share);
  report(`${sandbox}, peak memory`, megabytes(peakMb), peakMb < TARGET.peakMb);
  if (inspectCpuMs === undefined) return report(`${sandbox}, CPU time`, seconds(cpuMs));
  const share = cpuMs / inspectCpuMs;
  report(
    `${sandbox}, CPU time`,
    `${seconds(cpuMs)}, ${(100 * share).toFixed(0)}% of Inspect's`,
    share <= TARGET.shareOfInspect,
  );
}

async function benchGrowth(sandbox: SandboxName): Promise<void> {
  const few = await measure(ours(sandbox), { ...CROWD, callMs: 0 });
  const many = await measure(ours(sandbox), { ...CROWD, callMs: 0, episodes: 10 * CROWD.episodes });
  report(
    `${sandbox}, peak memory for ten times the episodes`,
    `${megabytes(many.peakMb)}, against ${megabytes(few.peakMb)}`,
    many.peakMb <= TARGET.growth * few.peakMb,
  );
  report(`${sandbox}, files and processes left`, `${many.leftOver}`, many.leftOver === 0);
}

/** `inspectPython` is a Python that has the packages inspect_ai and openai. */
export async function benchEpisodes(inspectPython: string | undefined): Promise<void> {
  const theirs = inspectPython ? await measure(inspect(inspectPython), CROWD) : undefined;
  if (theirs) {
    report("Inspect, share of the limit", shareOfLimit(theirs.wallMs));
    report("Inspect, peak memory", megabytes(theirs.peakMb));
    report("Inspect, CPU time", seconds(theirs.cpuMs));
  }
  for (const sandbox of SANDBOX_NAMES) {
    await benchAlone(sandbox);
    await benchCrowd(sandbox, theirs?.cpuMs);
    await benchGrowth(sandbox);
  }
}
