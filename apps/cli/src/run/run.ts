import { planResults, type RunOutcome, runResults } from "@whetstone/formats";

import { EXIT } from "../exit";
import type { RunCommand, RunFlags } from "../flags/flags";
import { printJson, say, warn } from "../output";
import { causeOf } from "../system-error";
import { applyBest } from "./apply";
import { describePlan } from "./describe";
import { describeOutcome } from "./describe-outcome";
import { exitCodeOf, gateWarnings } from "./exit-code";

import { openReport } from "./report";
import { openResultsFolder, saveBest, saveResults, saveTranscript } from "./results-folder";
import { localRunner, type Runner } from "./runner";
import { revise } from "./skill-files";

/** The `eval` and `optimize` commands. */
export async function run(command: RunCommand, flags: RunFlags): Promise<void> {
  const job =
    flags.server === undefined
      ? await localRunner(command, flags)
      : await (await import("../remote/runner")).remoteRunner(command, flags, flags.server);
  const createdAt = new Date();
  const folder = flags.dryRun ? null : openResultsFolder(flags, createdAt);
  say(...describePlan(job));
  warn(...job.warnings, ...gateWarnings(job.config, flags.failUnder));
  if (flags.dryRun) {
    printJson(planResults(job.source, job.config, { ...job.plan, warnings: job.warnings }, job.cost));
    return;
  }

  const stop = new AbortController();
  // Repeats change nothing: under npm, one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  const report = openReport(flags.report, folder);
  const { outcome, transcript, json, onWritten } = await job.execute({
    createdAt,
    verbose: flags.verbose ?? false,
    signal: stop.signal,
    onEpoch(soFar) {
      void keep(folder, (into) => saveSoFar(into, job, soFar));
      report.save(soFar);
    },
    onProgress: report.refresh,
  });
  say(...describeOutcome(outcome, flags.verbose ?? false));

  const write = flags.write ? applyBest(outcome, job.files, folder) : "not-written";
  const final = { ...outcome, applied: write === "written" };
  const results = { ...runResults(final), ...json };
  printJson(results);
  if (final.applied) await onWritten?.();
  const kept = await keep(folder, async (into) => {
    saveSoFar(into, job, final, results);
    await saveTranscript(into, await transcript());
    say(`The results are in ${into}.`);
  });
  const reported = report.close(final);
  process.exitCode ||=
    write === "refused" || !kept || !reported ? EXIT.failed : exitCodeOf(outcome, flags.failUnder);
}

function saveSoFar(
  folder: string,
  { files }: Runner,
  outcome: RunOutcome,
  results: object = runResults(outcome),
): void {
  saveResults(folder, results);
  if (outcome.state.config.method !== null) saveBest(folder, revise(files, outcome.state.best.documents));
}

/** A folder that stops taking files must cost neither the run nor its printed result. */
async function keep(folder: string | null, save: (folder: string) => unknown): Promise<boolean> {
  try {
    if (folder !== null) await save(folder);
    return true;
  } catch (error) {
    say(`error: Cannot write results to ${folder}: ${causeOf(error)}.`);
    return false;
  }
}
