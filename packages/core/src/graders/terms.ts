import type { Grade, TermsCheck } from "./check";
import { fold, quoted, straighten } from "./fold";

// In tenths, so that a full score is exactly 1.
const WEIGHTS = { required: 6, expected: 3, forbidden: 2 };

export function gradeTerms(check: TermsCheck, answer: string): Grade {
  const text = fold(straighten(answer));
  const found = (term: string): boolean => text.includes(fold(straighten(term)));
  const missingRequired = check.required.filter((term) => !found(term));
  const missingExpected = check.expected.filter((term) => !found(term));
  const missesOneOf = check.oneOf.length > 0 && !check.oneOf.some(found);
  const forbidden = check.forbidden.filter(found);

  const parts = [
    { weight: WEIGHTS.required, count: check.required.length, wrong: missingRequired.length },
    {
      weight: WEIGHTS.expected,
      count: check.expected.length + Number(check.oneOf.length > 0),
      wrong: missingExpected.length + Number(missesOneOf),
    },
    { weight: WEIGHTS.forbidden, count: check.forbidden.length, wrong: forbidden.length },
  ].filter(({ count }) => count > 0);
  const earned = parts.reduce((sum, { weight, count, wrong }) => sum + weight * (1 - wrong / count), 0);
  const possible = parts.reduce((sum, { weight }) => sum + weight, 0);

  const missing = [...missingRequired, ...missingExpected];
  const feedback = [
    text === "" && "The answer is empty.",
    missing.length > 0 && `Missing: ${quoted(missing, ", ")}.`,
    missesOneOf && `Expected ${quoted(check.oneOf, " or ")}.`,
    forbidden.length > 0 && `Forbidden, but present: ${quoted(forbidden, ", ")}.`,
  ];
  return {
    score: text === "" || possible === 0 ? 0 : earned / possible,
    feedback: feedback.filter(Boolean).join(" "),
  };
}
