import type { Case, Split } from "./case";
import { classOfGroup, countCases, type Group, groupByInput, shuffle } from "./groups";
import { byLabel, pickStratified } from "./stratify";

type SplitOptions = {
  seed: number;
  /** Validation's share of the cases that are not sealed. */
  holdout: number;
  /** The input keys with a sealed mark. */
  marks: ReadonlySet<string>;
  /** Takes the share of each class apart, and leaves at least one of it on each side. */
  eachClass?: boolean;
};

/** The groups whose label no other group has. The optimizer could never learn it from validation. */
function loneLabels(groups: readonly Group[]): Set<Group> {
  const only = new Map<string, Group | null>();
  for (const group of groups) {
    const label = classOfGroup(group);
    if (label !== undefined) only.set(label, only.has(label) ? null : group);
  }
  return new Set([...only.values()].filter((group) => group !== null));
}

function pickValidation(open: readonly Group[], size: number): Group[] {
  const lone = loneLabels(open);
  const free = open.filter((group) => group.split === undefined && !lone.has(group));
  const given = countCases(open.filter(({ split }) => split === "validation"));
  return [...pickStratified(free, Math.max(0, Math.min(size - given, countCases(free))))];
}

function pickOfClass(groups: readonly Group[], holdout: number): Group[] {
  const count = countCases(groups);
  return pickValidation(groups, Math.min(count - 1, Math.max(1, Math.round(count * holdout))));
}

/** Each list is in a seeded order, so that the start of it is a fair sample of the whole. */
export function splitCases(
  cases: readonly Case[],
  { seed, holdout, marks, eachClass = false }: SplitOptions,
): Record<Split, Case[]> {
  const groups = shuffle(groupByInput(cases), seed);
  const isSealed = (group: Group): boolean => group.split === "sealed" || marks.has(group.key);
  const open = groups.filter((group) => !isSealed(group));
  const picked = new Set(
    eachClass && holdout > 0
      ? byLabel(open).flatMap((ofClass) => pickOfClass(ofClass, holdout))
      : pickValidation(open, Math.round(countCases(open) * holdout)),
  );
  const validates = (group: Group): boolean => group.split === "validation" || picked.has(group);

  // Picking takes the first of each label, so the order that it used is no longer random within a split.
  const inOrder = (from: Group[]): Case[] => shuffle(from, `order ${seed}`).flatMap(({ cases }) => cases);
  return {
    train: inOrder(open.filter((group) => !validates(group))),
    validation: inOrder(open.filter(validates)),
    sealed: inOrder(groups.filter(isSealed)),
  };
}
