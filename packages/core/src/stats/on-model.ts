import type { Questions } from "../cases/case";
import { type Finding, findingOf, questionInterval, questionOf } from "./finding";
import type { Interval } from "./score";
import { caseScores, compare, differences, type Scored, summarize } from "./scores";

/** What a measuring run of task cases found on one of its models. */
export type OnModel = {
  /** Null when too few trials were judged. */
  score: (Interval & { mean: number; cases: number; unjudged: number }) | null;
  /** The gain over the baseline. `finding` is null when too few questions were judged for an interval. */
  gain: { mean: number; cases: number; finding: Finding | null } | null;
};

/** Takes one model's trials, of which each side was asked for `asked`. It follows the rules of a run's own result. */
export function measuredOnModel(
  { before, after }: Record<"before" | "after", readonly Scored[]>,
  asked: number,
  questions: Questions,
): OnModel {
  const { mean, cases, unjudged } = summarize(after, asked);
  if (mean === null) return { score: null, gain: null };
  const values = [...caseScores(after)].map(([id, value]) => ({
    question: questionOf(questions, id),
    value,
  }));
  const score = { mean, cases, unjudged, ...questionInterval(values, { low: 0, high: 1 }) };
  const compared = summarize(before, asked).mean === null ? null : compare(before, after);
  if (!compared) return { score, gain: null };
  const finding = findingOf(differences(before, after, questions));
  return { score, gain: { mean: compared.after - compared.before, cases: compared.cases, finding } };
}
