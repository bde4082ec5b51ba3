import { type RunConfig, samplesCases } from "@whetstone/core";
import { headlineScores } from "@whetstone/core/result";
import { gateReading, type RunOutcome } from "@whetstone/formats";

/** A mean that equals another number can come out a rounding error below it. */
export const ROUNDING = 1e-9;

/** Whether a run that should have a score has none. A search that samples its cases owes none. */
function lacksScore({ state }: RunOutcome): boolean {
  if (state.config.method === null) return (state.measurement?.score.mean ?? null) === null;
  return !samplesCases(state.config) && (headlineScores(state).best?.mean ?? null) === null;
}

/** Why the run does not pass `--fail-under`, or null when it does. */
function gateFailure(outcome: RunOutcome, failUnder: number): string | null {
  const reading = gateReading(outcome);
  if (reading.kind === "none") return `The run cannot pass --fail-under ${failUnder}. ${reading.reason}`;
  if (reading.score >= failUnder - ROUNDING) return null;
  const under = `The score, ${Number(reading.score.toFixed(6))}, is under --fail-under ${failUnder}.`;
  return [under, ...reading.notes].join(" ");
}

/** Why a finished run fails its gates, which is an empty list when it passes. Null for a run with no result to judge. */
export function gateFailures(outcome: RunOutcome, failUnder: number | undefined): string[] | null {
  const { state, halt } = outcome;
  if (halt || lacksScore(outcome)) return null;
  const isWorse = state.config.method === null && state.verdict === "worse";
  return [
    isWorse ? "The skill is worse than its baseline." : null,
    !isWorse && state.onTheseCases?.answer === "worse"
      ? "The skill does worse than its baseline on these cases."
      : null,
    failUnder === undefined ? null : gateFailure(outcome, failUnder),
  ].filter((failure) => failure !== null);
}

/** These are said before the first call, so that nobody pays for a run that cannot pass its gate. */
export function gateWarnings({ method, verdictCases }: RunConfig, failUnder: number | undefined): string[] {
  if (failUnder === undefined || method === null || verdictCases > 0) return [];
  return ["This run opens no sealed case, so --fail-under can pass only if the skill stays unchanged."];
}
