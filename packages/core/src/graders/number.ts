import type { Grade, NumberCheck } from "./check";

const DIGITS = String.raw`(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)`;
// A dash after a word or a number is a hyphen or a subtraction, not a sign.
const NUMBER = String.raw`(?:(?<![\p{L}\p{N})])[-−]\p{Sc}?)?${DIGITS}`;
const ANY_NUMBER = new RegExp(NUMBER, "gu");
const WHOLE_VALUE = new RegExp(String.raw`(?:^|####[ \t]*)(${NUMBER})$`, "u");

/** One spelling for each number: `1,200.50` becomes `1200.5`. */
function canonical(written: string): string {
  const [whole = "", fraction = ""] = written.replace(/[^\d.]/g, "").split(".");
  let end = fraction.length;
  while (fraction[end - 1] === "0") end -= 1;
  const size = (whole.replace(/^0+/, "") || "0") + (end > 0 ? `.${fraction.slice(0, end)}` : "");
  return /^[-−]/.test(written) && size !== "0" ? `-${size}` : size;
}

/** The number that an expected value stands for, when it is one or ends in `#### N`. */
export function expectedNumber(value: string): string | null {
  const written = WHOLE_VALUE.exec(value.trim())?.[1];
  // A leading zero marks a code, such as 0071, which 71 does not answer.
  return written === undefined || /^0\d/.test(written) ? null : canonical(written);
}

export function gradeNumber({ oneOf }: NumberCheck, answer: string): Grade {
  const last = answer.match(ANY_NUMBER)?.at(-1);
  if (last !== undefined && oneOf.includes(canonical(last))) return { score: 1, feedback: "" };
  const found = last === undefined ? "The answer has no number." : `The answer's last number is ${last}.`;
  return { score: 0, feedback: `Expected ${oneOf.join(" or ")}. ${found}` };
}
