import { compareText, hashOf, inHashOrder } from "../hash";
import { type Case, classOf, contentKey, inputKey, type Questions, type Split } from "./case";

/** The cases that ask one question. They always share a split. */
export type Group = {
  key: string;
  cases: Case[];
  /** The split that the dataset's author chose. If the cases disagree, it is the one most hidden from the optimizer. */
  split: Split | undefined;
};

const MOST_HIDDEN_FIRST = ["sealed", "validation", "train"] as const;

export function groupOf(key: string, cases: Case[]): Group {
  return { key, cases, split: MOST_HIDDEN_FIRST.find((split) => cases.some((each) => each.split === split)) };
}

function inContentOrder(cases: Case[]): Case[] {
  if (cases.length === 1) return cases;
  const byId = cases.sort((a, b) => compareText(a.id, b.id));
  return inHashOrder(byId, contentKey);
}

export function groupByQuestion(cases: readonly Case[], questions: Questions): Group[] {
  const byKey = new Map<string, Case[]>();
  for (const testCase of cases) addTo(byKey, questions.get(testCase.id) ?? inputKey(testCase), testCase);
  return [...byKey].map(([key, members]) => groupOf(key, inContentOrder(members)));
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Whether any wording of the question is one of these inputs. */
export function hasInput({ cases }: Group, inputKeys: ReadonlySet<string>): boolean {
  return inputKeys.size > 0 && cases.some((each) => inputKeys.has(inputKey(each)));
}

/** A random order that depends on the seed and the inputs, and not on the order of rows. */
export function shuffle(groups: readonly Group[], seed: number | string): Group[] {
  return inHashOrder(groups, ({ key }) => hashOf(seed, key));
}

/**
 * One case of each group, then a second of each, and so on. Any prefix of the list then covers as many
 * questions as possible.
 */
export function inTurns(groups: readonly Group[]): Case[] {
  const turns = new Map<number, Case[]>();
  for (const { cases } of groups)
    for (const [turn, testCase] of cases.entries()) addTo(turns, turn, testCase);
  return [...turns.values()].flat();
}

export function countCases(groups: Iterable<Group>): number {
  let count = 0;
  for (const group of groups) count += group.cases.length;
  return count;
}

export function classOfGroup({ cases: [first] }: Group): string | undefined {
  return first && classOf(first);
}
