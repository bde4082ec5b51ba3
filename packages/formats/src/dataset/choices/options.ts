import { literalIn } from "../literal";
import { type Cell, isNested, textAt, textOf, type Value } from "../value";
import { inlineOptions, placeOfLetter } from "./inline";

/** A question's options, as its file gives them. */
export type Options = {
  texts: string[];
  /** The file's own name for each option, such as `B` or `2`. */
  labels?: string[];
  /** The indexes of the right options, where the options themselves say so. */
  right?: number[];
};

type Entry = Map<string, Value>;

const firstText = (entry: Entry, keys: string[]): string =>
  keys.map((key) => textAt(entry, key)).find(Boolean) ?? "";

const isLabel = (text: string): boolean => /^(?:[A-Za-z]|\d{1,2})$/.test(text);
const isScore = (value: Value): boolean => /^(?:true|false|[01](?:\.\d+)?)$/.test(textOf(value));

/** The options with the highest score. */
function rightOf(scores: Value[]): number[] {
  const numbers = scores.map((score) => (score === true ? 1 : Number(textOf(score)) || 0));
  const best = numbers.reduce((a, b) => Math.max(a, b), 0);
  return numbers.flatMap((number, index) => (number > 0 && number === best ? [index] : []));
}

/** Drops the `A)`, `B)` and so on that some files put before each option. */
function withoutLetters(texts: string[]): string[] {
  const found = texts.map((text) => /^\(?([A-Za-z]) ?[.):]\s*(\S.*)$/s.exec(text));
  const lettered = found.every((match, index) => match && placeOfLetter(match[1] ?? "") === index);
  return lettered ? found.map((match) => match?.[2] ?? "") : texts;
}

export const plainOptions = (items: Cell[]): Options => ({
  texts: withoutLetters(items.map((item) => textOf(item).trim())),
});

function fromEntries(entries: Entry[]): Options | null {
  const texts = entries.map((entry) => firstText(entry, ["text", "value", "content", "option", "answer"]));
  if (texts.includes("")) return null;
  const labels = entries.map((entry) => firstText(entry, ["label", "key", "letter", "id"]));
  const marks = entries.map((entry) => firstText(entry, ["correct", "is_correct", "isCorrect"]) === "true");
  return {
    texts,
    ...(labels.every(isLabel) && { labels }),
    ...(marks.includes(true) && { right: rightOf(marks) }),
  };
}

function fromObject(object: Entry): Options | null {
  const [texts, beside] = [
    object.get("text") ?? object.get("choices"),
    object.get("label") ?? object.get("labels"),
  ];
  if (Array.isArray(texts)) {
    const options = plainOptions(texts);
    if (!Array.isArray(beside) || beside.length !== texts.length) return options;
    // ARC lists each option's letter beside the texts, and TruthfulQA lists its score.
    return object.has("choices") && beside.every(isScore)
      ? { ...options, right: rightOf(beside) }
      : { ...options, labels: beside.map(textOf) };
  }
  const filled = [...object].filter(([, value]) => value !== null);
  if (!filled.every(([key, value]) => isLabel(key) && !isNested(value))) return null;
  return { ...plainOptions(filled.map(([, value]) => value)), labels: filled.map(([key]) => key) };
}

/** BIG-bench's `target_scores` has each option as a key, with its score. */
export function scoredOptions(cell: Cell): Options | null {
  if (!(cell instanceof Map) || ![...cell.values()].every(isScore)) return null;
  return { ...plainOptions([...cell.keys()]), right: rightOf([...cell.values()]) };
}

function fromText(text: string): Options | null {
  const literal = literalIn(text);
  if (literal) return optionsIn(literal);
  const lettered = /^\s*\(?a ?[.):]/i.test(text) ? inlineOptions(text) : null;
  if (lettered) return { texts: lettered };
  const separator = ["\n", "|", ";", ","].find((each) => text.trim().includes(each));
  return separator ? plainOptions(text.trim().split(separator)) : null;
}

/** The options in a cell that holds all of a question's, or null if it holds something else. */
export function optionsIn(cell: Cell): Options | null {
  if (typeof cell === "string") return fromText(cell);
  if (cell instanceof Map) return fromObject(cell);
  if (!Array.isArray(cell)) return null;
  if (cell.every((item) => item instanceof Map)) return fromEntries(cell);
  return cell.some(isNested) ? null : plainOptions(cell);
}
