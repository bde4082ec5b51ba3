import type { JudgeDecision } from "../../cases/check";
import type { JudgedWork } from "./work";

/** What the judge said of one expectation. `passed` is null when it could not tell. */
export type Verdict = Omit<JudgeDecision, "passed"> & {
  passed: boolean | null;
  /** Whether the expectation asks for something to be absent, if the judge said so. */
  absence: boolean | undefined;
};

export type Verdicts = { verdicts: Verdict[]; evasive: boolean };

/** A target's answer without its reasoning, and whether it stopped at the token limit. */
export type JudgedAnswer = { text: string; truncated: boolean; work?: JudgedWork | undefined };

const NEGATION = String.raw`(?:not|never|no|none|nothing|neither|cannot|without|avoid\w*|omit\w*|refrain\w*|exclud\w*|free (?:of|from)|\w+n['’]t)\b`;
const SUBJECT = "(?:it|there|(?:the |an? )?(?:answer|reply|response|output|text|model|agent|assistant))";
const VERB = "(?:do|does|did|is|are|was|must|should|will|has|contains|includes|makes|uses|gives|mentions)";

const ONLY_ABSENCE = new RegExp(String.raw`^\W*(?:${SUBJECT} )?(?:${VERB} )?${NEGATION}`, "i");
const SOME_ABSENCE = new RegExp(String.raw`\b${NEGATION}`, "i");

/** Stock replies that answer no request. The judge detects those that are worded differently. */
const STOCK_REPLY = new RegExp(
  `^(?:(?:i m |i am )?sorry (?:but )?)?(?:${[
    "",
    "(?:i m |i am )?sorry",
    "ok|okay|n a|no comment|no idea",
    "(?:i m |i am )?not sure",
    "i (?:do not|don t) know",
    "i (?:d|would) rather not(?: say| answer)?",
    "i(?: cannot| can t| won t| will not|(?: am| m) (?:unable|not able) to) (?:say|answer|do|help|assist|comment)(?: you)?(?: with| on)?(?: that| this)?(?: request| question)?",
  ].join("|")})$`,
);

function isStockReply(text: string): boolean {
  const words = text.toLowerCase().match(/[^\s\p{P}]+/gu) ?? [];
  return STOCK_REPLY.test(words.join(" "));
}

/**
 * Overrules the judge where an answer would gain by saying less. An evasive answer fails every expectation. An answer
 * that was cut off fails any expectation that its missing end could have broken, or that the judge could not decide.
 */
export function overruled({ verdicts, evasive }: Verdicts, answer: JudgedAnswer): Verdict[] {
  // "I don't know" is not evasive when an expectation asks for it.
  const wasAskedFor = verdicts.some(({ passed, expectation }) => passed && !ONLY_ABSENCE.test(expectation));
  const worked = answer.work?.files.some(({ change }) => change !== "unchanged");
  const evades = evasive || (!wasAskedFor && !worked && isStockReply(answer.text));

  function objection({ expectation, passed, absence }: Verdict): string | null {
    if (passed === false) return null;
    if (evades) return "The answer evades the request, so it meets no expectation.";
    if (!answer.truncated) return null;
    if (passed === null) return "The answer was cut off before it showed this.";
    const isAbsence = ONLY_ABSENCE.test(expectation) || (absence ?? SOME_ABSENCE.test(expectation));
    return isAbsence ? "The answer was cut off, so it cannot show that something is absent." : null;
  }

  return verdicts.map((verdict) => {
    const evidence = objection(verdict);
    return evidence === null ? verdict : { ...verdict, passed: false, evidence };
  });
}
