import type { Standing } from "../search/state";
import type { Score } from "../stats/score";
import type { CaseUse } from "../trials/ports";
import type { RunState } from "./config";
import type { Plan } from "./plan";

/** The main scores of a run. A run that only measures has just `original`. */
export type HeadlineScores = {
  original: Score | null;
  best: Score | null;
  /** The scores come from sealed or held-out cases, so the search has not inflated them. */
  sealed?: true;
  /** The scores pool this many folds, so they are those of the search, and not of the best version's own text. */
  folds?: number;
};

/** The verdict's scores when the run has them, or else its measurement, or else the scores that decided on its edits. */
export function headlineScores({ config, measurement, paired, original, best }: RunState): HeadlineScores {
  if (paired) {
    // A comparison counts only the cases that were judged for both versions.
    const { scores, cases } = paired;
    const before = { ...scores.before, mean: paired.before, cases };
    const after = { ...scores.after, mean: paired.after, cases };
    return measurement
      ? { original: after, best: null }
      : { original: before, best: after, sealed: true, ...(paired.folds && { folds: paired.folds }) };
  }
  if (measurement) return { original: measurement.score, best: null };
  const atGate = ({ validation, train }: Standing): Score | null =>
    validation ?? (config.holdout === 0 ? train : null);
  return { original: atGate(original), best: atGate(best) };
}

/** The cases that a run measures, or that its gate decides on. With no validation cases, those are the training cases. */
export function gateUse({ plan: { sizes } }: { plan: Pick<Plan, "sizes"> }): Exclude<CaseUse, "sealed"> {
  if (sizes.measured > 0) return "measured";
  return sizes.validation > 0 ? "validation" : "train";
}

/** What one of the cases behind a verdict is called. */
export function verdictCaseName({ method, folds }: Pick<RunState["config"], "method" | "folds">): string {
  if (method === null) return "case";
  return folds ? "held-out case" : "sealed case";
}

/** Which cases the headline scores were measured on. */
export function headlineUse(
  run: Pick<RunState, "config" | "paired"> & { plan: Pick<Plan, "sizes"> },
): CaseUse {
  return run.paired && run.config.method !== null ? "sealed" : gateUse(run);
}
