// How the figures of a skill's suites become one line for each model.

import { compareText, groupBy } from "@whetstone/core";

import type { Routed } from "./routing-figures";
import { byTrust, isCurrent, preferCurrent, type Source } from "./source";
import type { ModelFigures, Triggers } from "./suite-figures";

/** `scored` and `compared` count the suites that the score and the gain are the lowest of. */
export type Line = ModelFigures & { scored: number; compared: number };

const lowest = <Figure extends { mean: number }>(figures: readonly Figure[]): Figure | null =>
  figures.toSorted((a, b) => a.mean - b.mean)[0] ?? null;

const caveatsIn = (sources: readonly Source[]): Source["caveats"] => [
  ...new Set(sources.flatMap(({ caveats }) => caveats)),
];

/** Counts of queries add up. The sum links to the latest of its runs, and has the caveats of all. */
function added(all: readonly Triggers[]): Triggers | null {
  const [latest] = all.toSorted((a, b) => b.runNumber - a.runNumber);
  if (!latest) return null;
  const sum = (count: (each: Triggers) => number | undefined): number =>
    all.reduce((total, each) => total + (count(each) ?? 0), 0);
  const of = sum(({ recall }) => recall?.of);
  const recall = of > 0 ? { hits: sum((each) => each.recall?.hits), of } : null;
  return { ...latest, caveats: caveatsIn(all), recall, falseTriggers: sum((each) => each.falseTriggers) };
}

/**
 * Suites have their own graders and sizes, so their scores are never averaged: a line has the lowest score and the
 * lowest gain. Outdated figures count only while no suite has a current one.
 */
export function combine(suites: readonly ModelFigures[], routed: readonly Routed[]): Line[] {
  const byModel = groupBy(suites, ({ model }) => model);
  const models = new Set([...byModel.keys(), ...routed.map(({ model }) => model)]);
  return [...models].sort(compareText).map((model) => {
    const own = byModel.get(model) ?? [];
    const scores = preferCurrent(own.flatMap(({ score }) => score ?? []));
    const gains = own.flatMap(({ gain }) => (gain && isCurrent(gain) === scores.some(isCurrent) ? gain : []));
    const alone = added(preferCurrent(own.flatMap(({ triggers }) => triggers ?? [])));
    const inLibrary = routed.find((each) => each.model === model)?.triggers;
    const candidates = [alone, inLibrary].flatMap((each) => each ?? []).sort(byTrust);
    const triggers = candidates.find(({ recall }) => recall) ?? candidates[0] ?? null;
    return {
      model,
      score: lowest(scores),
      gain: lowest(gains),
      triggers,
      scored: scores.length,
      compared: gains.length,
    };
  });
}
