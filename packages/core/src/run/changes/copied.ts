import type { Case } from "../../cases/case";
import { spaced, wordsOf } from "./words";

const WORDS_IN_A_ROW = 8;
/** A shorter input counts when the whole of it is copied. */
const SHORTEST_INPUT = 5;
const FEWEST_KEYWORDS = 2;

/** `edits` are the numbers of the edits that added the text. */
export type Copy = { kind: "phrase" | "keywords"; text: string; edits: number[] };

/** One edit, as the text that it took away and the text that it put in. */
export type Passage = { number: number; before: string; after: string };

function* runsOf(words: readonly string[], length: number): Generator<[string, number]> {
  for (let at = 0; at + length <= words.length; at++) yield [words.slice(at, at + length).join(" "), at];
}

/** Every text in a check, whatever its grader. */
function textsInCheck(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsInCheck) : [];
}

function keywordListsOf({ checks = [] }: Case): string[][] {
  return checks.flatMap((check) => {
    if (check.grader === "terms") return [[...check.required, ...check.expected]];
    if (check.grader === "contains" && !check.negate) return [check.values];
    return [];
  });
}

/** Makes a function that finds the text which the new version has copied from a case, and the base did not have. */
export function copyFinder(
  base: string,
  text: string,
  edits: readonly Passage[],
): (from: Case) => Copy | null {
  const [old, present] = [wordsOf(base), wordsOf(text)];
  const vocabulary = new Set(present);
  const added = new Set<string>();
  for (let length = SHORTEST_INPUT; length <= WORDS_IN_A_ROW; length++) {
    const had = new Set(Array.from(runsOf(old, length), ([run]) => run));
    for (const [run] of runsOf(present, length)) if (!had.has(run)) added.add(run);
  }
  const passages = edits.map(({ number, before, after }) => ({
    number,
    before: spaced(before),
    after: spaced(after),
  }));
  const whole = ` ${present.join(" ")} `;
  const editsAdding = (has: (passage: string) => boolean): number[] =>
    passages.filter(({ before, after }) => has(after) && !has(before)).map(({ number }) => number);

  function phraseIn(source: string, shortest: number): Copy | null {
    // Each word has at least one character, so most texts in checks are too short to be worth splitting.
    if (added.size === 0 || source.length < shortest) return null;
    const words = wordsOf(source);
    const length = Math.max(shortest, Math.min(words.length, WORDS_IN_A_ROW));
    // This rules out nearly every case of a large dataset, at far less cost than joining its words.
    if (words.filter((word) => vocabulary.has(word)).length < length) return null;
    const found = [...runsOf(words, length)].filter(([run]) => added.has(run));
    const start = found[0]?.[1];
    if (start === undefined) return null;
    const unbroken = found.filter(([, at], index) => at === start + index);
    return {
      kind: "phrase",
      text: words.slice(start, start + unbroken.length - 1 + length).join(" "),
      edits: editsAdding((passage) => found.some(([run]) => passage.includes(` ${run} `))),
    };
  }

  function keywordsIn(list: string[]): Copy | null {
    const terms = [...new Set(list.map(spaced))].filter((term) => term.trim() !== "");
    if (terms.length < FEWEST_KEYWORDS) return null;
    const adding = editsAdding((passage) => terms.every((term) => passage.includes(term)));
    const stays = adding.length > 0 && terms.every((term) => whole.includes(term));
    return stays ? { kind: "keywords", text: list.join(", "), edits: adding } : null;
  }

  return (from) => {
    const others = textsInCheck([
      from.checks,
      from.context,
      from.replies,
      from.observedFailure,
      from.desiredBehavior,
    ]);
    const copies = [
      phraseIn(from.input, SHORTEST_INPUT),
      ...others.map((text) => phraseIn(text, WORDS_IN_A_ROW)),
      ...keywordListsOf(from).map(keywordsIn),
    ];
    return copies.find((copy) => copy !== null) ?? null;
  };
}
