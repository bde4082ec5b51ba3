// Shares experiments out among processes. Run with `--worker`, this file is one of them.

import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";

import { type Experiment, type Options, type Result, runExperiment } from "./runs";

if (process.argv.includes("--worker")) {
  process.on("message", async ([experiment, options]: [Experiment, Options]) => {
    process.send?.(await runExperiment(experiment, options));
  });
  process.on("disconnect", () => process.exit());
}

/** The results, in the order of the experiments. */
export async function runAll(experiments: readonly Experiment[], options: Options): Promise<Result[]> {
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
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
