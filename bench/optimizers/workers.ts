// Shares experiments out among processes. Run with `--worker`, this file is one of them.

import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { type Experiment, type Options, type Result, runExperiment } from "./runs";

if (process.argv.includes("--worker")) {
  process.on("message", async ([experiment, options]: [Experiment, Options]) => {
    process.send?.(await runExperiment(experiment, options));
  });
  process.on("disconnect", () => process.exit());
}

/** The results, in the order of the experiments. */
export async function runAll(
  experiments: readonly Experiment[],
  options: Options,
  workers: number,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = experiments.entries();
  async function work(): Promise<void> {
    const child = fork(fileURLToPath(import.meta.url), ["--worker"], {
      execArgv: ["--import", import.meta.resolve("tsx")],
    });
    child.on("exit", (code) => code && process.exit(code));
    for (const [index, experiment] of queue) {
      child.send([experiment, options]);
      [results[index]] = await once(child, "message");
    }
    child.disconnect();
  }
  if (workers === 1) {
    for (const experiment of experiments) results.push(await runExperiment(experiment, options));
  } else await Promise.all(Array.from({ length: workers }, work));
  return results;
}
