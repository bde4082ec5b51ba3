import type { Span } from "../../cases/check";
import { recentValues } from "../../recent";
import { CLOSERS, END, followedBy, LINE_START, OPENERS, precededBy, SENTENCE_START, words } from "./cues";
import { type Plain, toPlain } from "./plain";

/** A place where a reply has a name as whole words. It is `loose` when it is spelled another way there. */
export type Found = Span & { loose: boolean };

// These scripts put no spaces between words.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])`;
const KATAKANA = "[ァ-ヺー]";

/** Whether a position is in the middle of a word or a number. */
const isInsideWord = followedBy(
  [
    // Korean writes its particles straight after a word, and Arabic and Hebrew write some before it.
    String.raw`(?<=${LETTER})(?<!(?<!\p{L})(?:[وفبلك]|[وفبك]?ال|[והבלמשכ]))(?=_?${LETTER})(?!\p{sc=Hangul})`,
    `(?<=${LETTER}_)${LETTER}`,
    `(?<=${KATAKANA})${KATAKANA}`,
    String.raw`(?<=\d)(?:[.,/:^]\d| ?(?:hundred|thousand|[mb]illion|trillion)\b|[万亿億])`,
    String.raw`(?<=\d[.,/:^]|(?<![\p{L}\p{N}.])[.\-])\d`,
    String.raw`(?<=[a-z])(?:'t\b|\+\+|#(?!\w))|(?<=\d ?[a-z]{1,2})/[hs]\b`,
  ].join("|"),
  "u",
);
const continuesKorean = followedBy("(?<=[가-힣])[가-힣]");
const hyphenBefore = followedBy(`(?<=${LETTER}-)(?<!\\bnon-)${LETTER}`, "u");
const hyphenAfter = followedBy(
  `(?<=${LETTER})-(?!(?:related|based|specific|type|style|oriented|focused)${END})${LETTER}`,
  "u",
);

const startsSentence = precededBy(`(?:${SENTENCE_START}|: ?)${OPENERS}`);
const startsAnswer = precededBy(
  String.raw`(?:${SENTENCE_START}|[:=>] ?|#### |${words("is|option|choice")} |[是为])\s?${OPENERS}`,
);
const endsAnswer = followedBy(String.raw`${CLOSERS}(?:[.!,]?(?:$|\n)|[.,] |。|\s?[<}])`);

/** A word follows that would not follow an answer, as in "no idea" and "A good question". */
const leadsIntoPhrase = followedBy(
  ` (?!${words("is|was|or|and|but|nor|because|since|as|seems?|fits|would be|it|it's|this|that|the|i|he|she|they|there|you|we|category|label|here")})[a-zà-ÿ0-9]`,
);
const isPronoun = followedBy(`'| (?!${words("is|or|and|because")})[a-z]`);
const isTitled = followedBy(String.raw` [A-Z][a-z]{1,20}(?:$|[\n.])`);
const isInName = precededBy(String.raw`${words("vitamin|plan|hepatitis")} |° ?|(?<![a-z])[a-z]\.|[a-z]['&]`);
const isAbbreviated = followedBy(String.raw`\.[a-z]\.|&[a-z]`);
const isBracketedLetter = followedBy(String.raw`(?<=(?<![a-z\d])\(|${LINE_START})[a-z]\)|(?<=^)[a-z]\. `);

/** Words that most sentences have. With capitals, as the state code "OR" or the month "May", they are names. */
const EVERYDAY =
  /^(?:[a-z]{1,2}|all|and|any|are|but|can|did|for|had|has|her|him|his|how|its|may|not|now|one|our|out|see|she|the|was|who|why|will|you)$/;

/** Whether a short name is meant here, and not the ordinary word that is spelled like it. */
function isMeant(plain: Plain, span: Span, name: string): boolean {
  const { text, lower } = plain;
  const { start, end } = span;
  const word = lower.slice(start, end);
  const isMarked = (): boolean =>
    [...plain.boxes.slice(-1), ...plain.bold.slice(-1)].some(
      (mark) => mark.start === start && mark.end === end,
    );
  if (/^(?:no|none|other)$/.test(word))
    return !leadsIntoPhrase(lower, end) || /^no \d/.test(lower.slice(start, end + 2)) || isMarked();
  if (!EVERYDAY.test(word) || (name === word && word.length > 1)) return true;
  if (isMarked()) return true;
  const isLetter = word.length === 1;
  if (isLetter && (isInName(lower, start) || isAbbreviated(lower, end))) return false;
  if (text.slice(start, end) !== (isLetter ? name.toUpperCase() : name)) {
    if (isLetter && name === word && !/[ai]/.test(word)) return true;
    const standsAlone = startsAnswer(lower, start) && endsAnswer(lower, end);
    const isInterjection = !isLetter && text[end] === "," && startsSentence(lower, start);
    return (standsAlone && !isInterjection) || isBracketedLetter(lower, start);
  }
  if (word === "i") return !isPronoun(lower, end);
  const mayBeOrdinary = word === "a" || (!isLetter && name !== name.toUpperCase());
  return !(
    mayBeOrdinary &&
    startsSentence(lower, start) &&
    leadsIntoPhrase(lower, end) &&
    !isTitled(text, end)
  );
}

const spaced = (text: string): string => text.replace(/[_\n]|(?<=[^\s\d])-(?=\S)|(?<=\d)-(?=[a-z])/g, " ");

type Name = { text: string; lower: string; ending: string; spellings: string[]; bare: string | null };
const names = recentValues<Name>(2048);

function nameOf(written: string): Name {
  return names(written, () => {
    const plain = toPlain(written);
    const ending = /(?<=[\p{L}\p{N})])[.!?。]$/u.exec(plain.text)?.[0] ?? "";
    const text = plain.text.slice(0, plain.text.length - ending.length);
    const lower = plain.lower.slice(0, text.length);
    const usual = spaced(lower);
    const spellings = new Set([
      usual,
      usual.replace(/(?<=\d) (?=[a-z°%])/g, ""),
      usual.replace(/(?<=(?<![a-z])\d{1,9})(?=[a-z°%])/g, " "),
      usual.replace(/(?<=\d) ?%/g, " percent"),
    ]);
    spellings.delete("");
    const bare = /^(?:the|an?) (?=\p{L}{2})(.+)$/u.exec(usual)?.[1] ?? null;
    return { text, lower, ending, spellings: [...spellings], bare };
  });
}

/** A key that is equal for names that the graders treat as the same. */
export const nameKey = (name: string): string => nameOf(name).lower;

const searched = new WeakMap<Plain, string>();

/**
 * Finds a name in a reply, as whole words. A space, a hyphen and an underscore match each other. An answer does not
 * match part of a hyphenated word such as "Guinea-Bissau", but a term that the reply only has to use does.
 */
export function findName(plain: Plain, written: string, as: "answer" | "term"): Found[] {
  const { lower } = plain;
  const haystack = searched.get(plain) ?? spaced(lower);
  searched.set(plain, haystack);
  const name = nameOf(written);
  const found: Found[] = [];
  const search = (needle: string, fits: (span: Span) => boolean): void => {
    for (let start = haystack.indexOf(needle); start !== -1; start = haystack.indexOf(needle, start + 1)) {
      const end = start + needle.length;
      if (isInsideWord(lower, start) || continuesKorean(lower, start) || isInsideWord(lower, end)) continue;
      if (as === "answer" && (hyphenBefore(lower, start) || hyphenAfter(lower, end))) continue;
      if (!fits({ start, end })) continue;
      const ending = name.ending === "?" && lower[end] === "?" ? 1 : 0;
      found.push({ start, end: end + ending, loose: !lower.startsWith(name.lower, start) });
    }
  };
  const needsCare = as === "answer" || (name.text !== name.lower && name.lower !== "no");
  for (const needle of name.spellings) {
    search(needle, (span) => {
      if (!needsCare) return true;
      return as === "term" && plain.text.startsWith(name.text, span.start)
        ? true
        : isMeant(plain, span, name.text);
    });
  }
  // The reply "Hatch." matches the expected answer "the hatch".
  if (as === "answer" && name.bare !== null && found.length === 0) {
    search(name.bare, ({ start, end }) => startsAnswer(lower, start) && endsAnswer(lower, end));
  }
  return found.sort((a, b) => a.start - b.start);
}
