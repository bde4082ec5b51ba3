import { excerpt, storable } from "../../text";
import { re2 } from "./engines.cjs";
import type { Rule } from "./messages";
import { assertPatternSyntax, compilePattern, type Pattern } from "./pattern.mjs";
import { schemaCompiler } from "./schema.mjs";
import { withinTime } from "./time-limit.mjs";

const SHOWN_CHARS = 80;
const MESSAGE_CHARS = 300;

/** How long reading one rule may hold up the thread that reads a file or an edit. */
const READING_MS = 250;

/** Reading a pattern this short takes less time than starting the thread that keeps a time limit. */
const QUICK_PATTERN_CHARS = 200;

export const shownPattern = (pattern: string): string => `/${excerpt(pattern, SHOWN_CHARS)}/`;

/** An engine's message, fit to be stored and shown. */
export const shownFault = (fault: string): string => excerpt(storable(fault), MESSAGE_CHARS);

export function unusableRule({ kind, source }: Rule, why: string): string {
  const subject = kind === "pattern" ? `The pattern ${shownPattern(source)}` : "The JSON Schema";
  const next = why.includes("resolve reference") ? " A $ref may only point inside the schema." : "";
  return `${subject} cannot be used: ${shownFault(why.replace(/\.$/, ""))}.${next}`;
}

/** A schema is only tried on `null` here, which reaches none of its patterns. So their syntax is all that matters. */
function unmatchedPattern(pattern: string): Pattern {
  try {
    assertPatternSyntax(pattern);
  } catch (cause) {
    throw new Error(`in its pattern ${shownPattern(pattern)}, ${(cause as Error).message}`, { cause });
  }
  return { test: () => false };
}

/**
 * Why a rule cannot be used, as a sentence, or null. A rule that is too slow to read here is let through, because a
 * run reads it in the check thread and reports any fault then.
 */
export function ruleProblem(rule: Rule): string | null {
  const isQuick = rule.kind === "pattern" && rule.source.length <= QUICK_PATTERN_CHARS;
  // Loading must not be stopped by the time limit.
  if (!isQuick) re2();
  try {
    const compile = rule.kind === "schema" ? schemaCompiler(rule.source, unmatchedPattern) : null;
    if (isQuick) assertPatternSyntax(rule.source);
    else withinTime(READING_MS, () => (compile ? compile()(null) : assertPatternSyntax(rule.source)));
    return null;
  } catch (error) {
    return unusableRule(rule, (error as Error).message);
  }
}

/** The texts that a pattern matches. It is null when the pattern cannot be used, or is too slow to try here. */
export function textsMatching(pattern: string, texts: readonly string[]): string[] | null {
  re2();
  try {
    const tried = withinTime(READING_MS, () => {
      const compiled = compilePattern(pattern);
      return texts.filter((text) => compiled.test(text));
    });
    return tried?.result ?? null;
  } catch {
    return null;
  }
}
