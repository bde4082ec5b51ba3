import { likenessTo } from "../cases/likeness";
import type { Failure } from "../trials/evaluators/failure";

const MOST_LOOK_ALIKES = 10;
/** Cases that share less than this have only a common word or two in common. */
const LEAST_LIKENESS = 0.1;

/** A passing case, and the id of the failing case that it looks like. */
export type LookAlike = { pass: Failure; like: string };

/**
 * The passing cases that a rule for the failures is most likely to break, the closest first. Each failure gives one at
 * most. A pass whose right answer is the failure's wrong one lies just across the line, so it counts double.
 */
export function lookAlikes(failures: readonly Failure[], passing: readonly Failure[]): LookAlike[] {
  const failing = new Set(failures.map(({ testCase }) => testCase.id));
  const passes = passing.filter(({ testCase }) => !failing.has(testCase.id));
  // The failures count towards which words are common, since a template that every case has makes none alike.
  const likeness = likenessTo([...passes, ...failures].map(({ testCase }) => testCase.input));
  const pairs = failures.flatMap(({ testCase, answer }) => {
    const scores = likeness(testCase.input);
    return passes.flatMap((pass, index) => {
      const score = scores[index] ?? 0;
      const across = pass.answer.trim() === answer.trim() && pass.testCase.shouldTrigger === undefined;
      const opposite = pass.testCase.shouldTrigger !== testCase.shouldTrigger;
      return score < LEAST_LIKENESS
        ? []
        : { pass, like: testCase.id, score: across || opposite ? 2 * score : score };
    });
  });
  const chosen: LookAlike[] = [];
  for (const { pass, like } of pairs.sort((a, b) => b.score - a.score)) {
    if (chosen.length === MOST_LOOK_ALIKES) break;
    if (!chosen.some((each) => each.pass === pass || each.like === like)) chosen.push({ pass, like });
  }
  return chosen;
}
