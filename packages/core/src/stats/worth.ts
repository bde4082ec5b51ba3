import type { Questions } from "../cases/case";
import { findingOf } from "./finding";
import type { Interval } from "./score";
import { compare, differences, type Scored } from "./scores";

/** What one part of a skill, such as a section or an edit, adds to the score. */
export type Worth = {
  /** The scores with the part and without it, on the cases that were judged both ways. */
  scoreWith: number;
  scoreWithout: number;
  cases: number;
  /** The score with the part minus the score without it, with its 95% interval. It is above zero when the part helps. */
  gain: Interval & { mean: number };
};

/** Pairs the trials of two versions that differ in one part. Null when too few questions were judged for both. */
export function worthOf(
  trials: Record<"withPart" | "withoutPart", readonly Scored[]>,
  questions: Questions,
): Worth | null {
  const comparison = compare(trials.withoutPart, trials.withPart);
  const finding = findingOf(differences(trials.withoutPart, trials.withPart, questions));
  if (!comparison || !finding) return null;
  const { after: scoreWith, before: scoreWithout, cases } = comparison;
  return { scoreWith, scoreWithout, cases, gain: finding.gain };
}
