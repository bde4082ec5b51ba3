import type { Case } from "./case";
import { classOfGroup, countCases, type Group, inTurns, shuffle } from "./groups";
import { byLabel, pickStratified } from "./stratify";

type SplitOptions = {
  seed: number;
  /** Validation's share of the cases that are not sealed. */
  holdout: number;
  /** Applies the share to each class separately, and leaves at least one case of each class in both splits. */
  eachClass?: boolean;
};

/** The groups whose label no other group has. If one went to validation, the optimizer could never learn that label. */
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

/** Splits the questions that are not sealed. Each list is in a seeded order, so its start is a fair sample of it. */
export function splitOpen(
  groups: readonly Group[],
  { seed, holdout, eachClass = false }: SplitOptions,
): Record<"train" | "validation", Case[]> {
  const open = shuffle(groups, seed);
  const picked = new Set(
    eachClass && holdout > 0
      ? byLabel(open).flatMap((ofClass) => pickOfClass(ofClass, holdout))
      : pickValidation(open, Math.round(countCases(open) * holdout)),
  );
  const validates = (group: Group): boolean => group.split === "validation" || picked.has(group);

  // Shuffle again: picking took the first groups of each label, so the order within a split is no longer random.
  const inOrder = (from: Group[]): Case[] => inTurns(shuffle(from, `order ${seed}`));
  return {
    train: inOrder(open.filter((group) => !validates(group))),
    validation: inOrder(open.filter(validates)),
  };
}
