import type { Check, Grade, JudgeCheck, JudgeDecision } from "../../cases/check";
import { counts } from "../../cases/weights";
import { CheckError } from "../outcome";

/** The expectations that the judge checks for a case, in one call. Each is listed once, even if several checks have it. */
export function expectationsOf({ checks = [] }: { checks?: readonly Check[] | undefined }): string[] {
  const asked = checks
    .filter(counts)
    .flatMap((check) => (check.grader === "judge" ? check.expectations : []));
  return [...new Set(asked)];
}

export function needsJudge({ checks = [] }: { checks?: readonly Check[] | undefined }): boolean {
  return checks.some((check) => check.grader === "judge" && counts(check));
}

/** How feedback names an expectation that failed. */
export const notMet = (expectation: string): string => `Not met: "${expectation}"`;

const feedbackOn = ({ expectation, evidence }: JudgeDecision): string =>
  notMet(expectation) + (evidence ? ` (the judge: ${evidence}).` : ".");

/** A trial's feedback without the judge's part, for a page that lists the decisions themselves. */
export function otherFeedback(feedback: string, decisions: readonly JudgeDecision[]): string {
  return decisions.reduce((rest, decision) => rest.replaceAll(feedbackOn(decision), ""), feedback).trim();
}

/** The share of the expectations that the judge passed. */
export function gradeJudge({ expectations }: JudgeCheck, decisions: readonly JudgeDecision[]): Grade {
  const own = decisions.filter(({ expectation }) => expectations.includes(expectation));
  if (own.length === 0) throw new CheckError("The judge has not decided on this answer.");
  const failed = own.filter(({ passed }) => !passed);
  return {
    score: (own.length - failed.length) / own.length,
    feedback: failed.map(feedbackOn).join(" "),
  };
}
