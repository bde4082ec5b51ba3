import { InputError, OptionError } from "@whetstone/core";
import type { EvalResult, OptimizeResult, PlanResult, RunResult } from "@whetstone/formats";

import { tellerOf } from "./events";
import { readOptions } from "./options/read";
import type { EvaluateOptions, OptimizeOptions, ResumableOptions, ResumeOptions } from "./options/types";
import { rewordForLibrary, withOptionNames } from "./options/wording";
import { resumeRun } from "./resume/resume";
import type { Caller } from "./run/drive";
import { startRun } from "./run/start";

/** Runs `work` for a caller, and words its events and errors for that caller. */
async function serve<Result>(
  options: ResumableOptions | undefined,
  work: (caller: Caller) => Promise<Result>,
): Promise<Result> {
  const { onEvent, commandLine, signal } = options ?? {};
  // An `onEvent` that is async fails later than it is called, so its failure stops the run as a signal does.
  const failed = new AbortController();
  const tell = tellerOf((event) => {
    const mayNameFlags =
      !commandLine && (event.type === "warning" || event.type === "error" || event.type === "plan");
    const returned: unknown = onEvent?.(
      mayNameFlags ? { ...event, text: withOptionNames(event.text) } : event,
    );
    if (returned instanceof Promise) returned.catch((error: unknown) => failed.abort(error));
  });
  try {
    const signals = signal instanceof AbortSignal ? [signal, failed.signal] : [failed.signal];
    const result = await work({ tell, signal: AbortSignal.any(signals), commandLine });
    failed.signal.throwIfAborted();
    return result;
  } catch (error) {
    if (error instanceof InputError && !commandLine) rewordForLibrary(error);
    throw error;
  }
}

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
