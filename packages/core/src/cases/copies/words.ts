// Reads texts as words. Keys that the server stores are made from these words, so a change here needs a migration.

import { stemmer } from "stemmer";

import { withoutAccents } from "../terms";
import { COURTESIES, LIGHT_VERBS, NEGATIONS, NUMBERED_THINGS, PLAIN_WORDS, VALUE_WORDS } from "./plain-words";
import { hashNumber } from "./sums";

/** A word, with its statistics in one dataset. Each word is a single object, so words are compared by identity. */
export type Word = {
  text: string;
  hash: number;
  /** A `value` is a number, a code, a calculation or a symbol. Texts with different values ask different things. */
  kind: "plain" | "negation" | "value" | "word";
  /** How many of the dataset's wordings have it. */
  count: number;
  /** Rises when the word is capitalized inside a sentence, and falls when it is not. Above 0, the word is a name. */
  capitals: number;
  /** Whether it is a number or a code that names one thing, such as an order. */
  identifies: boolean;
  /** For a negated word, the same word without the negation. */
  denies: Word | undefined;
  /** The last text that it was seen in. */
  seenIn: number;
};

const NUMBER = String.raw`\d+(?:[.,:]\d+)*`;
const BY_CHARACTER = String.raw`\p{sc=Han}\p{sc=Hiragana}`;
const KATAKANA = String.raw`\p{sc=Katakana}ー`;
const BY_DICTIONARY = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?:[a-zA-Z\d]|(?![${BY_CHARACTER}${KATAKANA}${BY_DICTIONARY}])[\p{L}\p{N}\p{M}])`;
const TOKEN = new RegExp(
  [
    // A calculation is one word, so that the order of its numbers counts.
    String.raw`(?:(?<![\p{L}\p{N}])-)?${NUMBER}(?:[ )]{0,4}[-+*/^×÷−=<>%]{1,2}[ (]{0,4}-?${NUMBER})*(?![a-zA-Z\d])`,
    `${LETTER}+(?:'[a-zA-Z]+)?`,
    `ない|ません|なかった|[${BY_CHARACTER}]|[${KATAKANA}]+|[${BY_DICTIONARY}]{1,500}`,
    String.raw`\*\*|!=|(?<=\b[a-zA-Z] )-(?= [a-zA-Z\d]\b)|[\p{Sm}\p{Sc}\p{So}*/%^&.!?。\n()]`,
  ].join("|"),
  "gu",
);
const NEEDS_DICTIONARY = new RegExp(`^[${BY_DICTIONARY}]`, "u");
const OPERATOR = /^(?:[\p{Sm}*/%^-]|!=)$/u;
const DIGITS = /^\d+$/;
const SENTENCE_END = /^[.!?。\n]$/;
/** Japanese puts its negation after the verb. */
const NEGATION_AFTER = /^(?:ない|ません|なかった)$/;
/** The "no." of "order no. 1073" negates nothing. */
const NUMBER_SIGN = /(?<=\p{L} )n[or](?:\. ?| (?=#?\d{3}))(?=#?\d)/giu;
const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** How a token is classified, by its exact spelling. Most tokens occur many times, so each is classified only once. */
type Token = {
  role: "word" | "end" | "bracket" | "operator" | "light" | "negates-last";
  words: Word[];
  /** 1 for "Paris", -1 for "paris", and 0 for "PARIS" or a script with no capitals. */
  capital: number;
};

export type Reading = {
  /** Every word in order, the plain ones too. */
  words: Word[];
  /** The words of the sentences that end in a question mark. */
  asked: Word[];
};

function kindOf(bare: string): Word["kind"] {
  if (NEGATIONS.has(bare)) return "negation";
  if (PLAIN_WORDS.has(bare)) return "plain";
  return VALUE_WORDS.has(bare) || /[\p{N}\p{Sc}]/u.test(bare) || OPERATOR.test(bare) ? "value" : "word";
}

const AMOUNT_OR_YEAR = /^(?:\d{3}|(?:19|20)\d\d|\d{1,2}0+)$/;

/** Whether it has three digits or more, with nothing but letters and hyphens among them. */
export function isLongCode(text: string): boolean {
  return /^[\p{L}\d-]+$/u.test(text) && /^(?:\D*\d){3}/.test(text);
}

/** The words of one dataset. */
export class Vocabulary {
  readonly #words = new Map<string, Word>();
  readonly #tokens = new Map<string, Token>();

  word(text: string, kind: Word["kind"], denies?: Word): Word {
    const name = kind === "word" || kind === "value" ? text : ` ${text}`;
    let word = this.#words.get(name);
    if (!word) {
      const identifies = kind === "value" && isLongCode(text) && !AMOUNT_OR_YEAR.test(text);
      word = { text, hash: hashNumber(text), kind, count: 0, capitals: 0, identifies, denies, seenIn: -1 };
      this.#words.set(name, word);
    }
    return word;
  }

  #wordFor(written: string): Word {
    const lower = written.toLowerCase();
    if (lower.endsWith("n't")) return this.word("not", "negation");
    const bare = withoutAccents(lower.replace(/'(?:s|m|d|ve|re|ll)$|^(?:[cdjlmnst]|qu)'| /g, ""));
    const kind = kindOf(bare);
    return this.word(kind === "word" && /^[a-z]+$/.test(bare) ? stemmer(bare) : bare, kind);
  }

  #tokenFor(written: string): Token {
    if (DIGITS.test(written)) return { role: "word", words: [this.word(written, "value")], capital: 0 };
    if (SENTENCE_END.test(written)) return { role: "end", words: [], capital: 0 };
    if (written === "(" || written === ")") return { role: "bracket", words: [], capital: 0 };
    if (written === "**") return { role: "word", words: [], capital: 0 };
    if (NEGATION_AFTER.test(written)) return { role: "negates-last", words: [], capital: 0 };
    const pieces = NEEDS_DICTIONARY.test(written)
      ? Array.from(segmenter.segment(written), ({ segment }) => segment)
      : [written];
    const role = OPERATOR.test(written)
      ? "operator"
      : LIGHT_VERBS.has(written.toLowerCase())
        ? "light"
        : "word";
    const capital = /^\p{Lu}\p{Ll}/u.test(written) ? 1 : /^\p{Ll}/u.test(written) ? -1 : 0;
    return { role, words: pieces.map((piece) => this.#wordFor(piece)), capital };
  }

  #token(written: string): Token {
    let token = this.#tokens.get(written);
    if (!token) {
      token = this.#tokenFor(written);
      this.#tokens.set(written, token);
    }
    return token;
  }

  read(text: string): Reading {
    const tidy = text
      .normalize("NFKC")
      .replace(/[‘’ʼ]/g, "'")
      .replace(COURTESIES, " ")
      .replace(NUMBER_SIGN, " ");
    const reading: Reading = { words: [], asked: [] };
    const { words, asked } = reading;
    let sentenceStart = 0;
    let negated = false;
    let formula = "";
    const endNegation = (): void => {
      if (negated) words.push(this.word("not", "value"));
      negated = false;
    };
    for (const written of tidy.match(TOKEN) ?? []) {
      const { role, words: own, capital } = this.#token(written);
      if (role === "end" || role === "negates-last") {
        negated ||= role === "negates-last";
        endNegation();
        if (written === "?") for (const word of words.slice(sentenceStart)) asked.push(word);
        if (role === "end") sentenceStart = words.length;
      } else if (role === "bracket" || role === "operator") formula += written;
      for (const word of own) {
        // A capital counts double, so that a name stays a name even if a few wordings write it in lower case.
        if (words.length > sentenceStart) word.capitals += capital > 0 ? 2 : capital;
        if (word.kind === "value" && NUMBERED_THINGS.has(words.at(-1)?.text ?? ""))
          word.identifies ||= isLongCode(word.text);
        if (word.kind === "negation") negated = true;
        else if (!negated || word.kind === "plain" || role === "light") words.push(word);
        else {
          words.push(this.word(`not ${word.text}`, word.kind, word));
          negated = false;
        }
      }
    }
    endNegation();
    // Where the brackets stand among the operators tells "(a + b) * c" from "a + b * c".
    if (formula.length > 1 && /[^()]/.test(formula)) words.push(this.word(formula, "value"));
    return reading;
  }
}

export function isName(word: Word): boolean {
  return word.kind === "word" && word.capitals > 0;
}
