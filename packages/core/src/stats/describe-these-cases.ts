import { counted } from "../numbers";
import type { Answer, ChangedCase, OnTheseCases, Tries } from "./these-cases";

/** These words are never those of a verdict, and each says which cases it is about. */
export const ANSWER_WORDS: Record<Answer | "untested", string> = {
  better: "Does better on these cases",
  worse: "Does worse on these cases",
  no_difference_found: "No difference found on these cases",
  untested: "Not enough tries of these cases",
};

const MOST_LISTED = 8;

export const describeTries = ({ passed, tried }: Tries): string => `${passed} of ${tried}`;

function listed(verb: string, cases: readonly ChangedCase[]): string[] {
  const named = cases
    .slice(0, MOST_LISTED)
    .map(({ id, before, after }) => `${id} (passed ${describeTries(before)}, now ${describeTries(after)})`);
  const more = cases.length > MOST_LISTED ? ` and ${cases.length - MOST_LISTED} more` : "";
  return cases.length === 0 ? [] : [`${verb}: ${named.join(", ")}${more}.`];
}

function describeMethod({ answer, rounds, tested }: OnTheseCases): string {
  if (answer === null) return "A limit ended the run before the test had all its tries.";
  if (rounds === 1) return `The test compares the tries of ${counted(tested, "case")}.`;
  if (tested === 0) return "The two versions scored alike on every case, so none was tried again.";
  return `The test compares fresh tries of the ${counted(tested, "case")} on which the versions first differed.`;
}

/** `detail` names the cases that changed, and says what the answer rests on. */
export function describeOnTheseCases(result: OnTheseCases): { headline: string; detail: string } {
  const { answer, broken, fixed, flaky } = result;
  const sentences = [
    ...listed("Broken", broken),
    ...listed("Fixed", fixed),
    describeMethod(result),
    ...(flaky.length > 0
      ? [
          `${counted(flaky.length, "case is", "cases are")} flaky: one version both passed and failed ${flaky.length === 1 ? "it" : "each"}.`,
        ]
      : []),
    "This says nothing of new cases, which the verdict is about.",
  ];
  return { headline: `${ANSWER_WORDS[answer ?? "untested"]}.`, detail: sentences.join(" ") };
}
