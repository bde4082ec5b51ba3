import type { Grade, RegexCheck } from "../cases/check";
import { counted } from "../numbers";
import { fail, negated, PASS } from "./outcome";
import type { RuleRunner } from "./timed/runner";

/** The pattern that matches this text as it is. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The pattern of an answer that starts with this text, after any blank space. */
export function startsWithPattern(text: string): string {
  return `^\\s*${escapePattern(text)}`;
}

export async function gradeRegex(
  { pattern, negate, count }: RegexCheck,
  answer: string,
  runRule: RuleRunner,
): Promise<Grade> {
  // A model's last line break would otherwise keep `$` from matching.
  const texts = count === undefined ? [...new Set([answer, answer.trim()])] : [answer.trimEnd()];
  const matches = (await runRule({ kind: "pattern", source: pattern, count }, texts, answer)).includes(null);
  const wanted = `/${pattern}/${count === undefined ? "" : ` exactly ${counted(count, "time")}`}`;
  if (negate) return negated(answer, matches, `The answer must not match ${wanted}.`);
  return matches ? PASS : fail(`The answer must match ${wanted}.`);
}
