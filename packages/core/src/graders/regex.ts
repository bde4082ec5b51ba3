import type { Grade, RegexCheck } from "../cases/check";
import { fail, negated, PASS } from "./outcome";
import type { RuleRunner } from "./timed/runner";

/** The pattern of an answer that starts with this text, after any blank space. */
export function startsWithPattern(text: string): string {
  return `^\\s*${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}`;
}

export async function gradeRegex(
  { pattern, negate }: RegexCheck,
  answer: string,
  runRule: RuleRunner,
): Promise<Grade> {
  // A model's last line break would otherwise keep `$` from matching.
  const texts = [...new Set([answer, answer.trim()])];
  const matches = (await runRule({ kind: "pattern", source: pattern }, texts, answer)).includes(null);
  if (negate) return negated(answer, matches, `The answer must not match /${pattern}/.`);
  return matches ? PASS : fail(`The answer must match /${pattern}/.`);
}
