import { optionLine } from "@whetstone/core";
import type { Wanted } from "../wanted";
import type { Choice } from "./choice-reader";
import { inlineOptions, letterIn, placeOfLetter } from "./inline";

const LETTERS = 26;

/** An expected letter, beside an input that lists its own options, makes a multiple-choice question. */
function findInlineChoice(input: string, wanted: Wanted): void {
  const [value, other] = wanted.values;
  if (!value || other || !value.every(letterIn)) return;
  const options = inlineOptions(input) ?? [];
  const oneOf = [...new Set(value.map((text) => placeOfLetter(letterIn(text) ?? "")))];
  if (oneOf.some((index) => index >= options.length)) return;
  wanted.values = [];
  wanted.checks.unshift({ grader: "choice", options, oneOf });
}

/** The options as the input itself lists them, if it lists the same ones in the same order. */
function listedIn(input: string, options: string[]): string[] | null {
  const listed = inlineOptions(input);
  const isSame = (option: string, index: number): boolean =>
    listed?.[index] === option || placeOfLetter(letterIn(option) ?? "?") === index;
  return listed?.length === options.length && options.every(isSame) ? listed : null;
}

/**
 * Adds the check of a multiple-choice question to `wanted`, and returns the input with the options.
 * With `hasGrader`, a person chose how to grade, so the right option's text is an ordinary expected value.
 */
export function putChoice(input: string, choice: Choice | null, wanted: Wanted, hasGrader: boolean): string {
  if (!choice) {
    if (!hasGrader) findInlineChoice(input, wanted);
    return input;
  }
  const { right, needsAll } = choice;
  const listed = listedIn(input, choice.options);
  const options = listed ?? choice.options;
  const hasLetters = options.length <= LETTERS;
  if (needsAll) wanted.ungraded.push("questions that need several options to be chosen");
  else if (right.length > 0) {
    if (hasLetters && !hasGrader) wanted.checks.unshift({ grader: "choice", options, oneOf: right });
    else wanted.values.push(right.map((index) => options[index] ?? ""));
  }
  if (listed) return input;
  const lines = options.map((option, index) => (hasLetters ? optionLine(options, index) : `- ${option}`));
  return `${input.trimEnd()}\n\n${lines.join("\n")}`;
}
