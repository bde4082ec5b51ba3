import type { RunOutcome } from "@whetstone/formats";

import type { RunCommand, RunFlags } from "../flags/flags";
import { execute } from "./execute";
import { type Job, prepare } from "./prepare";
import { transcriptLines } from "./transcript";

export type RunOptions = Parameters<typeof execute>[1];

export type Finished = {
  outcome: RunOutcome;
  transcript(): Promise<Iterable<string>>;
  /** Added to the printed JSON. */
  json?: Record<string, unknown>;
  /** Called once `--write` has saved the best. */
  onWritten?(): Promise<void>;
};

/** A run that is checked and planned, here or on a server. */
export type Runner = Pick<Job, "config" | "plan" | "cost" | "source" | "files" | "warnings"> & {
  execute(options: RunOptions): Promise<Finished>;
};

export async function localRunner(command: RunCommand, flags: RunFlags): Promise<Runner> {
  const job = await prepare(command, flags);
  return {
    ...job,
    async execute(options) {
      const { outcome, journal } = await execute(job, options);
      const isDone = outcome.state.phase === "done";
      return { outcome, transcript: async () => transcriptLines(journal, job.cases, isDone) };
    },
  };
}
