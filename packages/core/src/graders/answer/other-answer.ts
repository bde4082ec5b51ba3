// Signs that a reply mentions the expected name only in passing. They work without a list of other possible answers.

import { stemmer } from "stemmer";

import type { Span } from "../../cases/check";
import { followedBy, precededBy, words } from "./cues";
import { nameKey } from "./mentions";
import { isBare, type Reading } from "./reading";
import { overlaps, textOf } from "./spans";
import { isTentative } from "./stance";

const SMALL_WORD = /^(?:an?|the|it|its|one|this|that|of|in|who|which|actually|really)$/;
const stemsOf = (text: string): string[] =>
  (text.match(/\p{L}+/gu) ?? []).filter((word) => !SMALL_WORD.test(word)).map((word) => stemmer(word));

/** Detects a reply such as "Sydney is not the capital", when the question asks for the capital. */
function deniesQuestion({ lower }: Reading, { end }: Span, question: string): boolean {
  const denial = /^ (?:is|was|are|were|did|does)(?: not|n't) ([^.,;:!\n]{1,80})/.exec(
    lower.slice(end, end + 100),
  );
  if (!denial || /\b(?:not|never|except)\b|n't/.test(question)) return false;
  const [asked, denied] = [stemsOf(question), stemsOf(denial[1] ?? "")];
  return denied.length > 0 && denied.every((stem) => asked.includes(stem));
}

const isRunnerUp = precededBy(
  `${words("followed (?:closely )?by|ahead of|surpassing|overtaking")} (?:the )?`,
);
const isInLongerName = precededBy(words("New|Equatorial|(?:North|South|East|West)(?:ern)?").concat(" "));
const hasCapital = followedBy(String.raw`\p{Lu}\p{Ll}`, "u");

/** Detects a reply such as "It might be Jupiter. It might be Saturn." */
function isOneOfTwoGuesses(reading: Reading, place: Span): boolean {
  const guesses = reading.lower.slice(0, 2000).match(/\b(?:could|might|may)(?: also)? be\b/g) ?? [];
  return guesses.length > 1 && isTentative(reading, place);
}

/**
 * Detects a bare list such as "Mars, Venus, Jupiter, Saturn". A short list that starts with the name does not count,
 * since it may be an address such as "Paris, Texas, USA".
 */
function isInBareList({ text }: Reading, { start }: Span): boolean {
  const items = text.length > 300 ? [] : text.replace(/\.$/, "").split(/, (?:and )?|\n/);
  const names = items.map((item) => item.replace(/^(?:[-*•]|\d+[.)]) /, ""));
  if (!names.every((name) => /^\p{Lu}[\p{L}'-]*(?: \p{Lu}[\p{L}'-]*)?$/u.test(name))) return false;
  return (
    names.length > 3 ||
    (names.length === 3 &&
      start > 2 &&
      !/^(?:Yes|Sure|Well|Ok)/.test(text) &&
      names.every((name) => !name.includes(" ")))
  );
}

/**
 * Detects a reply such as "The capital is **Canberra**. Sydney is larger.", whose first sentence has a bold name that
 * is not in the question.
 */
function followsStressedName(reading: Reading, place: Span, question: string): boolean {
  const { bold, sentences, lower, text } = reading;
  const [[stressed], [first]] = [bold, sentences];
  if (!stressed || !first || bold.length > 1 || place.start < first.end || !overlaps(stressed, first))
    return false;
  const endsSentence =
    /^(?:is|was) (?:the )?$/.test(lower.slice(0, stressed.start).match(/\w+ (?:the )?$/)?.[0] ?? "") &&
    lower[stressed.end] === ".";
  return (
    endsSentence &&
    hasCapital(text, stressed.start) &&
    isBare(reading, stressed) &&
    !question.includes(textOf(lower, stressed))
  );
}

/** Whether this mention of a case's only expected value is something other than the reply's answer. */
export function isBesideAnswer(reading: Reading, place: Span, input: string): boolean {
  const { text, lower } = reading;
  if (isRunnerUp(lower, place.start) || isOneOfTwoGuesses(reading, place)) return true;
  if (hasCapital(text, place.start) && isInLongerName(text, place.start)) return true;
  const question = nameKey(input.slice(-300));
  if (!/\b(?:who|what|which|where|when)\b/.test(question)) return false;
  return (
    deniesQuestion(reading, place, question) ||
    (isInBareList(reading, place) && !/\b(?:are|were|list|countries|names)\b/.test(question)) ||
    followsStressedName(reading, place, question)
  );
}
