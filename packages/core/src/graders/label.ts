import type { Grade, LabelCheck } from "./check";
import { fold, squeeze, straighten } from "./fold";

// These scripts put no spaces between words, so any place is a word's edge.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const WORD = /[\p{L}\p{N}\p{M}]/u;
// Korean writes its particles straight after a word.
const HANGUL = /\p{sc=Hangul}/u;

/** A small letter that can only be a choice: `(b)`, or a closing `: b`. */
const CHOICE = /(?<![\p{L}\p{N}])\([a-z]\)|: [a-z]\.?$/gu;

const keyOf = (label: string): string => fold(straighten(label));

const inWord = (char: string | undefined): boolean =>
  char !== undefined && WORD.test(char) && !UNSPACED.test(char);

/** Whether the word that ends at `edge` goes on in the direction of `step`. */
function wordGoesOn(text: string, edge: number, step: 1 | -1): boolean {
  if (!inWord(text[edge])) return false;
  const next = text[edge + step];
  if (step === 1 && next !== undefined && HANGUL.test(next)) return false;
  // `_` and `-` join words, but also mark emphasis and list items. `.` joins the digits of a decimal.
  const joins = next === "_" || next === "-" || (next === "." && /\d/.test(text[edge] ?? ""));
  const beyond = text[edge + 2 * step];
  if (joins) return next === "." ? /\d/.test(beyond ?? "") : inWord(beyond);
  return inWord(next);
}

/** The labels that an answer names as whole words. One inside a longer label does not count. */
export function labelsNamed(answer: string, labels: readonly string[]): string[] {
  const written = squeeze(straighten(answer.replaceAll("\\_", "_"))).replace(CHOICE, (choice) =>
    choice.toUpperCase(),
  );
  const folded = written.toLowerCase();
  const whole = labels.find((label) => keyOf(label) === folded);
  if (whole !== undefined) return [whole];

  const named = new Map<string, string>();
  const taken = new Uint8Array(folded.length);
  for (const label of labels.toSorted((a, b) => b.length - a.length)) {
    // Without its letter case, the label "A" would be found in most sentences.
    const [text, needle] = /^\p{Lu}$/u.test(label) ? [written, label] : [folded, keyOf(label)];
    if (needle === "") continue;
    for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + 1)) {
      const end = at + needle.length;
      if (wordGoesOn(text, at, -1) || wordGoesOn(text, end - 1, 1)) continue;
      if (taken.subarray(at, end).every(Boolean)) continue;
      taken.fill(1, at, end);
      named.set(keyOf(label), label);
    }
  }
  return [...named.values()].sort();
}

export function gradeLabel({ oneOf }: LabelCheck, answer: string, labels: readonly string[]): Grade {
  const named = labelsNamed(answer, [...new Set([...oneOf, ...labels])]);
  const [only] = named;
  if (only !== undefined && named.length === 1 && oneOf.map(keyOf).includes(keyOf(only))) {
    return { score: 1, feedback: "" };
  }
  const listed = named.slice(0, 5).join(", ") + (named.length > 5 ? " and more" : "");
  const got = named.length > 1 ? `${named.length} labels: ${listed}` : (only ?? "no label");
  return { score: 0, feedback: `Expected ${oneOf.join(" or ")}. The answer names ${got}.` };
}
