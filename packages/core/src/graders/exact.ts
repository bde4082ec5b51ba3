import type { ExactCheck, Grade } from "../cases/check";
import { quoted } from "../fold";
import { fail, negated, PASS } from "./outcome";

const tidy = (text: string): string => text.normalize("NFC").replaceAll("\r\n", "\n").trim();

export function gradeExact({ oneOf, negate }: ExactCheck, answer: string): Grade {
  const equal = oneOf.map(tidy).includes(tidy(answer));
  if (negate) return negated(answer, equal, `Expected anything but ${quoted(oneOf, " or ")}.`);
  return equal ? PASS : fail(`Expected exactly ${quoted(oneOf, " or ")}, and nothing else.`);
}
