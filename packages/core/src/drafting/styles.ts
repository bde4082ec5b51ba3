import { z } from "zod";

import type { Case } from "../cases/case";
import type { Check } from "../cases/check";
import { fold } from "../fold";
import { clean, string } from "../graders/answer/reply-shape";
import { expectationsOf } from "../graders/judge/expectations";
import { expectedNumber } from "../graders/number";

type Grading = { checks: Check[]; label?: string } | { shouldTrigger: boolean };

/** How a set is graded: what the model writes beside each input, and how that becomes a case's checks. */
export type Style = {
  instructions: string;
  /** The JSON Schema of each field that the model writes. */
  fields: Record<string, unknown>;
  /** The values of those fields for an existing case. */
  show(example: Case): Record<string, unknown>;
  shape: z.ZodType<Grading>;
};

const strings = { type: "array", items: string };
const phrase = z.union([clean, z.number().transform(String)]).pipe(z.string().trim().min(1));
const phrases = z
  .union([z.array(phrase), phrase.transform((one) => [one])])
  .transform((all) => [...new Set(all)]);

function checksOf<Name extends Check["grader"]>(
  { checks = [] }: Case,
  name: Name,
): Extract<Check, { grader: Name }>[] {
  return checks.filter((check): check is Extract<Check, { grader: Name }> => check.grader === name);
}

const TRIGGER: Style = {
  instructions: `Each case is a query that a user might send, with "should_trigger": whether the agent should load this skill for it. The agent decides from the skill's name and description alone. Make about half of them true: real needs that the skill serves, in the user's own words, which seldom repeat the description's. Make the rest near misses: queries that share words or a subject with the skill, but need something else. A query on an unrelated subject tests nothing.`,
  fields: { should_trigger: { type: "boolean" } },
  show: ({ shouldTrigger }) => ({ should_trigger: shouldTrigger }),
  shape: z
    .object({ should_trigger: z.union([z.boolean(), z.stringbool()]) })
    .transform(({ should_trigger }) => ({ shouldTrigger: should_trigger })),
};

export const EXPECTATIONS: Style = {
  instructions: `Each case has "expectations": two to four statements that are true of a good answer. A judge who sees only the input and the answer passes or fails each, so make each one specific, about one thing, and decidable without the skill.`,
  fields: { expectations: strings },
  show: (example) => ({ expectations: expectationsOf(example) }),
  shape: z
    .object({ expectations: phrases.refine((all) => all.length > 0) })
    .transform(({ expectations }): Grading => ({ checks: [{ grader: "judge", expectations }] })),
};

const TERMS: Style = {
  instructions: `Each case has "required_terms", short words or phrases that every good answer holds, and "forbidden_terms", which no good answer holds and may be empty. They are matched literally, in any letter case, so choose none that a good answer could word otherwise.`,
  fields: { required_terms: strings, forbidden_terms: strings },
  show(example) {
    const terms = checksOf(example, "terms");
    const contained = checksOf(example, "contains");
    const values = (negate: boolean): string[] =>
      contained.flatMap((check) => (check.negate === negate ? check.values : []));
    const wanted = terms.flatMap(({ required, expected, oneOf }) => [
      ...required,
      ...expected,
      ...oneOf.slice(0, 1),
    ]);
    return {
      required_terms: [...wanted, ...values(false)],
      forbidden_terms: [...terms.flatMap((check) => check.forbidden), ...values(true)],
    };
  },
  shape: z
    .object({ required_terms: phrases.catch([]), forbidden_terms: phrases.catch([]) })
    .refine((given) => given.required_terms.length + given.forbidden_terms.length > 0)
    .transform(
      ({ required_terms: required, forbidden_terms: forbidden }): Grading => ({
        checks: [{ grader: "terms", required, forbidden, expected: [], oneOf: [] }],
      }),
    ),
};

/** `read` gives the value as its grader takes it, or null when it cannot be used. */
function expectedStyle(
  grader: "label" | "exact" | "number",
  meaning: string,
  read: (value: string) => string | null,
): Style {
  return {
    instructions: `Each case has "expected": ${meaning} Write only inputs that have one right answer, and check it.`,
    fields: { expected: string },
    show: (example) => ({ expected: checksOf(example, grader)[0]?.oneOf[0] }),
    shape: z.object({ expected: phrase.transform(read).pipe(z.string()) }).transform(
      ({ expected }): Grading => ({
        checks: [{ grader, oneOf: [expected] }],
        ...(grader === "label" && { label: expected }),
      }),
    ),
  };
}

function labelStyle(labels: readonly string[]): Style {
  const spelling = new Map(labels.map((label) => [fold(label), label]));
  const meaning = `the right label, which is one of ${JSON.stringify(labels)}. Spread the cases over the labels.`;
  return expectedStyle("label", meaning, (value) => spelling.get(fold(value)) ?? null);
}

/** The grader of the first check in most examples. A case with written expectations counts as graded by the judge. */
function commonestGrader(examples: readonly Case[]): Check["grader"] | undefined {
  const graders = examples.flatMap(
    (example) => (checksOf(example, "judge")[0] ?? example.checks?.[0])?.grader ?? [],
  );
  const count = (grader: string): number => graders.filter((other) => other === grader).length;
  return graders.toSorted((a, b) => count(b) - count(a))[0];
}

type Source = {
  kind: "task" | "trigger";
  examples: readonly Case[];
  labels: readonly string[];
  open?: readonly Case[];
};

/** A model is not trusted to write a regex or a JSON Schema, so such a set gets expectations. */
export function styleOf({ kind, examples, labels, open = [] }: Source): Style {
  if (kind === "trigger") return TRIGGER;
  const grader = commonestGrader(examples.length > 0 ? examples : open.slice(0, 30));
  if (grader === "label" && labels.length > 0) return labelStyle(labels);
  if (grader === "number") return expectedStyle(grader, "the right answer, a plain number.", expectedNumber);
  if (grader === "exact")
    return expectedStyle(grader, "the whole right answer, to the letter.", (value) => value);
  return grader === "terms" || grader === "contains" ? TERMS : EXPECTATIONS;
}
