import type { Check } from "@whetstone/core";

/** What one written assertion turns out to be: a check, a line for the judge, or a kind that cannot be graded. */
export type Outcome = { check: Check } | { expectation: string } | { ungraded: string };

export const CODE = { ungraded: "code, which is never run" };
export const FILES = { ungraded: "checks of files, commands or tool calls" };

export function contains(
  values: string[],
  mode: "all" | "any",
  ignoreCase: boolean,
  negate: boolean,
): Outcome {
  return { check: { grader: "contains", values, mode, ignoreCase, negate } };
}

export function exact(value: string, negate: boolean): Outcome {
  return { check: { grader: "exact", oneOf: [value], ...(negate && { negate }) } };
}

export function regex(pattern: string, negate: boolean): Outcome {
  return { check: { grader: "regex", pattern, negate } };
}
