import { classOfGroup, countCases, type Group } from "./groups";

export function byLabel(groups: readonly Group[]): Group[][] {
  const strata = new Map<string, Group[]>();
  for (const group of groups) {
    const label = classOfGroup(group) ?? "";
    const stratum = strata.get(label);
    if (stratum) stratum.push(group);
    else strata.set(label, [group]);
  }
  return [...strata.values()];
}

/** Shares `size` out in proportion to `weights`, by largest remainder. */
function apportion(weights: readonly number[], size: number): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const seats = weights.map((weight) => ({
    count: Math.floor((weight * size) / total),
    remainder: (weight * size) % total,
  }));
  const left = size - seats.reduce((sum, { count }) => sum + count, 0);
  for (const seat of seats.toSorted((a, b) => b.remainder - a.remainder).slice(0, left)) seat.count += 1;
  return seats.map(({ count }) => count);
}

/** Trades one chosen group for another that is `short` cases larger, when there is such a pair. */
function trade(groups: readonly Group[], chosen: Set<Group>, short: number): void {
  const chosenBySize = new Map([...chosen].map((group) => [group.cases.length, group]));
  for (const group of groups) {
    const smaller = chosen.has(group) ? undefined : chosenBySize.get(group.cases.length - short);
    if (!smaller) continue;
    chosen.delete(smaller);
    chosen.add(group);
    return;
  }
}

/**
 * Picks groups that hold `size` cases, with each label in its proportion. Earlier groups are preferred, so
 * shuffle them first. It falls short only when groups of equal inputs leave no way to the exact size.
 */
export function pickStratified(groups: readonly Group[], size: number): Set<Group> {
  const chosen = new Set<Group>();
  const fill = (from: readonly Group[], wanted: number): void => {
    let room = wanted;
    for (const group of from) {
      if (chosen.has(group) || group.cases.length > room) continue;
      chosen.add(group);
      room -= group.cases.length;
    }
  };
  const strata = byLabel(groups);
  const quotas = apportion(strata.map(countCases), size);
  for (const [index, stratum] of strata.entries()) fill(stratum, quotas[index] ?? 0);
  fill(groups, size - countCases(chosen));
  const short = size - countCases(chosen);
  if (short > 0) trade(groups, chosen, short);
  return chosen;
}
