import type { Span } from "../../cases/check";
import { straighten } from "../../fold";
import { withoutPairedMarks } from "./markup";
import { applyRule, type Rewritten, type Rule } from "./rewrite";

/** A text in the normalized form in which replies and expected values are compared. */
export type Plain = {
  text: string;
  /** The same text in lower case, with every character at the same position. */
  lower: string;
  bold: Span[];
  /** The spans that were inside LaTeX's `\boxed{…}`. */
  boxes: Span[];
  /** Where a part of the plain text was in the original. */
  back(span: Span): Span;
};

/** The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const SAME_AS: Record<string, string> = { ß: "ss", İ: "I", ς: "σ", "⁄": "/", "٫": ".", "٬": ",", "٪": "%" };

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code <= first + 9);
  if (zero !== undefined) return String(code - zero);
  return straighten(character.normalize("NFKC"))
    .replace(/[ßİς⁄٫٬٪]/g, (letter) => SAME_AS[letter] ?? letter)
    .replace(/[‐‑‒–−]/g, "-")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

const SYMBOLS: Record<string, string> = {
  times: "×",
  cdot: "×",
  div: "÷",
  pi: "π",
  sqrt: "√",
  approx: "≈",
  neq: "≠",
  pm: "±",
  quad: " ",
};
const ENTITIES: Record<string, string> = { amp: "&", nbsp: " ", quot: '"', "#39": "'", lt: "<", gt: ">" };
const operand = (part = ""): string => (/^-?(?:√?[\w.]+|π)$/.test(part) ? part : `(${part})`);
const numerator = (part = ""): string => (/^-?[\w.√π]+$/.test(part) ? part : operand(part));

const BEFORE_PAIRS: readonly Rule[] = [
  [/\\u([\da-fA-F]{4})/g, ([, code = ""]) => String.fromCharCode(Number.parseInt(code, 16))],
  // Thousands separators from typeset text and from LaTeX.
  [/(?<=\d)(?:\{,\}|,\\!|\\,|[\u00a0\u2009\u202f])(?=\d{3}(?!\d))/g, ","],
  // Normalization would turn 10² into 102, 1½ into 11/2, and a Chinese comma into one inside a number.
  [/(?<=\d)[⁻⁰¹²³⁴-⁹]+/g, ([power]) => `^${plainCharacter(power)}`],
  [/(?<=\d)[¼-¾⅐-⅞，]/g, ([mark]) => (mark === "，" ? ", " : ` ${plainCharacter(mark)}`)],
  [
    /[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|\P{M}[\p{M}\uff9e\uff9f]{1,8}|\P{ASCII}/gu,
    ([character]) => plainCharacter(character),
  ],
  [/<\/?(?:b|strong)>/g, "**"],
  [/<\/?(?:i|em|u|code)>|\\[()[\]!]|\\(?:left|right|displaystyle)\b/g, ""],
  [/<br ?\/?>/g, "\n"],
  [/&(amp|nbsp|quot|#39|lt|gt);/g, ([, name = ""]) => ENTITIES[name] ?? ""],
  [/\[([^[\]\n]{1,200})\](?=\((?:https?:|[/#]))/g, ([, words]) => `${words} `],
  // A subscript, as in a chemical formula.
  [/(?<=[}A-Z])_\{(\d{1,2})\}|(?<=\}|\$[A-Z][a-z]?)_(\d)/g, ([, digits, digit]) => digits ?? digit ?? ""],
  [/\^\{?\\circ\}?/g, "°"],
  [/\\(times|cdot|div|pi|sqrt|approx|neq|pm|quad)(?![a-z])/g, ([, name = ""]) => SYMBOLS[name] ?? ""],
  [/([√^])\{([^{}]{1,20})\}/g, ([, sign, part]) => sign + operand(part)],
  [
    /(?<=(\d?))\\[dtc]?frac(?:\{([^{}]{1,40})\}|(\d)) ?(?:\{([^{}]{1,40})\}|(\d))/g,
    ([, whole, top, topDigit, bottom, bottomDigit]) =>
      `${whole ? " " : ""}${numerator(top ?? topDigit)}/${operand(bottom ?? bottomDigit)}`,
  ],
];

const AFTER_PAIRS: readonly Rule[] = [
  [/\\([_*$%#&.-])/g, ([, mark = ""]) => mark],
  [/\\[,;: ]|\$\$/g, " "],
  // A line break inside a JSON string.
  [/(?<=^\s{0,9}(?:```\w{0,9}\s{1,9})?[{[][\s\S]{0,400})\\n/g, " "],
  [/\s+/g, ([blank]) => (blank.includes("\n") ? "\n" : " ")],
  [/^\s|\s$/g, ""],
  [/(?<=[a-zA-Z])\^(?=\d)/g, ""],
  [/(?<=\d)(?: - | ?— ?)(?=\d)/g, "-"],
  // Thousands, or India's lakhs and crores.
  [
    /(?<![\d.]|\d,)(?:[1-9]\d{0,2}(?:,\d{3}){1,20}|[1-9]\d?(?:,\d\d){1,8},\d{3})(?!,?\d)/g,
    ([grouped]) => grouped.replaceAll(",", ""),
  ],
  [/(?<=(?<![\d.])\d{1,20})\.00?(?!\.?\d)/g, ""],
];

/**
 * Normalizes Unicode and whitespace, and removes Markdown and LaTeX. Line breaks are kept, and blank lines are dropped.
 */
export function toPlain(original: string): Plain {
  const steps: Rewritten[] = [];
  let text = original;
  const take = (step: Rewritten): void => {
    if (step.text !== text) steps.push(step);
    text = step.text;
  };
  for (const rule of BEFORE_PAIRS) take(applyRule(text, rule));
  const firstMoving = steps.length;
  const { rewritten, bold, boxes } = withoutPairedMarks(text);
  take(rewritten);
  for (const rule of AFTER_PAIRS) take(applyRule(text, rule));

  const moving = steps.slice(firstMoving);
  const moved = (spans: Span[]): Span[] =>
    spans
      .map((span) => moving.reduce((at, step) => step.forward(at), span))
      .filter(({ start, end }) => start < end);
  return {
    text,
    lower: text.toLowerCase().replaceAll("ς", "σ"),
    bold: moved(bold),
    boxes: moved(boxes),
    back: (span) => steps.reduceRight((at, step) => step.back(at), span),
  };
}
