/**
 * Tests of the text just before or after a position. They never search, and every repetition in their patterns is
 * bounded, so each takes the same short time in a reply of any length.
 */
export type Cue = (text: string, place: number) => boolean;

export function followedBy(source: string, flags = ""): Cue {
  let pattern: RegExp | undefined;
  return (text, place) => {
    pattern ??= new RegExp(source, `y${flags}`);
    pattern.lastIndex = place;
    return pattern.test(text);
  };
}

export const precededBy = (source: string, flags = ""): Cue => followedBy(`(?<=${source})`, flags);

/** Like `\b`, for lowercase letters of the Latin and Cyrillic alphabets. */
export const START = "(?<![a-zà-ÿа-я])";
export const END = "(?![a-zà-ÿа-я])";

/** A pattern for any one of these whole words, which are separated by `|`. */
export const words = (list: string): string => `${START}(?:${list})${END}`;

/** The quotes and brackets that may stand around an answer. */
export const OPENERS = String.raw`["'(\[«「『*]{0,3}`;
export const CLOSERS = String.raw`["')\]»」』*]{0,3}`;

/** The start of a line, with any mark of a heading, a quotation or a list. */
export const LINE_START = String.raw`(?:^|\n)(?:(?:#{1,6}|[-*+•>✅👉→]{1,2}|\d{1,2}[.)]) ){0,2}`;
export const SENTENCE_START = `(?:${LINE_START}|[.!?] |。)`;

/** Words that lead to a conclusion. */
export const THEREFORE = `(?:${words("so|therefore|thus|hence|overall|in total|altogether|ultimately|finally|in conclusion|also ist|donc|por lo tanto|portanto|quindi")}|所以|因此|したがって)`;
