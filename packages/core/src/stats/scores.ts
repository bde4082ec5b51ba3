import type { Questions } from "../cases/case";
import { type CaseDifference, questionOf } from "./finding";
import { mean } from "./mean";
import type { Comparison, Score, TrialOutcome } from "./score";

/** A trial, or several that are counted as one. */
export type Scored = { caseId: string; model: string; outcome: TrialOutcome };

/** For each case, the scores of each model's judged repeats. An unjudged trial is left out, and never counts as 0. */
export function judgedScores(trials: readonly Scored[]): Map<string, Map<string, number[]>> {
  const repeats = new Map<string, Map<string, number[]>>();
  for (const { caseId, model, outcome } of trials) {
    if (outcome.kind === "unjudged") continue;
    const models = repeats.get(caseId) ?? new Map<string, number[]>();
    repeats.set(caseId, models.set(model, [...(models.get(model) ?? []), outcome.score]));
  }
  return repeats;
}

/** One score for each judged case. */
export function caseScores(trials: readonly Scored[]): Map<string, number> {
  return new Map([...judgedScores(trials)].map(([id, models]) => [id, mean([...models.values()].map(mean))]));
}

export function enoughJudged(judged: number, total: number): boolean {
  return judged > 0 && judged * 5 >= total * 4;
}

/** A reply that was cut off before it said anything is in both counts. */
export function countRefusals(trials: readonly Scored[]): { refused: number; cutOff: number } {
  const count = (mark: "refused" | "cutOff"): number =>
    trials.filter(({ outcome }) => outcome.kind === "judged" && outcome[mark]).length;
  return { refused: count("refused"), cutOff: count("cutOff") };
}

export const isLeftOut = ({ outcome }: Pick<Scored, "outcome">): boolean =>
  outcome.kind === "unjudged" && outcome.leftOut === true;

/** `asked` is how many trials were asked for. Those that were never made count as unjudged. */
export function summarize(trials: readonly Scored[], asked: number): Score {
  const judged = trials.flatMap(({ outcome }) => (outcome.kind === "judged" ? [outcome] : []));
  const { refused, cutOff } = countRefusals(trials);
  const leftOut = trials.filter(isLeftOut).length;
  const limited = judged.filter(({ work }) => work?.limit).length;
  const byCase = [...caseScores(trials).values()];
  return {
    mean: enoughJudged(judged.length, asked - leftOut) ? mean(byCase) : null,
    cases: byCase.length,
    passed: judged.filter(({ score }) => score === 1).length,
    judged: judged.length,
    unjudged: asked - leftOut - judged.length,
    ...(refused > 0 && { refused }),
    ...(cutOff > 0 && { cutOff }),
    ...(limited > 0 && { limited }),
    ...(leftOut > 0 && { leftOut }),
  };
}

/** One case that was judged for the old version, with its repeats and models averaged. */
type Pair = {
  caseId: string;
  /** Null when no model has a judged trial of this case for both versions. */
  both: { was: number; now: number } | null;
  /** The new version's gain on the case, if each trial that is unjudged only for that version had scored 0. */
  worstDifference: number;
  /** Whether there is such a trial. */
  missing: boolean;
};

/** Pairs trials by case and by model, so that an outage for one version cannot change which models are compared. */
function pairsOf(before: readonly Scored[], after: readonly Scored[]): Pair[] {
  const afterScores = judgedScores(after);
  return [...judgedScores(before)].map(([caseId, models]) => {
    const sides = [...models].map(([model, was]) => ({
      was,
      now: afterScores.get(caseId)?.get(model) ?? [],
    }));
    const both = sides.filter(({ now }) => now.length > 0);
    const meanOf = (side: "was" | "now"): number => mean(both.map((each) => mean(each[side])));
    const worst = sides.map(({ was, now }) => {
      const failures = Array<number>(Math.max(0, was.length - now.length)).fill(0);
      return mean([...now, ...failures]) - mean(was);
    });
    return {
      caseId,
      both: both.length === 0 ? null : { was: meanOf("was"), now: meanOf("now") },
      worstDifference: mean(worst),
      missing: sides.some(({ was, now }) => now.length < was.length),
    };
  });
}

/** How the new version did against the old, on each case that was judged for the old. */
export function differences(
  before: readonly Scored[],
  after: readonly Scored[],
  questions: Questions,
): CaseDifference[] {
  return pairsOf(before, after).map(({ caseId, both, worstDifference, missing }) => ({
    question: questionOf(questions, caseId),
    difference: both && both.now - both.was,
    ...(missing && { worstDifference }),
  }));
}

/** Null when no case was judged for both versions. */
export function compare(before: readonly Scored[], after: readonly Scored[]): Comparison | null {
  const pairs = pairsOf(before, after).flatMap(({ both }) => both ?? []);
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
