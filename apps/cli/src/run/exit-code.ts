import type { RunConfig } from "@whetstone/core";
import { gateReading, gateUse, type RunOutcome } from "@whetstone/formats";

import { EXIT } from "../exit";
import { say } from "../output";

/** A mean that equals another number can come out a rounding error below it. */
export const ROUNDING = 1e-9;

/** `auto` measures a score only when it is asked for one, so it owes none. */
function lacksScore(outcome: RunOutcome): boolean {
  const { config, measurement, best } = outcome.state;
  if (config.method === null) return (measurement?.score.mean ?? null) === null;
  const atGate = gateUse(outcome) === "train" ? best.train : best.validation;
  return config.preset === "classic" && (atGate?.mean ?? null) === null;
}

/** Why the run does not pass `--fail-under`, or null when it does. */
function gateFailure(outcome: RunOutcome, failUnder: number): string | null {
  const reading = gateReading(outcome);
  if (reading.kind === "none") return `The run cannot pass --fail-under ${failUnder}. ${reading.reason}`;
  if (reading.score >= failUnder - ROUNDING) return null;
  const under = `The score, ${Number(reading.score.toFixed(6))}, is under --fail-under ${failUnder}.`;
  return [under, ...reading.notes].join(" ");
}

/** The exit code of a run whose results are saved. It says why a gate was not passed. */
export function exitCodeOf(outcome: RunOutcome, failUnder: number | undefined): number {
  const { state, halt } = outcome;
  if (halt || lacksScore(outcome)) return EXIT.failed;
  const failures = [
    state.config.method === null && state.verdict === "worse"
      ? "The skill is worse than its baseline."
      : null,
    failUnder === undefined ? null : gateFailure(outcome, failUnder),
  ].filter((failure) => failure !== null);
  if (failures.length === 0) return EXIT.done;
  say(...failures);
  return EXIT.gateFailed;
}

/** Said before the first call, so that nobody pays for a run whose gate is lost from the start. */
export function gateWarnings({ method, verdictCases }: RunConfig, failUnder: number | undefined): string[] {
  if (failUnder === undefined || method === null || verdictCases > 0) return [];
  return ["This run opens no sealed case, so --fail-under can pass only if the skill stays unchanged."];
}
