import { type Case, type Check, GRADER_NAMES, type GraderName, inputKey } from "@whetstone/core";

import type { Repeat, Warning } from "../dataset-types";
import { lacksOnlySomeChecks } from "./checks";
import { NEUTRAL_REQUEST } from "./input";
import { Warnings } from "./warnings";

const NOTICES = {
  duplicate: {
    code: "duplicates",
    message:
      "The same case appears more than once. Every copy is kept, and together they count as one question.",
  },
  conflict: {
    code: "conflicting-expected",
    message: "The same input appears with different expected results. All are kept: check which is right.",
  },
  split: {
    code: "conflicting-splits",
    message:
      "The same input appears in different splits. A run keeps equal inputs together, so give these rows the same split.",
  },
  skippable: {
    code: "unsupported-checks",
    message:
      "To score such cases on their other checks alone, pass --skip-unsupported-checks, or choose “Skip unsupported checks” on the import page.",
  },
  contradiction: {
    code: "contradictory-terms",
    message: "A forbidden term is part of one that is wanted, so no answer can pass.",
  },
};

function contradicts(check: Check): boolean {
  if (check.grader !== "terms" || check.forbidden.length === 0) return false;
  const all = [...check.required, ...check.expected].join("\0").toLowerCase();
  return check.forbidden.some((term) => all.includes(term.toLowerCase()));
}

/** The indexes of the cases that share an input, in groups. */
function equalInputs(cases: readonly Case[]): number[][] {
  const firsts = new Map<string, number>();
  const groups = new Map<number, number[]>();
  for (const [index, testCase] of cases.entries()) {
    if (testCase.input === NEUTRAL_REQUEST) continue;
    const key = inputKey(testCase);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, index);
    else if (!groups.get(first)?.push(index)) groups.set(first, [first, index]);
  }
  return [...groups.values()];
}

/** Adds the warnings that need only the cases. Returns, by index, those that share their input with another. */
export function warnOfCases(
  cases: readonly Case[],
  lineOf: (index: number) => number | undefined,
  warnings: Warnings,
): Map<number, Repeat> {
  for (const [index, { checks, unsupported }] of cases.entries()) {
    if (checks?.some(contradicts)) warnings.add(NOTICES.contradiction, lineOf(index));
    if (unsupported === undefined) continue;
    const message = `The case is kept, but left out of runs. ${unsupported}`;
    warnings.add({ code: "unsupported", message }, lineOf(index));
    if (lacksOnlySomeChecks(unsupported)) warnings.add(NOTICES.skippable);
  }
  const repeats = new Map<number, Repeat>();
  for (const group of equalInputs(cases)) {
    const equals = group.flatMap((index) => cases[index] ?? []);
    const outcomes = equals.map((each) => JSON.stringify(each.shouldTrigger ?? each.checks).toLowerCase());
    const repeat = new Set(outcomes).size === 1 ? "duplicate" : "conflict";
    const splits = new Set(equals.flatMap(({ split }) => split ?? []));
    for (const index of group) {
      repeats.set(index, repeat);
      warnings.add(NOTICES[repeat], lineOf(index));
      if (splits.size > 1) warnings.add(NOTICES.split, lineOf(index));
    }
  }
  return repeats;
}

export function commonestGrader(graders: readonly (GraderName | null)[]): GraderName | null {
  const uses = new Map<GraderName, number>();
  for (const grader of graders) if (grader) uses.set(grader, (uses.get(grader) ?? 0) + 1);
  return [...uses].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

/** The import summary for cases that were not read from a file. A warning's `lines` are case numbers, from 1. */
export function describeCases(cases: readonly Case[]): { grader: GraderName | null; warnings: Warning[] } {
  const warnings = new Warnings();
  warnOfCases(cases, (index) => index + 1, warnings);
  const graders = cases.map(
    ({ checks }) => GRADER_NAMES.find((name) => name === checks?.[0]?.grader) ?? null,
  );
  return { grader: commonestGrader(graders), warnings: warnings.list() };
}
