import type { Interval, Verdict } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";

/** Empty when no case is a copy of another. */
export function describeQuestions(questions: number, cases: number): string {
  if (questions >= cases) return "";
  return `The ${counted(cases, "case")} ask ${counted(questions, "distinct question")}, and the interval counts each question once.`;
}

/** Says how many cases are unjudged only for the new version, and whether they prevent the verdict `improved`. */
export function describeMissing(
  { missing, verdict, gain }: { missing: number; verdict: Verdict | null; gain: Interval },
  newVersion: string,
): string {
  if (missing === 0) return "";
  const count = `${counted(missing, "case is", "cases are")} unjudged for ${newVersion} alone.`;
  if (gain.low <= 0) return count;
  return verdict === "improved"
    ? `${count} The gain holds even if each of those failed.`
    : `${count} The gain does not hold if each of those failed, so none is claimed.`;
}
