import type { Interval, Verdict } from "@whetstone/core";
import { counted, inPoints } from "@whetstone/core/wording";

/** Empty when no case is a copy of another. */
export function describeQuestions(questions: number, cases: number): string {
  if (questions >= cases) return "";
  return `The ${counted(cases, "case")} ask ${counted(questions, "distinct question")}, and the interval counts each question once.`;
}

/** Says how many cases are unjudged only for the new version, and whether they prevent the verdict that the run claims. */
export function describeMissing(
  {
    missing,
    verdict,
    gain,
    margin,
  }: { missing: number; verdict: Verdict | null; gain: Interval; margin?: number },
  newVersion: string,
): string {
  if (missing === 0) return "";
  const count = `${counted(missing, "case is", "cases are")} unjudged for ${newVersion} alone.`;
  if (gain.low <= -(margin ?? 0)) return count;
  if (margin !== undefined) {
    return `${count} The loss ${verdict === "no_worse" ? "is under the margin even" : "may be past the margin"} if each of those failed.`;
  }
  return verdict === "improved"
    ? `${count} The gain holds even if each of those failed.`
    : `${count} The gain does not hold if each of those failed, so none is claimed.`;
}

/** Where an interval stands against the margin of a run that claims to be no worse. */
export function describeMargin({ low }: Interval, margin: number): string {
  return `The run tested whether the loss is under ${inPoints(margin)}. The interval ${low > -margin ? "stays within" : "reaches past"} that margin.`;
}
