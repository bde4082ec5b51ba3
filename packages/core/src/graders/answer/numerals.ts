import type { Span } from "../../cases/check";
import { END, followedBy, precededBy, words } from "./cues";
import { NUMBER_WORDS, SCALES, valueOfWords } from "./number-words";
import { type Plain, toPlain } from "./plain";
import { spanAt, spanOf } from "./spans";

/** An exact fraction, so that long numbers lose no digit. */
export type Ratio = readonly [top: bigint, bottom: bigint];

export type Numeral = Span & {
  /** What it can stand for: 25% is 0.25 or 25. A time, a date or a root has no value. */
  values: Ratio[];
  inWords: boolean;
};

const areEqual = ([a, b]: Ratio, [c, d]: Ratio): boolean => a * d === c * b;
export const shareValue = (first: readonly Ratio[], second: readonly Ratio[]): boolean =>
  first.some((a) => second.some((b) => areEqual(a, b)));

const shifted = ([top, bottom]: Ratio, power: number): Ratio =>
  power < 0 ? [top, bottom * 10n ** BigInt(-power)] : [top * 10n ** BigInt(power), bottom];

/** The value of text such as `-12.5`. */
export function ratioOf(decimal: string): Ratio {
  const [whole = "", part = ""] = decimal.split(".");
  return shifted([BigInt(whole + part), 1n], -part.length);
}

const MOST_DIGITS = 400;
const NUMERAL = new RegExp(
  [
    // A dash after a number or a word is a subtraction or a hyphen.
    String.raw`(?<sign>(?<![a-zà-ÿа-я\d)%])-|\b(?:minus|negative) (?<!\d minus ))?(?<currency>[$€£¥₹] ?)?(?<lateSign>(?<=[$€£¥₹])-)?`,
    String.raw`(?:(?:(?<whole>\d{1,9}) (?:and )?)?(?<top>\d{1,20}) ?/ ?(?<bottom>\d{1,20})(?![.,/]?\d)`,
    String.raw`|(?<digits>(?:[1-9]\d{0,2}(?:[ ']\d{3}(?!\d)){1,20}|\d+|(?<![a-z\d.])(?=\.\d))(?:[.,:/]\d+){0,40})`,
    String.raw`(?:(?:e| ?[×x*] ?10\^)(?<exponent>[-+]?\d{1,2})(?![a-z\d])|\^(?<power>\d{1,2})(?!\d))?`,
    `|(?<spelled>${NUMBER_WORDS}))`,
    `(?: ?(?<scale>${[...SCALES.keys()].sort((a, b) => b.length - a.length).join("|")})s?${END}(?!米|克|瓦|分)|(?<letter>[kmb])${END})?`,
    `(?<percent> ?(?:%|per ?cent${END}))?`,
  ].join(""),
  "g",
);

/** Reads `2.75`, `2,75`, `1 200` and `1.200,50`. A date, a version or a list has no value. */
function decimalOf(digits: string): Ratio | null {
  const grouped = /^[1-9]\d{0,2}(?:(?:\.\d{3}){2,}(?:,\d+)?|\.\d{3},\d+)$/.test(digits);
  const decimal = digits.replace(grouped ? /\./g : /[ ']|:00$/g, "").replace(",", ".");
  return digits.length <= MOST_DIGITS && /^\d*\.?\d+$/.test(decimal) ? ratioOf(decimal) : null;
}

type Parts = Partial<Record<string, string>>;

function sizeOf({
  whole = "0",
  top,
  bottom = "1",
  digits,
  exponent = "0",
  power = "1",
  spelled = "",
}: Parts): Ratio | null {
  if (top !== undefined) {
    return BigInt(bottom) === 0n ? null : [BigInt(whole) * BigInt(bottom) + BigInt(top), BigInt(bottom)];
  }
  const base = digits === undefined ? ([BigInt(valueOfWords(spelled)), 1n] as const) : decimalOf(digits);
  return base && shifted([base[0] ** BigInt(power), base[1] ** BigInt(power)], Number(exponent));
}

/** `3k` is thousands. `3m` is metres, unless it is money or has a capital. */
function scaleOf({ scale, letter, currency }: Parts, written: string): number {
  if (scale !== undefined) return SCALES.get(scale) ?? 0;
  if (letter === "k") return 3;
  if (letter === undefined || (currency === undefined && written.endsWith(letter))) return 0;
  return letter === "m" ? 6 : 9;
}

const isInName = precededBy("[a-z_]|[a-z]{2}-");
const isInFormula = precededBy(String.raw`[√^]\(?-?|(?<!\d ?)± ?|sqrt\(|[a-zπ)]/\(?`);
const formulaGoesOn = followedBy(
  ` ?[π√^]|/[π√(]|[ -]${words("thirds?|quarters?|fifths?|halves|half|and a half")}`,
);

/** In a box, "2x" is algebra and "5!" a factorial. In a sentence they mean "twice" and "five!". */
const goesOnInBox = followedBy("[abcinrxyz](?![a-z])|!");

/** The numbers in a text, in order. One that is part of a name, as in "H2O", is not among them. */
export function numeralsOf({ text, lower, boxes }: Plain): Numeral[] {
  const numerals: Numeral[] = [];
  for (const match of lower.matchAll(NUMERAL)) {
    const { start, end } = spanOf(match);
    const parts: Parts = match.groups ?? {};
    if (parts.currency === undefined && isInName(lower, start)) continue;
    const isAlgebra = goesOnInBox(lower, end) && spanAt(boxes, end) !== undefined;
    const size = isAlgebra || isInFormula(lower, start) || formulaGoesOn(lower, end) ? null : sizeOf(parts);
    const values: Ratio[] = [];
    if (size) {
      const sign = (parts.sign ?? parts.lateSign) ? -1n : 1n;
      const value = shifted([sign * size[0], size[1]], scaleOf(parts, text.slice(start, end)));
      values.push(...(parts.percent ? [shifted(value, -2), value] : [value]));
    }
    numerals.push({ start, end, values, inWords: parts.spelled !== undefined });
  }
  return numerals;
}

/** The value of a text that is a single number, such as "3/4" or "25%". The list is empty for any other text. */
export function sizeOfText(text: string): Ratio[] {
  if (text.length > MOST_DIGITS) return [];
  const plain = toPlain(text);
  const [numeral] = numeralsOf(plain);
  return numeral?.start === 0 && numeral.end === plain.text.length ? numeral.values.slice(0, 1) : [];
}
