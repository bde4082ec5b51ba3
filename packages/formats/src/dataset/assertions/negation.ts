import { booleanOf, keyOf } from "../names";
import { textOf, type Value } from "../value";
import type { Outcome } from "./outcome";

const NEGATING_KEYS = ["negate", "negated", "negative", "not", "invert", "inverse", "mustnot", "shouldnot"];
const AFFIRMING_KEYS = ["shouldpass", "shouldmatch", "shouldcontain", "present"];

const NEGATIVE_WORD = /\b(?:not|never|no|none|avoids?|refrains?|without)\b|n['’]t\b/i;
const OPENS_NEGATIVE =
  /^(?:(?:the )?(?:agent|answer|assistant|model|output|response|skill|it) )?(?:(?:do|does|did|is|must|should)(?: not|n['’]t)|never|no|avoids?)\b/i;

export const NEGATED_TWICE = { ungraded: "checks that are negated twice (say it once)" };

/** Whether any of these keys, in any spelling, holds this boolean. */
export function says(written: Map<string, Value>, keys: string[], answer: boolean): boolean {
  return [...written].some(
    ([key, value]) =>
      key !== "type" && key !== "value" && keys.includes(keyOf(key)) && booleanOf(textOf(value)) === answer,
  );
}

export const hasNegatingKey = (written: Map<string, Value>): boolean =>
  says(written, NEGATING_KEYS, true) || says(written, AFFIRMING_KEYS, false);

export const denied = (claim: string): string => `This is not true of the answer: ${claim}`;

/** Under a negative type, authors write either the fault, “Invents a URL”, or its absence, “Never invents a URL”. */
export function negatedProse(text: string, byType: boolean): Outcome {
  if (byType && OPENS_NEGATIVE.test(text)) return { expectation: text };
  return NEGATIVE_WORD.test(text) ? NEGATED_TWICE : { expectation: denied(text) };
}
