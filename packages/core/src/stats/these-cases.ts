// "Did this change break my cases?" Here the cases are fixed, and the only noise is between tries. The verdict answers
// another question, about new cases.

import { mean } from "./mean";
import { judgedScores, type Scored } from "./scores";
import { type Chances, type Stratum, shuffleTest, significantAmong } from "./shuffle";

/** The chance of a false alarm, on each side. */
export const LEVEL = 0.05;

/** A run's state must stay small, so it names this many cases of each kind, at most. */
const MOST_NAMED = 100;

export const ANSWERS = ["better", "worse", "no_difference_found"] as const;
export type Answer = (typeof ANSWERS)[number];

/** One version's judged tries of one case. */
export type Tries = { passed: number; tried: number };

/** A case that changed by more than luck explains, with the tries that show it. */
export type ChangedCase = { id: string; before: Tries; after: Tries };

export type OnTheseCases = {
  /** Null when a limit cut the test short before it had found the new version worse. */
  answer: Answer | null;
  chances: Chances;
  /** With 2, the test used only fresh tries of the cases on which the versions first differed. */
  rounds: 1 | 2;
  /** How many cases the test used. */
  tested: number;
  broken: ChangedCase[];
  fixed: ChangedCase[];
  /** The cases that one version both passed and failed, on one model. */
  flaky: string[];
};

export type TwoSides = Record<"before" | "after", readonly Scored[]>;

function strataByCase({ before, after }: TwoSides): Map<string, Stratum[]> {
  const now = judgedScores(after);
  const entries = [...judgedScores(before)].map(([id, models]): [string, Stratum[]] => [
    id,
    [...models].map(([model, scores]) => ({ before: scores, after: now.get(id)?.get(model) ?? [] })),
  ]);
  return new Map(entries);
}

/** The cases whose mean on some model differs between the versions, or is missing for the new one. */
export function differingCases(sides: TwoSides): string[] {
  const differs = ({ before, after }: Stratum): boolean =>
    after.length === 0 || Math.abs(mean(before) - mean(after)) > 1e-9;
  return [...strataByCase(sides)].flatMap(([id, strata]) => (strata.some(differs) ? id : []));
}

export const triesOf = (scores: readonly number[]): Tries => ({
  passed: scores.filter((score) => score === 1).length,
  tried: scores.length,
});

export function flakyCases({ before, after }: TwoSides): string[] {
  const isMixed = (scores: readonly number[]): boolean =>
    scores.includes(1) && scores.some((score) => score < 1);
  const all = [before, after].flatMap((side) => [...judgedScores(side)]);
  return [...new Set(all.flatMap(([id, models]) => ([...models.values()].some(isMixed) ? id : [])))];
}

/** A version can cause its own missing answers, so they count as its failures before it is called better. */
function chancesOf(strata: readonly Stratum[]): Chances {
  const seen = shuffleTest(strata.filter(({ after }) => after.length > 0));
  if (strata.every(({ before, after }) => after.length >= before.length)) return seen;
  const filled = strata.map(({ before, after }) => ({
    before,
    after: [...after, ...Array<number>(Math.max(0, before.length - after.length)).fill(0)],
  }));
  return { worse: seen.worse, better: Math.max(seen.better, shuffleTest(filled).better) };
}

export const answerAt = ({ worse, better }: Chances, level = LEVEL): Answer =>
  worse <= level ? "worse" : better <= level ? "better" : "no_difference_found";

type Rounds = {
  first: TwoSides;
  /** The fresh tries. When there is a second round, the test uses it alone, so choosing its cases biases nothing. */
  second?: TwoSides | undefined;
  /** False when some trials were never made. */
  complete: boolean;
  /** A lower level than `LEVEL`, for a test that is one of many. */
  level?: number;
};

export function onTheseCases({ first, second, complete, level = LEVEL }: Rounds): OnTheseCases {
  const byCase = [...strataByCase(second ?? first)];
  const chances = chancesOf(byCase.flatMap(([, strata]) => strata));
  const answer = answerAt(chances, level);

  // A case whose tries all agree could never be significant, so it need not count among the tests.
  const varying = byCase.filter(
    ([, strata]) => new Set(strata.flatMap(({ before, after }) => [...before, ...after])).size > 1,
  );
  const own = varying.map(([, strata]) => chancesOf(strata));
  const changed = (side: keyof Chances): ChangedCase[] => {
    const significant = significantAmong(
      own.map((each) => each[side]),
      level,
    );
    return varying
      .filter((_, index) => significant[index])
      .slice(0, MOST_NAMED)
      .map(([id, strata]) => ({
        id,
        before: triesOf(strata.flatMap(({ before }) => before)),
        after: triesOf(strata.flatMap(({ after }) => after)),
      }));
  };
  const all = {
    before: [...first.before, ...(second?.before ?? [])],
    after: [...first.after, ...(second?.after ?? [])],
  };
  return {
    answer: complete || answer === "worse" ? answer : null,
    ...{ chances, rounds: second ? 2 : 1, tested: byCase.length },
    ...{ broken: changed("worse"), fixed: changed("better") },
    flaky: flakyCases(all).slice(0, MOST_NAMED),
  };
}
