/** Control characters other than tabs and line ends, and the marks that reorder or hide text. */
const HIDDEN =
  /(?![\t\n]|\r\n)[\p{Cc}\u061C\u200B\u200E\u200F\u202A-\u202E\u2028\u2029\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code starts with ESC.
const COLOUR = /\x1b\[[\d;]*m/g;

function codeOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`;
}

/** An agent's text, with its code in place of each character that would not be seen, or would change how the rest reads. */
export const visible = (text: string): string => text.replace(HIDDEN, codeOf);

/** The same for a program's output, which reads best without its colour codes. */
export const visibleOutput = (text: string): string => visible(text.replace(COLOUR, ""));
