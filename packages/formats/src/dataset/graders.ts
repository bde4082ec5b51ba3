import { expectedNumber, type GraderName, labelKey } from "@whetstone/core";

import { isJsonText } from "./expected";
import { withoutUnit } from "./units";

/** Which grader an expected value gets, and the alternatives as that grader takes them. */
export type Grading = { grader: GraderName | "object"; oneOf: string[]; respelled?: boolean };

/** Null when a chosen grader cannot take the value. */
export type GraderChoice = (alternatives: string[]) => Grading | null;

const MOST_LABELS = 200;
/** Enough for a scale from 0 to 10. */
const FEW_NUMBERS = 11;

/** Yes, no, true and false are labels even in a file of one case. */
const CLOSED_ANSWER = /^(?:yes|no|true|false)$/i;

const isOneLine = (alternatives: string[]): boolean => alternatives.every((text) => !text.includes("\n"));

function asNumbers(alternatives: string[]): Grading | null {
  if (!alternatives.every((text) => /\p{N}/u.test(text))) return null;
  const numbers = alternatives.map((text) => expectedNumber(withoutUnit(text)));
  return numbers.every((number) => number !== null)
    ? { grader: "number", oneOf: [...new Set(numbers)] }
    : null;
}

/** Of a worked answer that ends in `#### N`, only N is expected. */
function finalAnswer(text: string): string {
  const at = text.lastIndexOf("####");
  return at >= 0 && expectedNumber(text) !== null ? text.slice(at + 4).trim() : text;
}

function countTexts(values: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const alternatives of values)
    for (const text of alternatives) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

function areLabels(values: string[][]): boolean {
  const keys = new Set<string>();
  for (const text of countTexts(values).keys()) if (keys.add(labelKey(text)).size > MOST_LABELS) return false;
  const distinct = keys.size;
  if (distinct > 0 && [...keys].every((key) => CLOSED_ANSWER.test(key))) return true;
  return distinct >= 2 && values.length >= 2 * distinct;
}

/** Whether the numbers are labels among word labels, as in `none`, `1`, `2`, `3+`. One stray word is not enough. */
function numbersAreLabels(lines: string[][], words: string[][]): boolean {
  if (words.length < 2 || !areLabels(lines)) return false;
  const named = countTexts(words);
  const numbers = [...countTexts(lines).keys()].filter((text) => !named.has(text));
  return (
    numbers.length <= Math.max(FEW_NUMBERS, named.size) && !numbers.some((text) => text.includes("####"))
  );
}

/** Gives `Yes` and `yes` their commonest spelling: as two labels, they would count as two classes. */
function labelGrading(values: string[][]): GraderChoice {
  const rarestFirst = [...countTexts(values)].sort(([a, m], [b, n]) => m - n || (a < b ? -1 : 1));
  const commonest = new Map(rarestFirst.map(([text]) => [labelKey(text), text]));
  const spelling = new Map(rarestFirst.map(([text]) => [text, commonest.get(labelKey(text))]));
  return (alternatives) => {
    const oneOf = alternatives.map((text) => spelling.get(text) ?? text);
    const respelled = oneOf.some((text, index) => text !== alternatives[index]);
    return { grader: "label", oneOf: [...new Set(oneOf)], respelled };
  };
}

/** For a row that names its own grader, whose values are then taken as they are. */
export function namedGrader(grader: GraderName): GraderChoice {
  return grader === "number" ? asNumbers : (oneOf) => ({ grader, oneOf });
}

/** Repeated words get `label`, as do a few numbers among them. Other numbers get `number`, and the rest `terms`. */
export function chooseGrader(values: string[][], chosen: GraderName | undefined): GraderChoice {
  if (chosen === "number") return asNumbers;
  if (chosen === "label") {
    const asLabel = labelGrading(values.map((alternatives) => alternatives.map(finalAnswer)));
    return (alternatives) => asLabel(alternatives.map(finalAnswer));
  }
  if (chosen === "judge" || chosen === "regex") return namedGrader(chosen);
  if (chosen) return (alternatives) => ({ grader: chosen, oneOf: alternatives.map(finalAnswer) });

  const lines = values.filter((alternatives) => isOneLine(alternatives) && !alternatives.every(isJsonText));
  const words = lines.filter((alternatives) => asNumbers(alternatives) === null);
  const mixed = numbersAreLabels(lines, words);
  const asLabel = areLabels(words) || areLabels(lines) ? labelGrading(mixed ? lines : words) : null;
  return (oneOf) => {
    if (oneOf.every(isJsonText)) return { grader: "object", oneOf };
    const label = isOneLine(oneOf) ? asLabel?.(oneOf) : null;
    return (mixed ? label : null) ?? asNumbers(oneOf) ?? label ?? { grader: "terms", oneOf };
  };
}
