import type { Documents } from "../../skill/documents";
import { isProse } from "../../skill/files";
import { wordsOf } from "./words";

/** A sentence that loses one of these no longer says what it did, however much else it keeps. */
const BINDING = new Set(
  "never not no dont cannot cant mustnt without must always only before unless except avoid".split(" "),
);
/** A new sentence that keeps less of an old one's words is not a rewording of it. */
const SHARE_KEPT = 0.6;
/** Past this many pairs of old and new sentences, the text has been rewritten, and none is matched up. */
const MOST_PAIRS = 1_000_000;

type Sentence = { text: string; words: string[] };

/** A paragraph's lines are joined first, so that wrapping it anew removes nothing. */
function sentencesOf(text: string): Map<string, Sentence> {
  const blocks = text.split(/\n\s*\n|\n(?=[ \t]*(?:[-*+#|>]|\d+[.)]))|(?<=^#.*)\n/m);
  const sentences = blocks
    .filter((block) => !block.trimStart().startsWith("#"))
    .flatMap((block) => block.replace(/^\s*(?:[-*+>]|\d+[.)])\s+/, "").split(/(?<=[.!?])\s+|(?<=[。！？])/))
    .map((sentence) => ({ text: sentence.replace(/\s+/g, " ").trim(), words: wordsOf(sentence) }));
  return new Map(sentences.filter(({ words }) => words.length > 0).map((one) => [one.words.join(" "), one]));
}

function rewords(words: ReadonlySet<string>, old: readonly string[]): boolean {
  const lost = old.filter((word) => !words.has(word));
  return lost.length <= (1 - SHARE_KEPT) * old.length && !lost.some((word) => BINDING.has(word));
}

/** The sentences that are gone, or have lost a word such as "never". One that moved or was reworded is not. */
export function removedRules(before: string, after: string): string[] {
  const [old, present] = [sentencesOf(before), sentencesOf(after)];
  const gone = [...old].filter(([key]) => !present.has(key)).map(([, sentence]) => sentence);
  const added = [...present].filter(([key]) => !old.has(key)).map(([, { words }]) => new Set(words));
  const successors = gone.length * added.length > MOST_PAIRS ? [] : added;
  return gone
    .filter(({ words }) => !successors.some((other) => rewords(other, words)))
    .map(({ text }) => text);
}

/** The part of the documents that holds rules. A description only says when the skill is wanted, and code has no sentences. */
export function instructionsOf({ skill, guidance, files = {} }: Documents): string {
  const prose = Object.entries(files).flatMap(([path, text]) => (isProse(path) ? [text] : []));
  return [skill, guidance ?? "", ...prose].join("\n\n");
}
