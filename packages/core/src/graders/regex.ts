import { recentValues } from "../recent";
import { excerpt } from "../text";
import type { Grade, RegexCheck } from "./check";
import { re2 } from "./engines.cjs";
import { CheckError, fail, negated, PASS } from "./outcome";

/** A match takes time in proportion to the pattern's size as well as the answer's. */
const MOST_PATTERN_CHARS = 10_000;
const SHOWN_CHARS = 80;

type Pattern = { test(text: string): boolean };

function compile(pattern: string): Pattern {
  const shown = `The pattern /${excerpt(pattern, SHOWN_CHARS)}/`;
  if (pattern.length > MOST_PATTERN_CHARS) {
    throw new CheckError(`${shown} has over 10,000 characters. Split it into several checks.`);
  }
  const RE2 = re2();
  try {
    return RE2.compile(RE2.translateRegExp(pattern), /\(\?<[=!]/.test(pattern) ? RE2.LOOKBEHINDS : 0);
  } catch (cause) {
    const why = /\(\?[=!]|\\[1-9]|\\k</.test(pattern)
      ? "Patterns run in linear time, which rules out lookahead and backreferences. Use several checks, or a negated one."
      : `It has a fault (${excerpt((cause as Error).message.replace(/^error parsing regexp: /, ""), 200)}).`;
    throw new CheckError(`${shown} cannot be used. ${why}`, { cause });
  }
}

const patterns = recentValues<Pattern>(64);

/** A pattern that matches in linear time. Throws a `CheckError`. */
export function compilePattern(pattern: string): Pattern {
  return patterns(pattern, () => compile(pattern));
}

/** The pattern of an answer that starts with this text, after any blank space. */
export function startsWithPattern(text: string): string {
  return `^\\s*${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}`;
}

export function gradeRegex({ pattern, negate }: RegexCheck, answer: string): Grade {
  // A model's last line break would otherwise keep `$` from matching.
  const compiled = compilePattern(pattern);
  const matches = compiled.test(answer) || compiled.test(answer.trim());
  if (negate) return negated(answer, matches, `The answer must not match /${pattern}/.`);
  return matches ? PASS : fail(`The answer must match /${pattern}/.`);
}
