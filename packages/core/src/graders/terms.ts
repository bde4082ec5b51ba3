import type { Grade, TermsCheck } from "../cases/check";
import { quoted } from "../fold";
import { type Finding, findExpected, statedPart, usesTerm } from "./answer/expected";
import { readAnswer } from "./answer/reading";
import { NO_SINGLE_ANSWER } from "./chosen";
import { CUT_OFF } from "./outcome";

// In tenths, so that a full score is exactly 1.
const WEIGHTS = { required: 6, expected: 3, forbidden: 2 };

/** Expected values must be the reply's answer. Required and forbidden terms count wherever the reply uses them. */
export function gradeTerms(check: TermsCheck, answer: string, truncated: boolean, question: string): Grade {
  const reading = readAnswer(answer);
  const uses = (term: string): boolean => usesTerm(answer, reading, term);
  const missingRequired = check.required.filter((term) => !uses(term));
  const forbidden = check.forbidden.filter(uses);
  const wanted = [
    ...check.expected.map((value) => [value]),
    ...(check.oneOf.length > 0 ? [check.oneOf] : []),
  ];
  const findings = wanted.map((spellings) =>
    findExpected(answer, reading, spellings, wanted.length === 1 ? question : null),
  );
  const isMissed = (index: number): boolean => findings[index]?.kind !== "given";
  const missed = wanted.filter((_, index) => isMissed(index)).length;

  // A wrong answer earns nothing for avoiding forbidden terms. Nor does a cut-off one, which might have used them later.
  const avoidsNothing = truncated || (missed > 0 && missed === wanted.length);
  const parts = [
    { weight: WEIGHTS.required, count: check.required.length, wrong: missingRequired.length },
    { weight: WEIGHTS.expected, count: wanted.length, wrong: missed },
    {
      weight: WEIGHTS.forbidden,
      count: check.forbidden.length,
      wrong: (avoidsNothing ? check.forbidden : forbidden).length,
    },
  ].filter(({ count }) => count > 0);
  const earned = parts.reduce((sum, { weight, count, wrong }) => sum + weight * (1 - wrong / count), 0);
  const possible = parts.reduce((sum, { weight }) => sum + weight, 0);

  const isEmpty = answer.trim() === "";
  const missing = [...missingRequired, ...check.expected.filter((_, index) => isMissed(index))];
  const feedback = [
    isEmpty && "The answer is empty.",
    missing.length > 0 && `Missing: ${quoted(missing, ", ")}.`,
    check.oneOf.length > 0 && isMissed(wanted.length - 1) && `Expected ${quoted(check.oneOf, " or ")}.`,
    findings.some(({ kind }) => kind === "hedged") && `${NO_SINGLE_ANSWER}.`,
    forbidden.length > 0 && `Forbidden, but present: ${quoted(forbidden, ", ")}.`,
    truncated && forbidden.length < check.forbidden.length && CUT_OFF,
  ];
  const [first]: (Finding | undefined)[] = findings;
  const found = findings.length === 1 && first?.kind === "given" ? first.span : undefined;
  const taken = found ?? (wanted.length > 0 ? statedPart(reading) : undefined);
  return {
    score: isEmpty || possible === 0 ? 0 : earned / possible,
    feedback: feedback.filter(Boolean).join(" "),
    ...(taken && { taken: reading.back(taken) }),
  };
}
