import { planResults, runResults } from "@whetstone/formats";

import { EXIT } from "../exit";
import type { RunCommand, RunFlags } from "../flags/flags";
import { printJson, say, warn } from "../output";
import { applyBest } from "./apply";
import { describePlan } from "./describe";
import { describeOutcome } from "./describe-outcome";
import { exitCodeOf, gateWarnings } from "./exit-code";
import { openReport } from "./report";
import { resultFiles } from "./result-files";
import { openResultsFolder } from "./results-folder";
import { localRunner } from "./runner";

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
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
  const saved = folder && resultFiles(folder, job.files);
  const report = openReport(flags.report, folder);
  const { outcome, transcript, json, onWritten } = await job.execute({
    createdAt,
    verbose: flags.verbose ?? false,
    signal: stop.signal,
    onEpoch(soFar) {
      saved?.save(soFar);
      report.save(soFar);
    },
    onCall: saved?.addCall,
    onProgress: report.refresh,
  });
  say(...describeOutcome(outcome, flags.verbose ?? false));

  const write = flags.write ? applyBest(outcome, job.files, folder?.destination ?? null) : "not-written";
  const final = { ...outcome, applied: write === "written" };
  const results = { ...runResults(final), ...json };
  printJson(results);
  if (final.applied) await onWritten?.();
  const kept = (await saved?.close(final, results, transcript)) ?? true;
  const reported = report.close(final);
  process.exitCode ||=
    write === "refused" || !kept || !reported ? EXIT.failed : exitCodeOf(outcome, flags.failUnder);
}
