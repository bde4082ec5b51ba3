import { type Check, type GraderName, NO_CHECK, type TaskCase, type TermsCheck } from "@whetstone/core";

import type { GraderChoice, Grading } from "./graders";
import type { Wanted } from "./wanted";
import type { Notice } from "./warnings";

type Built = Pick<TaskCase, "checks" | "unsupported"> & {
  /** The grader of the row's expected values, when it has any. */
  grader: GraderName | null;
};

type Builder = {
  choose: GraderChoice;
  problemOf(check: Check): string | null;
  warn(notice: Notice): void;
  /** A person agreed to score a case on its other checks when some cannot be run. */
  skipUnsupported: boolean;
};

const LONG_VALUE_CHARS = 120;

const NO_USABLE_CHECK = "Its only checks are of a kind that Whetstone cannot grade:";
const SOME_UNUSABLE = "Some of its checks are of a kind that Whetstone cannot grade:";

/** Whether a reason for leaving a case out stops applying once the case has a check. */
export const endsWithCheck = (reason: string, skipUnsupported: boolean): boolean =>
  reason === NO_CHECK ||
  reason.startsWith(NO_USABLE_CHECK) ||
  (skipUnsupported && reason.startsWith(SOME_UNUSABLE));

/** Whether a case would be run if its unsupported checks were skipped. */
export const lacksOnlySomeChecks = (reason: string): boolean => reason.startsWith(SOME_UNUSABLE);

const NOTICES = {
  respelled: {
    code: "label-spelling",
    message:
      "A label differs from others only in letter case, spacing or a full stop, so their commonest spelling is used.",
  },
  long: {
    code: "long-expected",
    message:
      "The expected value is long, and an answer passes only if it contains that text word for word. The judge grader, or a few required terms, is fairer.",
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

/** The check for an expected value. Null for the `terms` grader, because all of a row's terms share one check. */
function checkOf({ grader, oneOf }: Grading): Check | null {
  const several = oneOf.length > 1;
  switch (grader) {
    case "terms":
      return null;
    case "contains":
      return { grader, values: oneOf, mode: several ? "any" : "all", ignoreCase: false, negate: false };
    case "regex":
      return {
        grader,
        pattern: oneOf.map((each) => (several ? `(?:${each})` : each)).join("|"),
        negate: false,
      };
    case "judge": {
      const which = several ? "one of these expected answers" : "this expected answer";
      return { grader, expectations: [`The answer agrees with ${which}: ${oneOf.join(" | ")}`] };
    }
    default:
      return { grader, oneOf };
  }
}

/** Builds a row's checks in this order: the expected value, terms, explicit checks, and expectations for the judge. */
export function buildChecks(wanted: Wanted, { choose, problemOf, warn, skipUnsupported }: Builder): Built {
  const ungraded = new Set(wanted.ungraded);
  const [value, ...others] = wanted.values;
  // An answer has one label and one last number, so several values can only be terms to find.
  const grading = value && others.length === 0 ? choose(value) : undefined;
  if (grading === null) ungraded.add("an expected value that is not a number");
  if (grading?.respelled) warn(NOTICES.respelled);

  let toFind = grading === undefined ? wanted.values : [];
  if (grading?.grader === "terms") toFind = [grading.oneOf];
  if (toFind.some((texts) => texts.every((text) => text.length > LONG_VALUE_CHARS))) warn(NOTICES.long);
  const first = grading ? checkOf(grading) : null;
  const problem = first && problemOf(first);
  if (problem) ungraded.add(`a check with a fault (${problem})`);
  const expectations = [...new Set(wanted.expectations)];
  const checks = (first && !problem ? [first] : []).concat(
    termsChecks(wanted, toFind),
    wanted.checks,
    expectations.length > 0 ? [{ grader: "judge", expectations }] : [],
  );

  const kinds = [...ungraded].join("; ");
  if (checks.length === 0) {
    const unsupported = kinds ? `${NO_USABLE_CHECK} ${kinds}.` : NO_CHECK;
    return { checks, unsupported, grader: null };
  }
  const found = grading?.grader ?? (toFind.length + wanted.substrings.length > 0 ? "terms" : null);
  const grader = found === "object" ? null : found;
  if (kinds && !skipUnsupported) return { checks, grader, unsupported: `${SOME_UNUSABLE} ${kinds}.` };
  if (kinds)
    warn({ code: "skipped-checks", message: `The score leaves out what Whetstone cannot grade: ${kinds}.` });
  return { checks, grader };
}
