import { type PlanResult, planResults, type RunResult, runResults } from "@whetstone/formats";

import type { Teller } from "../events";
import type { OpenJournal } from "../folder/open-journal";
import { openReport } from "../folder/report";
import { resultFiles } from "../folder/result-files";
import type { ResultsFolder } from "../folder/results-folder";
import type { RunFlags } from "../options/read";
import { describeNextStep } from "../words/next-step";
import { describeOutcome } from "../words/outcome";
import { describePlan } from "../words/plan";
import { STOPPING } from "../words/progress";
import { applyBest } from "./apply";
import { gateFailures, gateWarnings } from "./gate";
import type { Runner } from "./runner";

/** How a caller follows a run. */
export type Caller = { tell: Teller; signal: AbortSignal; commandLine: { watched: boolean } | undefined };

/** Where a run keeps its files. A journal in the state folder has no results beside it. */
export type Places = {
  results: ResultsFolder | null;
  journal: OpenJournal | null;
  /** In a resumed run, the transcript's lines so far. */
  earlierCalls?: Iterable<string>;
  /** The run has given its result before. It is given again, but the skill is not written again. */
  hasEnded?: boolean;
};

/** Tells the plan and its warnings, and returns what a dry run gives. */
export function announce(runner: Runner, flags: RunFlags, tell: Teller): PlanResult {
  const { source, config, cost, warnings } = runner;
  const plan = planResults(source, config, { ...runner.plan, warnings }, cost);
  tell.emit({ type: "plan", plan, text: describePlan(runner).join("\n") });
  tell.warn(...warnings, ...gateWarnings(config, flags.failUnder));
  return plan;
}

/** Takes a planned run to its end, saves all that its flags ask for, and returns its result. */
export async function drive(
  runner: Runner,
  flags: RunFlags,
  places: Places,
  caller: Caller,
): Promise<RunResult> {
  const { tell, signal, commandLine } = caller;
  const { results: folder, journal } = places;
  const verbose = flags.verbose ?? false;
  const saved = folder && resultFiles(folder, runner.files, tell, places.earlierCalls);
  const report = openReport(flags.report, folder, commandLine?.watched ?? false, tell);

  const onStop = (): void => tell.say(STOPPING);
  signal.addEventListener("abort", onStop);
  const finished = await runner
    .execute({
      ...{ verbose, signal, tell, onCall: saved?.addCall, onProgress: report.refresh },
      onEpoch(soFar) {
        saved?.save(soFar);
        report.save(soFar);
      },
    })
    .finally(() => signal.removeEventListener("abort", onStop));
  const { outcome } = finished;
  tell.say(...describeOutcome(outcome, verbose));

  const write =
    flags.write && !places.hasEnded
      ? applyBest(outcome, runner.files, folder?.destination ?? null, tell)
      : "not-written";
  const final = { ...outcome, applied: outcome.applied || write === "written" };
  if (!outcome.halt && !places.hasEnded && write !== "refused")
    journal?.writer.add({ ended: { applied: final.applied } });
  // The journal's file may be about to move, with the other results.
  journal?.writer.close();
  const failures = gateFailures(outcome, flags.failUnder);
  const hasGate = flags.failUnder !== undefined || runner.config.baseline !== null;
  const result = {
    ...runResults(final),
    gate_passed: hasGate ? failures?.length === 0 : null,
    ...finished.json,
  };
  if (final.applied) await finished.onWritten?.();
  const kept = (await saved?.close(final, result, finished.transcript)) ?? true;
  const reported = report.close(final);
  runner.close?.();
  const resumable = journal && !journal.failed ? (folder?.path ?? journal.folder) : null;
  tell.say(...(failures ?? []), ...describeNextStep(outcome, resumable, commandLine !== undefined));

  const failed = write === "refused" || !kept || !reported || failures === null;
  tell.emit({
    type: "end",
    result,
    exitCode: failed ? 1 : failures.length > 0 ? 3 : 0,
    text: "The run has ended.",
  });
  if ("fault" in finished) throw finished.fault;
  return result;
}
