import type { Check, Grade, JudgeCheck, JudgeDecision } from "./check";
import { CheckError } from "./outcome";

/** What the judge is asked about a case, in one call. Each comes once, though several checks may have it. */
export function expectationsOf({ checks = [] }: { checks?: readonly Check[] | undefined }): string[] {
  return [...new Set(checks.flatMap((check) => (check.grader === "judge" ? check.expectations : [])))];
}

export function needsJudge({ checks = [] }: { checks?: readonly Check[] | undefined }): boolean {
  return checks.some((check) => check.grader === "judge");
}

/** How feedback names an expectation that failed. */
export const notMet = (expectation: string): string => `Not met: "${expectation}"`;

/** The share of the expectations that the judge passed. */
export function gradeJudge({ expectations }: JudgeCheck, decisions: readonly JudgeDecision[]): Grade {
  const own = decisions.filter(({ expectation }) => expectations.includes(expectation));
  if (own.length === 0) throw new CheckError("The judge has not decided on this answer.");
  const failed = own.filter(({ passed }) => !passed);
  return {
    score: (own.length - failed.length) / own.length,
    feedback: failed
      .map(
        ({ expectation, evidence }) => notMet(expectation) + (evidence ? ` (the judge: ${evidence}).` : "."),
      )
      .join(" "),
  };
}
