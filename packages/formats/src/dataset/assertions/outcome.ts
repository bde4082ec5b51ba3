import type { Check } from "@whetstone/core";

import { textAt, type Value } from "../value";

/** What one written assertion turns out to be: a check, a line for the judge, or a kind that cannot be graded. */
export type Outcome = ({ check: Check } | { expectation: string } | { ungraded: string }) & {
  /** Set where the assertion's tool gives each assertion its own weight. */
  weight?: number;
  /** The assertion's set, when that set passes once the share `threshold` of its assertions pass. */
  set?: { threshold: number };
};

const MOST_WEIGHT = 1_000_000;

export const CODE = { ungraded: "code other than a JavaScript or Python assertion, such as a transform" };
export const FILES = { ungraded: "checks of files, commands or tool calls" };

/** Reads an assertion under its `weight`. One of weight 0 cannot change a score, so it is not read at all. */
export function weighted(written: Map<string, Value>, read: () => Outcome[]): Outcome[] {
  const weight = Number(textAt(written, "weight") || 1);
  if (!(weight >= 0 && weight <= MOST_WEIGHT))
    return [{ ungraded: "weights that are not a number from 0 to 1,000,000" }];
  if (weight === 0) return [];
  return read().map((outcome) =>
    weight === 1 && "check" in outcome ? outcome : { ...outcome, weight: weight * (outcome.weight ?? 1) },
  );
}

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
