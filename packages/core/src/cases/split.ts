import { fold } from "../graders/fold";
import type { Split, TaskCase } from "./case";
import { countCases, type Group, groupByInput, shuffle } from "./groups";
import { pickStratified } from "./stratify";

type SplitOptions = {
  seed: number;
  /** Validation's share of the cases that are not sealed. */
  holdout: number;
  /** The input keys with a sealed mark. */
  marks: ReadonlySet<string>;
};

/** The groups whose label no other group has. The optimizer could never learn it from validation. */
function loneLabels(groups: readonly Group[]): Set<Group> {
  const only = new Map<string, Group | null>();
  for (const group of groups) {
    const label = group.cases[0]?.label;
    if (label !== undefined) only.set(fold(label), only.has(fold(label)) ? null : group);
  }
  return new Set([...only.values()].filter((group) => group !== null));
}

/** Each list is in a seeded order, so that the start of it is a fair sample of the whole. */
export function splitCases(
  cases: readonly TaskCase[],
  { seed, holdout, marks }: SplitOptions,
): Record<Split, TaskCase[]> {
  const groups = shuffle(groupByInput(cases), seed);
  const isSealed = (group: Group): boolean => group.split === "sealed" || marks.has(group.key);
  const open = groups.filter((group) => !isSealed(group));
  const lone = loneLabels(open);
  const free = open.filter((group) => group.split === undefined && !lone.has(group));
  const given = countCases(open.filter(({ split }) => split === "validation"));
  const wanted = Math.round(countCases(open) * holdout) - given;
  const picked = pickStratified(free, Math.max(0, Math.min(wanted, countCases(free))));
  const validates = (group: Group): boolean => group.split === "validation" || picked.has(group);

  // Picking takes the first of each label, so the order that it used is no longer random within a split.
  const inOrder = (from: Group[]): TaskCase[] => shuffle(from, `order ${seed}`).flatMap(({ cases }) => cases);
  return {
    train: inOrder(open.filter((group) => !validates(group))),
    validation: inOrder(open.filter(validates)),
    sealed: inOrder(groups.filter(isSealed)),
  };
}
