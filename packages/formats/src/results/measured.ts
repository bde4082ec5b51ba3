import {
  type Case,
  type CaseUse,
  evaluatorFor,
  groupBy,
  type QueryResult,
  queryResults,
  type Score,
  samplesCases,
  type Trial,
} from "@whetstone/core";
import { headlineUse } from "@whetstone/core/result";

import { heldOutTrials, type Side } from "./held-out";
import type { RunOutcome } from "./outcome";

/** What a run's trials say of one set of documents on some of its cases. */
export type Measured = {
  /** Null when too few trials were judged, or none was made. */
  score: (Score & { mean: number }) | null;
  trials: Trial[];
  /** The queries that were tried, in the dataset's order. `index` is from 0. Empty on a task set. */
  queries: (QueryResult & { index: number })[];
};

export type Measurer = {
  /** The cases that may be shown, in the dataset's order. */
  cases(...uses: CaseUse[]): Case[];
  on(hash: string, ...uses: CaseUse[]): Measured;
  /** One side on the cases behind the run's headline scores. */
  headline(side: Side): Measured;
};

export const USES = ["train", "validation", "sealed", "measured"] as const;

/** Nothing of a sealed case is told until the run has ended, and a measuring run may have them among its own. */
export function isWithheld({ state, plan }: RunOutcome, use: CaseUse): boolean {
  return state.phase !== "done" && (use === "sealed" || (use === "measured" && plan.opensSealed));
}

function positions({ cases, caseOrder }: RunOutcome): Map<string, number> {
  const byId = new Intl.Collator("en", { numeric: true }).compare;
  const ids = caseOrder ?? USES.flatMap((use) => cases[use].map(({ id }) => id)).sort(byId);
  return new Map(ids.map((id, index) => [id, index]));
}

export const groupTrials = (trials: readonly Trial[], by: "documentsHash" | "caseId"): Map<string, Trial[]> =>
  groupBy(trials, (trial) => trial[by]);

/** The one way from a run's trials to what is printed of them. */
export function measurer(outcome: RunOutcome): Measurer {
  const { config } = outcome.state;
  const evaluator = evaluatorFor(config, outcome.cases.labels);
  const byHash = groupTrials(outcome.trials, "documentsHash");
  const order = positions(outcome);
  const indexOf = ({ id }: { id: string }): number => order.get(id) ?? order.size;

  const casesOf = (...uses: CaseUse[]): Case[] =>
    uses
      .flatMap((use) => (isWithheld(outcome, use) ? [] : outcome.cases[use]))
      .sort((a, b) => indexOf(a) - indexOf(b));

  function on(hash: string, ...uses: CaseUse[]): Measured {
    const cases = casesOf(...uses);
    const ids = new Set(cases.map(({ id }) => id));
    return scored(
      cases,
      (byHash.get(hash) ?? []).filter(({ caseId }) => ids.has(caseId)),
    );
  }

  function headline(side: Side): Measured {
    const use = headlineUse({ ...outcome.state, plan: outcome.plan });
    if (use !== "sealed") return on(outcome.state[side].hash, use);
    const { cases, trials } = heldOutTrials(outcome, side);
    return scored(
      cases.sort((a, b) => indexOf(a) - indexOf(b)),
      trials,
    );
  }

  function scored(cases: readonly Case[], trials: Trial[]): Measured {
    // `auto` tries only the cases that a decision needs. The others are not unjudged: nobody asked them.
    const tried = new Set(trials.map(({ caseId }) => caseId));
    const sampled = samplesCases(config);
    const { mean, ...counts } = evaluator.score(
      sampled ? cases.filter(({ id }) => tried.has(id)) : cases,
      trials,
    );
    const queries = (config.kind === "trigger" ? queryResults(cases, trials, config) : [])
      .filter(({ runs, errors }) => runs + errors > 0)
      .map((result) => ({ ...result, index: indexOf(result) }));
    return { score: mean === null ? null : { ...counts, mean }, trials, queries };
  }
  return { cases: casesOf, on, headline };
}
