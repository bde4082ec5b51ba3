import type { Check, GraderName, TaskCase, TermsCheck } from "@whetstone/core";
import type { GraderChoice } from "./graders";
import type { Wanted } from "./wanted";
import type { Notice } from "./warnings";

type Built = Pick<TaskCase, "checks" | "label" | "unsupported"> & {
  /** The grader of the row's expected values, when it has any. */
  grader: GraderName | null;
};

const LONG_VALUE_CHARS = 120;

const NOTICES = {
  respelled: {
    code: "label-spelling",
    message:
      "A label differs from others only in letter case, spacing or a full stop, so their commonest spelling is used.",
  },
  long: {
    code: "long-expected",
    message:
      "The expected value is long, and an answer passes only if it has it word for word. A few required terms are fairer.",
  },
  contradiction: {
    code: "contradictory-terms",
    message: "A forbidden term is part of one that is wanted, so no answer can pass.",
  },
};

const terms = (parts: Partial<TermsCheck>): TermsCheck => ({
  grader: "terms",
  required: [],
  expected: [],
  oneOf: [],
  forbidden: [],
  ...parts,
});

function termsChecks({ required, forbidden, substrings }: Wanted, values: string[][]): TermsCheck[] {
  if (required.length + forbidden.length + substrings.length + values.length === 0) return [];
  const expected = [...new Set([...values.filter((value) => value.length === 1).flat(), ...substrings])];
  const [oneOf = [], ...more] = values.filter((value) => value.length > 1);
  return [terms({ required, expected, oneOf, forbidden }), ...more.map((other) => terms({ oneOf: other }))];
}

function contradicts({ required, expected, forbidden }: TermsCheck): boolean {
  if (forbidden.length === 0) return false;
  const all = [...required, ...expected].join("\0").toLowerCase();
  return forbidden.some((term) => all.includes(term.toLowerCase()));
}

export function buildChecks(wanted: Wanted, choose: GraderChoice, warn: (notice: Notice) => void): Built {
  const ungraded = [...wanted.ungraded];
  const [value, ...others] = wanted.values;
  // An answer has one label and one last number, so several values can only be terms to find.
  const grading = value && others.length === 0 ? choose(value) : undefined;
  if (grading === null) ungraded.push("an expected value that is not a number");
  if (grading?.respelled) warn(NOTICES.respelled);

  let toFind = grading === undefined ? wanted.values : [];
  const checks: Check[] = [];
  if (grading?.grader === "terms") toFind = [grading.oneOf];
  else if (grading) checks.push({ grader: grading.grader, oneOf: grading.oneOf });
  if (toFind.some((texts) => texts.every((text) => text.length > LONG_VALUE_CHARS))) warn(NOTICES.long);
  const found = termsChecks(wanted, toFind);
  if (found.some(contradicts)) warn(NOTICES.contradiction);
  checks.push(...found);

  const kinds = ungraded.join("; ");
  if (checks.length === 0) {
    const unsupported = kinds
      ? `Its only checks are of a kind that Whetstone cannot grade: ${kinds}.`
      : "It has no expected value, required term or forbidden term.";
    return { checks, unsupported, grader: null };
  }
  if (kinds)
    warn({ code: "partly-graded", message: `The score leaves out what Whetstone cannot grade: ${kinds}.` });
  const grader = grading?.grader ?? (toFind.length + wanted.substrings.length > 0 ? "terms" : null);
  return { checks, grader, ...(grading?.grader === "label" && { label: grading.oneOf[0] }) };
}
