import { type Guess, isFilled, mostly, sampleOf, spare } from "../guess";
import type { Row } from "../table";
import { type Cell, textOf } from "../value";
import { quoteAll, type Warnings } from "../warnings";
import { letterIn, placeOfLetter } from "./inline";
import { type Options, optionsIn, scoredOptions } from "./options";

/** Names of a column that holds all of a question's options, in order of preference. */
const LIST_KEYS = [
  "choices",
  "options",
  "answerchoices",
  "answeroptions",
  "endings",
  "multiplechoicetargets",
  "targetscores",
  "mc1targets",
  "mc2targets",
  "alternatives",
  "candidates",
];

/** A column of one option, such as `A`, `option_a`, `opa`, `sol1` or `ending0`. */
const ONE_OPTION =
  /^(|op|opt|option|choice|answer|ans|mcanswer|sol|ending|alternative)\(?([a-z]|\d{1,2})[.)]?$/;

/** Columns of wrong options, which make a multiple-choice question together with the expected answer. */
export const isDistractor = (key: string): boolean =>
  /^(?:distractor|(?:incorrect|wrong)(?:answer|option|choice))(?:s|\d)?$/.test(key);

/** The letter or the number in the name of a column of one option. */
export const markOf = (key: string): string | undefined => ONE_OPTION.exec(key)?.[2];

export const mayHoldOptions = (key: string): boolean => LIST_KEYS.includes(key) || markOf(key) !== undefined;

export function placeOfColumn(key: string): number {
  const mark = markOf(key) ?? "";
  return /\d/.test(mark) ? Number(mark) : placeOfLetter(mark || "A");
}

export const optionsUnder = (key: string, cell: Cell): Options | null =>
  key === "targetscores" ? scoredOptions(cell) : optionsIn(cell);

const pointsAtOption = (cell: Cell): boolean =>
  /^\d{1,2}$/.test(textOf(cell).trim()) || letterIn(textOf(cell).trim()) !== undefined;

/** Columns with one name and consecutive letters or numbers. */
function familyOf(columns: Guess[], hasPointer: boolean): Guess[] {
  const families = new Map<string, Guess[]>();
  for (const column of columns) {
    const [, stem, mark = ""] = ONE_OPTION.exec(column.key) ?? [];
    // Unless another column says which is right, `answer1` and `answer2` may both be right answers.
    if (stem === undefined || (stem.startsWith("ans") && !hasPointer)) continue;
    const name = `${stem}:${/\d/.test(mark)}`;
    families.set(name, [...(families.get(name) ?? []), column]);
  }
  for (const [name, family] of families) {
    const places = family.map(({ key }) => placeOfColumn(key)).sort((a, b) => a - b);
    const first = name.endsWith("true") && places[0] === 1 ? 1 : 0;
    const run = places.filter((place, at) => place === first + at);
    if (run.length > 1) return family.filter(({ key }) => run.includes(placeOfColumn(key)));
  }
  return [];
}

function optionColumns(columns: Guess[], rows: Row[]): Guess[] {
  const free = spare(columns, rows);
  const answers = columns.filter(
    (column) =>
      (column.role === "expected" || ["correct", "cop"].includes(column.key)) && isFilled(rows, column),
  );
  const hasPointer = answers.some((column) => mostly(sampleOf(rows, column), column, pointsAtOption));
  for (const key of hasPointer ? [...LIST_KEYS, "answers"] : LIST_KEYS) {
    const holdsOptions = (cell: Cell): boolean => (optionsUnder(key, cell)?.texts.length ?? 0) > 1;
    const list = free.find(
      (column) => column.key === key && mostly(sampleOf(rows, column), column, holdsOptions),
    );
    if (list) return [list];
  }
  const family = familyOf(free, hasPointer);
  if (family.length > 0) return family;
  // TruthfulQA lists wrong answers beside several right ones, for a question that is asked with no options.
  const hasOneAnswer = answers.length > 0 && !columns.some(({ key }) => key === "correctanswers");
  return hasOneAnswer ? free.filter(({ key }) => isDistractor(key)) : [];
}

/** MMLU's own files have no header. Each row is a question, its options, and the letter of the right one. */
function findUnnamed(columns: Guess[], rows: Row[]): Guess[] {
  const [question, ...options] = columns;
  const answer = options.pop();
  if (!question || !answer || options.length < 2) return [];
  if (columns.some(({ name, mapped }) => mapped || !/^Column \d+$/.test(name))) return [];
  const isLetter = (text: string): boolean => /^[A-Z]$/.test(text) && placeOfLetter(text) < options.length;
  if (!mostly(rows, answer, (cell) => isLetter(textOf(cell).trim()))) return [];
  question.role = "input";
  answer.role = "expected";
  return options;
}

/** Gives the role `option` to the columns that hold the options of a multiple-choice question. */
export function findOptions(columns: Guess[], rows: Row[], warnings: Warnings): void {
  if (columns.some(({ role }) => role === "option")) return;
  const unnamed = findUnnamed(columns, rows);
  const found = unnamed.length > 0 ? unnamed : optionColumns(columns, rows);
  if (found.length === 0) return;
  for (const column of found) column.role = "option";
  const names = quoteAll(found.map(({ name }) => name));
  warnings.add({ code: "options", message: `The options under ${names} are sent after each question.` });
}
