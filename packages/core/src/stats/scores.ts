import type { Comparison, Score, Trial } from "../loop/records";
import { mean } from "./mean";

/** A trial, or several that are counted as one. */
export type Scored = Pick<Trial, "caseId" | "model" | "outcome">;

/** For each case, each model's mean over its judged repeats. An outage is left out, never a zero. */
function judgedScores(trials: readonly Scored[]): Map<string, Map<string, number>> {
  const repeats = new Map<string, Map<string, number[]>>();
  for (const { caseId, model, outcome } of trials) {
    if (outcome.kind === "unjudged") continue;
    const models = repeats.get(caseId) ?? new Map<string, number[]>();
    repeats.set(caseId, models.set(model, [...(models.get(model) ?? []), outcome.score]));
  }
  return new Map(
    [...repeats].map(([id, models]) => [id, new Map([...models].map(([name, all]) => [name, mean(all)]))]),
  );
}

/** One score for each judged case. */
export function caseScores(trials: readonly Scored[]): Map<string, number> {
  return new Map([...judgedScores(trials)].map(([id, models]) => [id, mean([...models.values()])]));
}

export function enoughJudged(judged: number, total: number): boolean {
  return judged > 0 && judged * 5 >= total * 4;
}

/** `total` is how many trials were asked for. Those that were never made count as unjudged. */
export function summarize(trials: readonly Scored[], total: number): Score {
  const scores = trials.flatMap(({ outcome }) => (outcome.kind === "judged" ? [outcome.score] : []));
  const byCase = [...caseScores(trials).values()];
  return {
    mean: enoughJudged(scores.length, total) ? mean(byCase) : null,
    cases: byCase.length,
    passed: scores.filter((score) => score === 1).length,
    judged: scores.length,
    unjudged: total - scores.length,
  };
}

/** Pairs by case and by model, so that an outage on one side cannot change the mix. */
function pairsOf(before: readonly Scored[], after: readonly Scored[]): { was: number; now: number }[] {
  const afterScores = judgedScores(after);
  return [...judgedScores(before)].flatMap(([id, models]) => {
    const both = [...models].flatMap(([model, was]) => {
      const now = afterScores.get(id)?.get(model);
      return now === undefined ? [] : [{ was, now }];
    });
    if (both.length === 0) return [];
    return [{ was: mean(both.map(({ was }) => was)), now: mean(both.map(({ now }) => now)) }];
  });
}

/** One for each case that was judged for both, with its repeats and models averaged. */
export function differences(before: readonly Scored[], after: readonly Scored[]): number[] {
  return pairsOf(before, after).map(({ was, now }) => now - was);
}

/** Null with no pair. */
export function compare(before: readonly Scored[], after: readonly Scored[]): Comparison | null {
  const pairs = pairsOf(before, after);
  if (pairs.length === 0) return null;
  return {
    before: mean(pairs.map(({ was }) => was)),
    after: mean(pairs.map(({ now }) => now)),
    cases: pairs.length,
    fixed: pairs.filter(({ was, now }) => was < 1 && now === 1).length,
    broken: pairs.filter(({ was, now }) => was === 1 && now < 1).length,
  };
}

export function compareByModel(before: readonly Scored[], after: readonly Scored[]): Map<string, Comparison> {
  const byModel = new Map<string, Comparison>();
  for (const model of new Set(before.map((trial) => trial.model))) {
    const own = before.filter((trial) => trial.model === model);
    const comparison = compare(own, after);
    if (comparison) byModel.set(model, comparison);
  }
  return byModel;
}
