import type { ChoiceCheck, Grade } from "./check";
import { labelsNamed } from "./label";
import { fail, PASS } from "./outcome";
import { optionLetter, optionLine } from "./words";

export function gradeChoice({ options, oneOf }: ChoiceCheck, answer: string): Grade {
  const letters = options.map((_, index) => optionLetter(index));
  const named = labelsNamed(answer, [...letters, ...options]);
  const chosen = new Set(named.map((name) => Math.max(letters.indexOf(name), options.indexOf(name))));
  if (chosen.size === 1 && oneOf.some((index) => chosen.has(index))) return PASS;
  return fail(`Expected ${oneOf.map((index) => optionLine(options, index)).join(" or ")}.`);
}
