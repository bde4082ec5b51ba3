import type { Grade, NumberCheck } from "../cases/check";
import { chooseNumber } from "./answer/choose-number";
import { ratioOf, shareValue } from "./answer/numerals";
import { readAnswer } from "./answer/reading";
import { textOf } from "./answer/spans";
import { gradeChosen } from "./chosen";

// In thousands, or in India's lakhs and crores.
const GROUPED = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d){1,8},\d{3})(?!\d)`;
const DIGITS = String.raw`(?:(?:${GROUPED}|\d+)(?:\.\d+)?|\.\d+)`;
const NUMBER = String.raw`(?:[-−–]\p{Sc}?)?${DIGITS}`;
const WHOLE_VALUE = new RegExp(String.raw`(?:^|####[ \t]*)(${NUMBER})$`, "u");

/** One spelling for each number: `1,200.50` becomes `1200.5`. */
function canonical(written: string): string {
  const [before = "", after = ""] = written.replace(/[^\d.]/g, "").split(".");
  const fraction = after.replace(/(?<!0)0+$/, "");
  const size = (before.replace(/^0+/, "") || "0") + (fraction ? `.${fraction}` : "");
  return /^[-−–]/.test(written) && size !== "0" ? `-${size}` : size;
}

const narrowDigits = (text: string): string => text.replace(/[０-９．－]/g, (char) => char.normalize("NFKC"));

/** The number that an expected value stands for, when it is one or ends in `#### N`. */
export function expectedNumber(value: string): string | null {
  const written = WHOLE_VALUE.exec(narrowDigits(value).trim())?.[1];
  // A leading zero marks a code, such as 0071, which 71 does not answer.
  return written === undefined || /^0\d/.test(written) ? null : canonical(written);
}

export function gradeNumber({ oneOf }: NumberCheck, answer: string, question: string): Grade {
  const reading = readAnswer(answer);
  return gradeChosen(chooseNumber(reading, question), {
    expected: oneOf,
    noun: "number",
    isRight: ({ values }) => shareValue(values, oneOf.map(ratioOf)),
    show: (numeral) => textOf(reading.text, numeral),
    locate: reading.back,
  });
}
