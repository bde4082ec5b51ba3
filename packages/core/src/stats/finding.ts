import type { Questions } from "../cases/case";
import { paddedInterval, unseenLoss } from "./interval";
import { mean } from "./mean";
import type { Interval, Verdict } from "./score";
import { FEWEST_VERDICT_CASES } from "./verdict";

/** How a new version did against an old one, on a case that was judged for the old one. */
export type CaseDifference = {
  /** A key that is equal for copies and rewordings of one question. Null can stand for a case that has none. */
  question: string | null;
  /** The new score minus the old. Null when the case was not judged for the new version. */
  difference: number | null;
  /** Set when some trials are unjudged only for the new version: the difference if those trials had scored 0. */
  worstDifference?: number;
};

/** `Met` is the verdict that says that the claim holds. */
export type Finding<Met extends Verdict = "improved"> = {
  verdict: Met | "worse" | "inconclusive";
  /** The mean difference on the cases that were judged for both, with its 95% interval. */
  gain: Interval & { mean: number };
  /** How many distinct questions those cases ask. */
  questions: number;
  /** How many cases have trials that are unjudged only for the new version. */
  missing: number;
};

type Answered = { question: string | null; value: number };

export function questionOf(questions: Questions, caseId: string): string {
  const shared = questions.get(caseId);
  // The prefixes keep a case's id from being taken for another question's key.
  return shared === undefined ? `case ${caseId}` : `question ${shared}`;
}

/** One value for each question: the mean of its copies. */
function perQuestion(values: readonly Answered[]): number[] {
  const alone: number[] = [];
  const copies = new Map<string, number[]>();
  for (const { question, value } of values) {
    if (question === null) alone.push(value);
    else if (copies.has(question)) copies.get(question)?.push(value);
    else copies.set(question, [value]);
  }
  return alone.concat([...copies.values()].map(mean));
}

/**
 * A 95% interval in which each question counts once, since its copies add no evidence. People are shown the mean
 * over cases, which can fall outside that interval when some questions have far more copies. The interval is then
 * widened to include it.
 */
export function questionInterval(values: readonly Answered[], range: Interval): Interval {
  const once = perQuestion(values);
  const { low, high } = paddedInterval(once, range);
  if (once.length === values.length) return { low, high };
  const ofCases = mean(values.map(({ value }) => value));
  return { low: Math.min(low, ofCases), high: Math.max(high, ofCases) };
}

function judgedForBoth(cases: readonly CaseDifference[]): Answered[] {
  return cases
    .map(({ question, difference }) => ({ question, value: difference }))
    .filter((each): each is Answered => each.value !== null);
}

/** One difference for each question that was judged for both versions. */
export const questionDifferences = (cases: readonly CaseDifference[]): number[] =>
  perQuestion(judgedForBoth(cases));

const GAINS = { low: -1, high: 1 };

const gainInterval = (values: readonly Answered[]): Interval => questionInterval(values, GAINS);

/** The same, with its low end far enough down to allow for a rare loss. */
function lossInterval(values: readonly Answered[]): Interval {
  const { low, high } = gainInterval(values);
  const once = perQuestion(values);
  const centre = mean(once);
  const lowest = centre - unseenLoss(once.length, mean(once.map((value) => (value - centre) ** 2)));
  return { low: Math.max(GAINS.low, Math.min(low, lowest)), high };
}

type Test<Met> = { bar: number; met: Met; intervalOf(values: readonly Answered[]): Interval };

/**
 * The one rule behind every verdict: a claim holds when the gain's whole interval is above `bar`. Null when too few
 * questions were judged for both versions to give one.
 */
function findingAbove<Met extends Verdict>(
  cases: readonly CaseDifference[],
  { bar, met, intervalOf }: Test<Met>,
): Finding<Met> | null {
  const judged = judgedForBoth(cases);
  const questions = perQuestion(judged).length;
  if (questions < FEWEST_VERDICT_CASES) return null;
  const gain = { mean: mean(judged.map(({ value }) => value)), ...intervalOf(judged) };
  const missing = cases.filter(({ worstDifference }) => worstDifference !== undefined).length;

  // A version can be the cause of its own missing answers, as when it makes the model time out on hard cases.
  const atWorst = cases.map(({ question, difference, worstDifference }) => ({
    question,
    value: worstDifference ?? difference ?? -1,
  }));
  const holds = gain.low > bar && intervalOf(atWorst).low > bar;
  return {
    verdict: holds ? met : gain.high < 0 ? "worse" : "inconclusive",
    gain,
    questions,
    missing,
  };
}

/** Tests whether the new version is better than the old. */
export const findingOf = (cases: readonly CaseDifference[]): Finding | null =>
  findingAbove(cases, { bar: 0, met: "improved", intervalOf: gainInterval });

/** The rule that tests each claim that a method can make. `margin` is the loss that `no_worse` must rule out. */
export const CLAIMS = {
  better: findingOf,
  no_worse: (cases: readonly CaseDifference[], { margin }: { margin: number }) =>
    findingAbove(cases, { bar: -margin, met: "no_worse", intervalOf: lossInterval }),
};

export type Claim = keyof typeof CLAIMS;
