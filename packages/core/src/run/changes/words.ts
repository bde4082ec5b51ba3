/** Chinese and Japanese have no spaces, so each character counts as a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+`, "gu");

/** A text's words in lower case, without its punctuation and markup. */
export function wordsOf(text: string): string[] {
  return text.normalize("NFC").toLowerCase().replace(/['’]/g, "").match(WORD) ?? [];
}

/** A text's words with a space on each side, so that `includes` finds whole words only. */
export function spaced(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}
