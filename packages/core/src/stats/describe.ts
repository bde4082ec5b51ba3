import { counted, inPoints } from "../numbers";
import type { Claim } from "./finding";
import type { QueryScore, Score } from "./score";
import type { MarginReach } from "./verdict";

/**
 * Text such as `6 of 8 passed, 2 unjudged`. A trigger set counts queries. A task set counts trials, and the text says
 * so when there are more trials than cases.
 */
export function describeCounts(score: Score): string {
  const { passed, unjudged } = score.queries ?? score;
  const judged = score.queries ? passed + score.queries.failed : score.judged;
  const unit = !score.queries && judged > score.cases ? " trials" : "";
  const counts = `${passed.toLocaleString("en-US")} of ${judged.toLocaleString("en-US")}${unit} passed`;
  const others = Object.entries({ unjudged, "left out": score.leftOut ?? 0 }).filter(
    ([, count]) => count > 0,
  );
  return [counts, ...others.map(([name, count]) => `${count.toLocaleString("en-US")} ${name}`)].join(", ");
}

/** `7/9`, or `7/9 (+1 unjudged)`. */
export function queryFraction({ passed, failed, unjudged }: QueryScore): string {
  return `${passed}/${passed + failed}${unjudged > 0 ? ` (+${unjudged} unjudged)` : ""}`;
}

/** Why a score has no mean. `model` names the one target that the counts are of, when a run has several. */
export function describeShortfall({ judged, unjudged, leftOut, queries }: Score, model?: string): string {
  const share = `${judged.toLocaleString("en-US")} of ${counted(judged + unjudged, "trial")}`;
  const on = model ? ` on ${model}` : "";
  const ofEach = model || (queries && queries.models.length > 1) ? " on each model" : "";
  if (judged + unjudged === 0 && leftOut) return `Every case${on} was left out, so there is no score.`;
  if (judged === 0) return `No trial${on} was judged, so there is no score.`;
  return `Only ${share}${on} were judged, and a score needs 80%${ofEach}.`;
}

/** `3 replies were refused or empty, and scored 0`, and likewise those cut off or stopped. Empty when there are none. */
export function describeRefusals({
  refused = 0,
  cutOff = 0,
  limited = 0,
}: Pick<Score, "refused" | "cutOff" | "limited">): string {
  const replies = (count: number): string => counted(count, "reply was", "replies were");
  return [
    ...(refused > 0 ? [`${replies(refused)} refused or empty, and scored 0`] : []),
    ...(cutOff > 0 ? [`${replies(cutOff)} cut off at the token limit`] : []),
    ...(limited > 0
      ? [`${counted(limited, "episode was", "episodes were")} stopped at a limit, and graded as left`]
      : []),
  ].join("; ");
}

/** As in "500 cases (100 distinct questions)". Where no case is a copy, it names the cases alone. */
function casesAsking(cases: number, questions: number): string {
  const asked = questions < cases ? ` (${counted(questions, "distinct question")})` : "";
  return counted(cases, "case") + asked;
}

/** How many questions a run's cases ask. */
export function describeQuestions(cases: number, questions: number): string {
  const asked = counted(questions, "distinct question");
  return questions < cases
    ? `${asked} among ${counted(cases, "case")}. Copies of a question share a split, and count once.`
    : `${asked}, with no copies.`;
}

type Reach = {
  cases: number;
  questions?: number | undefined;
  detectableGain: number;
  margin?: MarginReach | undefined;
};

/** How a run in folds will reach its verdict. */
export const FOLDS_PLANNED =
  "The verdict comes from three folds: three searches each leave out a third of the cases, and are tested on that third. A fourth search, on all of them, gives the best version.";

/** What a verdict from folds does not show. It goes wherever such a verdict does. */
export const FOLDS_MEASURE_THE_SEARCH =
  "This measures the search, not the final text itself: three searches were each tested on a third of the cases that they never saw, and the final text comes from a fourth search on all of them.";

/** A sentence on the smallest gain that a verdict on this many cases can detect, or the smallest margin that it can show. */
export function describeReach({ cases, questions = cases, detectableGain, margin }: Reach): string {
  if (margin) {
    return `A verdict on ${casesAsking(cases, questions)} can show a margin of about ${inPoints(margin.showable)}, and a smaller one if the answers hardly vary. This run asks for ${inPoints(margin.asked)}.`;
  }
  return `A verdict on ${casesAsking(cases, questions)} can detect a gain of about ${counted(Math.round(detectableGain * 100), "point")} or more.`;
}

/** A warning for a verdict that has too few cases to show its margin. `sealed` is how many distinct questions are sealed. */
export function describeShortReach(
  { asked, showable, casesNeeded }: MarginReach,
  sealed: number,
): string | false {
  if (showable <= asked) return false;
  const [cause, more] =
    sealed < casesNeeded
      ? [
          "This set is too small",
          `Use a set of about ${counted(5 * casesNeeded, "case")}, of which a fifth is sealed`,
        ]
      : ["This budget is too low", "Raise the budget"];
  return `${cause} to show a margin of ${inPoints(asked)}, which takes about ${counted(casesNeeded, "sealed case")}. Unless the answers hardly vary, expect the verdict inconclusive. ${more}, or accept a margin of ${showable}.`;
}

const UNTESTED: Record<Claim, string> = { better: "Any gain", no_worse: "Any loss" };

/** What a plan says of a run that can give no verdict. */
export const describeUntested = (claim: Claim, why: string): string =>
  `${UNTESTED[claim]} will be untested. ${why}`;
