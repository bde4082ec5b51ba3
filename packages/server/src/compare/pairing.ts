import { mean } from "@whetstone/core";

import type { Outcome, Trials } from "./contents";
import { type Side, type Sides, sharedTargets } from "./sides";

/** How a side did on one case, against the baseline. */
type Paired = Record<"was" | "now", number | null> & {
  /** Null unless both were judged. */
  change: number | null;
  /** The change if what is unjudged for this side alone had scored 0. Null when nothing is. */
  worst: number | null;
};

/** What a comparison makes of one case's trials. */
export type Judged = {
  /** Each side's trials. */
  bySide: Outcome[][];
  /** One for each side. The baseline is not paired with itself. */
  pairs: Paired[];
  /** Whether any trial is unjudged. */
  unjudged: boolean;
};

/** One side's trials of a case on one model. `score` is the mean of those that are judged. */
type Cell = { score: number | null; trials: number; judged: number };

const UNPAIRED: Paired = { was: null, now: null, change: null, worst: null };

function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? mean(known) : null;
}

function cellOf(outcomes: readonly Outcome[], model: number): Cell {
  const scores = outcomes.filter((each) => each.model === model).map(({ score }) => score);
  return {
    score: meanOf(scores),
    trials: scores.length,
    judged: scores.filter((each) => each !== null).length,
  };
}

/** How many of a side's trials would be judged if it had the same share of unjudged trials as the baseline. */
function dueOf({ before, after }: Record<"before" | "after", Cell>): number {
  return before.trials === 0 ? after.trials : (after.trials * before.judged) / before.trials;
}

function scoreAtWorst(cells: Record<"before" | "after", Cell>): number | null {
  const { score, judged } = cells.after;
  const counted = Math.max(judged, dueOf(cells));
  return counted === 0 ? null : ((score ?? 0) * judged) / counted;
}

/** Means of the same scores in another order can differ in their last bit, which is no change. */
function rounded(change: number): number {
  const size = Math.round(Math.abs(change) * 1e12) / 1e12;
  return size && Math.sign(change) * size;
}

function pair(before: readonly Outcome[], after: readonly Outcome[], byModel: boolean): Paired {
  const models = [...new Set([...before, ...after].map(({ model }) => model))];
  const all = models.map((model) => ({ before: cellOf(before, model), after: cellOf(after, model) }));
  const asked = byModel ? all.filter((cells) => cells.before.score !== null && cells.after.trials > 0) : all;
  const both = byModel ? asked.filter((cells) => cells.after.score !== null) : all;
  const [was, now] = [
    meanOf(both.map((cells) => cells.before.score)),
    meanOf(both.map((cells) => cells.after.score)),
  ];
  const isShort = asked.some((cells) => cells.after.judged < dueOf(cells));
  const [from, atWorst] = [meanOf(asked.map((cells) => cells.before.score)), meanOf(asked.map(scoreAtWorst))];
  return {
    ...{ was, now, change: was === null || now === null ? null : rounded(now - was) },
    worst: isShort && from !== null && atWorst !== null ? atWorst - from : null,
  };
}

/**
 * Pairs each side's trials of a case with the baseline's. Runs with a target in common are paired model by model, as
 * in a verdict, so that an outage on one side cannot change the mix of models. Runs with none in common compare their
 * means over all models. Runs graded under different rules are not paired.
 */
export function judge(sides: Sides, trials: Trials): Judged {
  const [baseline] = sides;
  const outcomes: Outcome[] = [];
  for (let link: Trials | null = trials; link; link = link.earlier) outcomes.push(link.last);
  const ofSide = (index: number): Outcome[] => outcomes.filter(({ side }) => side === index);
  const pairOf = (side: Side, index: number): Paired =>
    index === 0 || side.rules !== baseline.rules
      ? UNPAIRED
      : pair(ofSide(0), ofSide(index), sharedTargets(baseline, side).length > 0);
  return {
    bySide: sides.map((_, index) => ofSide(index)),
    pairs: sides.map(pairOf),
    unjudged: outcomes.some(({ score }) => score === null),
  };
}
