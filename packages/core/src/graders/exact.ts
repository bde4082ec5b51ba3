import type { ExactCheck, Grade } from "./check";
import { quoted } from "./fold";

const tidy = (text: string): string => text.normalize("NFC").replaceAll("\r\n", "\n").trim();

export function gradeExact({ oneOf }: ExactCheck, answer: string): Grade {
  if (oneOf.map(tidy).includes(tidy(answer))) return { score: 1, feedback: "" };
  return { score: 0, feedback: `Expected exactly ${quoted(oneOf, " or ")}, and nothing else.` };
}
