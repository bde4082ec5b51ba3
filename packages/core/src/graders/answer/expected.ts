import type { Span } from "../../cases/check";
import { fold } from "../../fold";
import { END } from "./cues";
import { findFormula, isFormula } from "./formulas";
import { findName, nameKey } from "./mentions";
import { numeralsOf, shareValue, sizeOfText } from "./numerals";
import { isBesideAnswer } from "./other-answer";
import { headOf, isBare, type Reading } from "./reading";
import { overlaps, spanAt, textOf } from "./spans";
import { areAlternatives, isDenied, isDoubted, isOneGuess } from "./stance";

/** A term that is itself markup, such as "—" or "**Note**", would vanish from the plain text. */
const isMarkup = (term: string): boolean => /^(?:\*\*|__)/.test(term) || !/[\p{L}\p{N}]/u.test(nameKey(term));

/** Whether a reply uses a term anywhere, as whole words. `answer` is the text that `reading` was made from. */
export function usesTerm(answer: string, reading: Reading, term: string): boolean {
  return isMarkup(term) ? fold(answer).includes(fold(term)) : findName(reading, term, "term").length > 0;
}

/** Finds an expected value in a reply. A number is matched by value, so 3/4 is in "0.75" and 3 is not in "3 million". */
function placesOf(reading: Reading, value: string): Span[] {
  // Match by text when a leading or trailing zero suggests a code or a version, or a currency sign or a unit is required.
  const size = /^0\d|^\d+\.\d0$|[$€£¥₹]|\d[kmb]$/.test(nameKey(value)) ? [] : sizeOfText(value);
  if (size.length === 0)
    return isFormula(value) ? findFormula(reading, value) : findName(reading, value, "answer");
  return numeralsOf(reading).filter(({ values }) => shareValue(values, size));
}

const REMARK = new RegExp(
  `;| \\(| [-—] |,? (?:because|since|although|though|while|whereas|but)${END}|, (?:as|which)${END}`,
);

/** The part of a reply that states its final answer, without the reasons that follow a bare one. */
export function statedPart(reading: Reading): Span | undefined {
  const statement = reading.statements.find(({ kind }) => kind === "final" || kind === "bold");
  if (!statement) return undefined;
  const head = headOf(statement);
  const remark = REMARK.exec(textOf(reading.lower, head));
  const opening = remark ? { start: head.start, end: head.start + remark.index } : head;
  const isTrailer = /^ ?(?:it(?:'s| is) )?not /.test(textOf(reading.lower, opening));
  return isBare(reading, opening) && !isTrailer ? opening : statement;
}

/** This bounds the work on a reply that repeats itself. */
const MOST_WEIGHED = 20;

export type Finding =
  | { kind: "given"; span?: Span }
  /** The reply gives the value as one of several guesses. */
  | { kind: "hedged" }
  | { kind: "missing" };

/**
 * Whether a reply gives any of these spellings of an expected value as its answer. `question` is null when the case
 * expects several values, since the reply then has no single answer.
 */
export function findExpected(
  answer: string,
  reading: Reading,
  spellings: readonly string[],
  question: string | null,
): Finding {
  if (spellings.some((value) => isMarkup(value) && usesTerm(answer, reading, value)))
    return { kind: "given" };
  const { lower } = reading;
  const places = spellings
    .filter((value) => !isMarkup(value))
    .flatMap((value) => placesOf(reading, value))
    .sort((a, b) => a.start - b.start);
  const stated = statedPart(reading);
  const isInAnswer = (place: Span): boolean => {
    // A value that has a statement inside it, as "The answer is no" does, overlaps that statement.
    if (stated)
      return (
        overlaps(place, stated) ||
        (place.start === stated.end + 2 && /^ \(.*\)$/.test(lower.slice(stated.end, place.end + 1)))
      );
    const reason = spanAt(reading.reasons, place.start);
    return !reason || (reason.start === 0 && reason.end === lower.length);
  };
  const asserted = places.filter(
    (place) => isInAnswer(place) && !isDenied(reading, place) && !isDoubted(reading, place),
  );
  const sure = asserted.find((place, index) => {
    if (question !== null && index < MOST_WEIGHED && isBesideAnswer(reading, place, question)) return false;
    const next = asserted[index + 1];
    return (next && areAlternatives(reading, place, next)) || !isOneGuess(reading, place);
  });
  if (sure) return { kind: "given", span: sure };
  return { kind: asserted.length > 0 ? "hedged" : "missing" };
}
