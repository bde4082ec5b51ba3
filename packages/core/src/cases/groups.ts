import { compareText, hashOf, inHashOrder } from "../hash";
import { type Case, classOf, contentKey, inputKey, type Split } from "./case";

/** The cases that share an input. They always share a split. */
export type Group = {
  key: string;
  cases: Case[];
  /** The author's choice. When the cases disagree, the split that keeps them furthest from the optimizer. */
  split: Split | undefined;
};

const MOST_HIDDEN_FIRST = ["sealed", "validation", "train"] as const;

export function groupByInput(cases: readonly Case[]): Group[] {
  const byKey = new Map<string, Case[]>();
  for (const testCase of cases) {
    const key = inputKey(testCase);
    const members = byKey.get(key);
    if (members) members.push(testCase);
    else byKey.set(key, [testCase]);
  }
  return [...byKey].map(([key, members]) => ({
    key,
    cases: members.sort((a, b) => compareText(contentKey(a), contentKey(b))),
    split: MOST_HIDDEN_FIRST.find((split) => members.some((member) => member.split === split)),
  }));
}

/** A random order that depends on the seed and the inputs, and not on the order of rows. */
export function shuffle(groups: readonly Group[], seed: number | string): Group[] {
  return inHashOrder(groups, ({ key }) => hashOf(seed, key));
}

export function countCases(groups: Iterable<Group>): number {
  let count = 0;
  for (const group of groups) count += group.cases.length;
  return count;
}

export function classOfGroup({ cases: [first] }: Group): string | undefined {
  return first && classOf(first);
}
