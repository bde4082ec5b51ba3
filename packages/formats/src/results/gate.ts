import {
  type Case,
  type Comparison,
  compare,
  hasVerdictToTest,
  mean,
  queryResults,
  samplesCases,
  type Trial,
} from "@whetstone/core";
import { gateUse } from "@whetstone/core/result";
import { counted } from "@whetstone/core/wording";

import { heldOutTrials } from "./held-out";
import { groupTrials, measurer } from "./measured";
import type { RunOutcome } from "./outcome";

/** What `--fail-under` reads from a finished run. `notes` say how it differs from the score that the run shows. */
export type GateReading =
  { kind: "score"; score: number; notes: string[] } | { kind: "none"; reason: string };

/** Why the run has no score that a gate may trust, or null. */
function whyUntrusted({ state, plan }: RunOutcome): string | null {
  const { config, paired, original, best } = state;
  // In folds, both sides of the test may know its cases from an earlier run. The gain is then fair, but the score is not.
  if (paired && !(paired.folds && plan.optimistic)) return null;
  if (!paired && config.method !== null && best.hash !== original.hash) {
    return `The best version has no sealed score, and the search chose it by its other scores, so they are optimistic. ${config.whyUntested ?? (state.folds?.abandoned ? "A limit did not cover the folds." : "Too few sealed cases were judged.")}`;
  }
  return plan.optimistic
    ? "An earlier run used some of these cases to make this skill, so its score is optimistic. Use new cases, or give a --baseline, which leaves those out."
    : null;
}

/** The cases that the best had to answer, and its trials of them. */
function evidenceOf(outcome: RunOutcome): { cases: readonly Case[]; trials: Trial[] } {
  const { config, paired, best } = outcome.state;
  const { on, cases } = measurer(outcome);
  if (config.method !== null && paired) return heldOutTrials(outcome, "best");
  const use = gateUse(outcome);
  const { trials } = on(best.hash, use);
  if (!samplesCases(config)) return { cases: cases(use), trials };
  // `auto` tries only a sample of the cases.
  const tried = new Set(trials.map(({ caseId }) => caseId));
  return { cases: cases(use).filter(({ id }) => tried.has(id)), trials };
}

/** For each case, its score on each target. Null is unjudged. */
function scoresOf(
  outcome: RunOutcome,
  cases: readonly Case[],
  trials: readonly Trial[],
): (number | null)[][] {
  const { config } = outcome.state;
  if (config.kind === "trigger") {
    const results = queryResults(cases, trials, config);
    return results.map(({ models }) => models.map(({ pass }) => (pass === null ? null : Number(pass))));
  }
  const byCase = groupTrials(trials, "caseId");
  return cases.map(({ id }) =>
    config.targets.map((target) => {
      const judged = (byCase.get(id) ?? []).flatMap(({ model, outcome: trial }) =>
        model === target && trial.kind === "judged" ? [trial.score] : [],
      );
      return judged.length === 0 ? null : mean(judged);
    }),
  );
}

/** A gate must not pass on what was not shown, so a case that is left out or unjudged counts as 0. */
export function gateReading(outcome: RunOutcome): GateReading {
  const reason = whyUntrusted(outcome);
  if (reason !== null) return { kind: "none", reason };
  const { cases, trials } = evidenceOf(outcome);
  if (cases.length === 0) return { kind: "none", reason: "No case was scored." };

  const scores = scoresOf(outcome, cases, trials);
  const meanWhere = (shouldTrigger: boolean | undefined): number[] => {
    const own = scores.filter((_, index) => cases[index]?.shouldTrigger === shouldTrigger);
    return own.length === 0 ? [] : [mean(own.flat().map((score) => score ?? 0))];
  };
  // Accuracy would pass a skill that never loads, on a set in which few queries want it.
  const score = Math.min(...[undefined, true, false].flatMap(meanWhere));

  const { sizes, leftOut } = outcome.plan;
  const runnable = sizes.train + sizes.validation + sizes.sealed + sizes.measured;
  const unjudged = scores.filter((onTargets) => onTargets.includes(null)).length;
  const notes = [
    outcome.state.config.kind === "trigger" &&
      "It is the lower of recall and the share of should-not queries that were rejected.",
    unjudged > 0 && `It counts ${counted(unjudged, "unjudged case")} as 0.`,
    leftOut > 0 && `It counts as 0 the ${counted(leftOut, "case")} that could not be run.`,
  ];
  return {
    kind: "score",
    score: leftOut > 0 ? (score * runnable) / (runnable + leftOut) : score,
    notes: notes.filter((note) => note !== false),
  };
}

const asFailure = (trial: Trial): Trial =>
  trial.outcome.kind === "judged" ? trial : { ...trial, outcome: { kind: "judged", score: 0, feedback: "" } };

/**
 * The original against the best on the sealed or held-out cases, even when those were too few for a verdict. A best can cause
 * its own missing answers, so they count as its failures.
 */
export function sealedComparison(outcome: RunOutcome): Comparison | null {
  const { config, paired } = outcome.state;
  if (paired && !paired.missing) return paired;
  if (config.folds && !hasVerdictToTest(outcome.state)) return null;
  const [before, after] = [heldOutTrials(outcome, "original"), heldOutTrials(outcome, "best")];
  return compare(before.trials, after.trials.map(asFailure));
}
