import type { Grade, Span } from "../cases/check";
import { excerpt } from "../text";
import type { Choice } from "./answer/reading";

const MOST_LISTED = 5;
const SHOWN_CHARS = 200;

export const NO_SINGLE_ANSWER = "The reply stated no single answer";

type Rules<Value> = {
  expected: readonly string[];
  /** What the reply should give, such as "label". */
  noun: string;
  isRight(value: Value): boolean;
  show(value: Value): string;
  /** Where a span of the choice is in the answer. */
  locate(span: Span): Span;
};

/** Passes a reply that chose exactly one right value. Any other reply fails, with feedback that says what it chose. */
export function gradeChosen<Value>(choice: Choice<Value>, rules: Rules<Value>): Grade {
  const { expected, noun, isRight, show, locate } = rules;
  const shown = (value: Value): string => excerpt(show(value), SHOWN_CHARS);
  const taken = choice.kind !== "several" && choice.span && { taken: locate(choice.span) };
  const failed = (why: string): Grade => ({
    score: 0,
    feedback: `Expected ${expected.join(" or ")}. ${why}`,
    ...taken,
  });
  if (choice.kind === "one") {
    return isRight(choice.value)
      ? { score: 1, feedback: "", ...taken }
      : failed(`The answer is ${shown(choice.value)}.`);
  }
  if (choice.kind === "none") {
    return failed(
      taken ? `The stated answer is no known ${noun}.` : `${NO_SINGLE_ANSWER}: it settles on no ${noun}.`,
    );
  }
  const { values } = choice;
  const listed = values.slice(0, MOST_LISTED).map(shown).join(", ");
  const rest =
    values.length > MOST_LISTED ? " and more" : values.length === 1 ? " as one of several guesses" : "";
  return failed(`${NO_SINGLE_ANSWER}: it gives ${listed}${rest}.`);
}
