import type { ContainsCheck, Grade } from "../cases/check";
import { quoted } from "../fold";
import { fail, negated, PASS } from "./outcome";

export function gradeContains({ values, mode, ignoreCase, negate }: ContainsCheck, answer: string): Grade {
  const tidy = (text: string): string => {
    const plain = text.normalize("NFC").replaceAll("\r\n", "\n");
    return ignoreCase ? plain.toLowerCase() : plain;
  };
  const text = tidy(answer);
  const found = values.filter((value) => text.includes(tidy(value)));
  const holds = mode === "all" ? found.length === values.length : found.length > 0;
  if (negate) return negated(answer, holds, `Forbidden, but present: ${quoted(found, ", ")}.`);
  if (holds) return PASS;

  const missing = values.filter((value) => !found.includes(value));
  const what = mode === "all" ? `Missing: ${quoted(missing, ", ")}` : `Expected ${quoted(missing, " or ")}`;
  return fail(`${what}${ignoreCase ? "" : ", in that letter case"}.`);
}
