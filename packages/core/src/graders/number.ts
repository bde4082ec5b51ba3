import type { Grade, NumberCheck } from "./check";

// In thousands, or in India's lakhs and crores.
const GROUPED = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d){1,8},\d{3})(?!\d)`;
const DIGITS = String.raw`(?:(?:${GROUPED}|\d+)(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)`;
// A dash after a number or a word is a subtraction or a hyphen. Scripts without letter case leave no space before a sign.
const NUMBER = String.raw`(?:(?<![\p{LC}\p{N})])[-−–]\p{Sc}?)?${DIGITS}`;
const ANY_NUMBER = new RegExp(String.raw`${NUMBER}(?:[eE][-+]?\d{1,2}(?![\p{LC}\p{N}]))?`, "gu");
const WHOLE_VALUE = new RegExp(String.raw`(?:^|####[ \t]*)(${NUMBER})$`, "u");

/** One spelling for each number: `1,200.50` and `1.2005e3` become `1200.5`. */
function canonical(written: string): string {
  const [mantissa = "", exponent = "0"] = written.split(/e/i);
  const [before = "", after = ""] = mantissa.replace(/[^\d.]/g, "").split(".");
  const zeros = "0".repeat(Math.abs(Number(exponent)));
  const digits = zeros + before + after + zeros;
  const point = zeros.length + before.length + Number(exponent);
  let end = digits.length;
  while (end > point && digits[end - 1] === "0") end -= 1;
  const size =
    (digits.slice(0, point).replace(/^0+/, "") || "0") + (end > point ? `.${digits.slice(point, end)}` : "");
  return /^[-−–]/.test(written) && size !== "0" ? `-${size}` : size;
}

const narrowDigits = (text: string): string => text.replace(/[０-９．－]/g, (char) => char.normalize("NFKC"));

/** The number that an expected value stands for, when it is one or ends in `#### N`. */
export function expectedNumber(value: string): string | null {
  const written = WHOLE_VALUE.exec(narrowDigits(value).trim())?.[1];
  // A leading zero marks a code, such as 0071, which 71 does not answer.
  return written === undefined || /^0\d/.test(written) ? null : canonical(written);
}

/** Rewrites what can mean only one thing: full-width digits, LaTeX's and typesetters' thousands, and `0,5`. */
function plain(answer: string): string {
  return narrowDigits(answer)
    .replace(/(?<=\d)(?:\{,\}|,\\!|\\,|[\u00a0\u2009\u202f])(?=\d{3}(?!\d))/g, ",")
    .replace(/(?<![\d,.])0,(?=\d+(?![\d,]))/g, "0.");
}

/** `1 200` and `2,75` are two numbers each in English, and one in much of Europe. */
function continental(text: string): string {
  return text.replace(/(?<=\d) (?=\d{3}(?!\d))/g, "").replace(/(?<=\d),(?!\d{3}(?!\d))(?=\d)/g, ".");
}

export function gradeNumber({ oneOf }: NumberCheck, answer: string): Grade {
  const text = plain(answer);
  const readings = [text, continental(text)].flatMap((each) => each.match(ANY_NUMBER)?.at(-1) ?? []);
  if (readings.some((last) => oneOf.includes(canonical(last)))) return { score: 1, feedback: "" };
  const [last] = readings;
  const found = last === undefined ? "The answer has no number." : `The answer's last number is ${last}.`;
  return { score: 0, feedback: `Expected ${oneOf.join(" or ")}. ${found}` };
}
