import { stemmer } from "stemmer";

import { STOP_WORDS } from "./stop-words";

/** A word as it was written, in lowercase, and the term that it shares with its other forms. */
export type Word = { text: string; term: string };

const RUN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// The segmenter's time grows with the square of its input.
const PIECE = /.{1,500}/gu;
const JAPANESE_PARTICLE = /^\p{sc=Hiragana}{1,2}$/u;
const segmenter = new Intl.Segmenter("en", { granularity: "word" });

function split(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  const pieces = run.match(PIECE) ?? [];
  return pieces.flatMap((piece) => Array.from(segmenter.segment(piece), ({ segment }) => segment));
}

/** Drops the rest of "I'm" and "card's", the French article of "l'été", and all of "didn't". */
function withoutClitics(word: string): string {
  if (/n['’]t$/.test(word)) return "";
  return word.replace(/['’](?:s|m|d|ve|re|ll)$/, "").replace(/^(?:[cdjlmnst]|qu)['’]/, "");
}

/** In other scripts a mark makes another letter, as in か and が. */
export function withoutAccents(word: string): string {
  return word
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "")
    .normalize("NFC");
}

/** The words of a text that carry meaning, in any script. */
export function wordsOf(text: string): Word[] {
  const runs = text.normalize("NFKC").toLowerCase().match(RUN) ?? [];
  return runs.flatMap(split).flatMap((written) => {
    const word = withoutClitics(written);
    const ascii = /^[a-z0-9]*$/.test(word);
    const bare = ascii ? word : withoutAccents(word);
    if (bare === "" || STOP_WORDS.has(bare) || JAPANESE_PARTICLE.test(bare)) return [];
    return [{ text: word, term: /^[a-z]+$/.test(bare) ? stemmer(bare) : bare }];
  });
}

export function termsOf(text: string): string[] {
  return wordsOf(text).map(({ term }) => term);
}
