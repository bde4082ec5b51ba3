import type { Case } from "../../cases/case";
import { termsOf, type Word, wordsOf } from "../../cases/terms";
import { compareText } from "../../hash";

/** A word must be this many times as common in its class as outside it. */
const LEAST_LIFT = 3;
const LONGEST_WORD = 40;

const known = new WeakMap<Case, Word[]>();

/**
 * The distinct terms of a case. Numbers and single Latin letters are left out, since they do not predict other queries.
 */
function wordsIn(testCase: Case): Word[] {
  let words = known.get(testCase);
  if (!words) {
    const usable = wordsOf(testCase.input).filter(
      ({ term }) => !/^(?:\d+|[a-z])$/.test(term) && term.length <= LONGEST_WORD,
    );
    words = [...new Map(usable.map((word) => [word.term, word])).values()];
    known.set(testCase, words);
  }
  return words;
}

function frequencies(cases: readonly Case[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { term } of cases.flatMap(wordsIn)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

type Sample = {
  failed: readonly Case[];
  /** The training cases of the failures' class, and all the others. */
  own: readonly Case[];
  others: readonly Case[];
  /** Leaves out a word that occurs only once in its class, or more often in the other classes. */
  strict?: boolean;
};

/** The words that set the failures apart from the other classes, best first. Words in `present` are left out. */
export function keywordsOf({ failed, own, others, strict }: Sample, present: string): string[] {
  const [inOwn, inOthers] = [frequencies(own), frequencies(others)];
  const has = new Set(termsOf(present));
  const inFailed = frequencies(failed);
  // These failures are only a sample. A word that is common in their class is likely to be in similar failures.
  const sources = strict ? [...own, ...failed] : failed;
  return [...new Map(sources.flatMap(wordsIn).map(({ term, text }) => [term, text]))]
    .flatMap(([term, text]) => {
      const failures = inFailed.get(term) ?? 0;
      const [inside, outside] = [inOwn.get(term) ?? failures, inOthers.get(term) ?? 0];
      const lifted = inside / own.length >= (LEAST_LIFT * outside) / Math.max(1, others.length);
      if (has.has(term) || !lifted || (strict && (inside < 2 || outside > inside))) return [];
      return [{ term, text, weight: ((failures + 0.5) * inside) / (inside + outside + 1) }];
    })
    .sort((a, b) => b.weight - a.weight || compareText(a.term, b.term))
    .map(({ text }) => text);
}
