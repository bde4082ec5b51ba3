import { OptionError } from "@whetstone/core";
import type { EvalResult, OptimizeResult, PlanResult, RunResult } from "@whetstone/formats";

import type { CheckOptions } from "./check/options";
import type { CheckReport } from "./check/report-types";
import { readOptions } from "./options/read";
import type { EvaluateOptions, OptimizeOptions, ResumeOptions } from "./options/types";
import { resumeRun } from "./resume/resume";
import { startRun } from "./run/start";
import { serve } from "./serve";

/**
 * Measures a skill on a dataset, alone or against a baseline. The result is the JSON that `whetstone eval` prints.
 *
 * Bad input rejects with an `InputError` before any call. A run that is stopped early still resolves, and its
 * `exit_reason` says why it stopped.
 */
export function evaluate(options: EvaluateOptions & { dryRun: true }): Promise<PlanResult>;
export function evaluate(options: EvaluateOptions & { dryRun?: false }): Promise<EvalResult>;
export function evaluate(options: EvaluateOptions): Promise<EvalResult | PlanResult>;
export function evaluate(options: EvaluateOptions): Promise<unknown> {
  return serve(options, (caller) => startRun("eval", readOptions(options, "eval"), caller));
}

/**
 * Improves a skill against a dataset, and says whether it got better. The result is the JSON that `whetstone optimize`
 * prints, with the new text in `best_docs`.
 *
 * Bad input rejects with an `InputError` before any call. A run that is stopped early still resolves, and its
 * `exit_reason` says why it stopped.
 */
export function optimize(options: OptimizeOptions & { dryRun: true }): Promise<PlanResult>;
export function optimize(options: OptimizeOptions & { dryRun?: false }): Promise<OptimizeResult>;
export function optimize(options: OptimizeOptions): Promise<OptimizeResult | PlanResult>;
export function optimize(options: OptimizeOptions): Promise<unknown> {
  return serve(options, (caller) => startRun("optimize", readOptions(options, "optimize"), caller));
}

/**
 * Goes on with a run that was given `out`, and pays again only for the calls that were in flight when it stopped. A run
 * that ended at a limit goes on when it is given a higher `maxCalls` or `maxCost`.
 */
export function resume(dir: string, options?: ResumeOptions): Promise<RunResult>;
export function resume(options: ResumeOptions): Promise<RunResult>;
export function resume(first: string | ResumeOptions, second: ResumeOptions = {}): Promise<RunResult> {
  const options = typeof first === "string" ? { ...second, dir: first } : { ...first };
  return serve(options, (caller) => {
    const { out, dir = out, ...rest } = options;
    const given = readOptions(rest, "resume");
    // The command line may leave it out, for the last run in the state folder.
    if (typeof dir !== "string" && (dir !== undefined || !caller.commandLine)) {
      throw new OptionError(
        "dir",
        "It must be the path of the run's folder, which the run was given as out.",
      );
    }
    return resumeRun(dir, given, caller);
  });
}

/**
 * Lints every skill under a folder and, given a model, measures their suites. The result is the JSON that
 * `whetstone check` prints, whose `passed` says how it went.
 *
 * Bad options reject with an `InputError` before any call. A skill or a suite that is wrong only fails in the result.
 */
export function check(dir?: string, options?: CheckOptions): Promise<CheckReport>;
export function check(options: CheckOptions): Promise<CheckReport>;
export async function check(first?: string | CheckOptions, second: CheckOptions = {}): Promise<CheckReport> {
  const options = typeof first === "object" ? { ...first } : { dir: first, ...second };
  return (await import("./check/check")).checkRepository(options);
}
