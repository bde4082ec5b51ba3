import { inHashOrder } from "../hash";
import { FEWEST_CASES_TO_SEAL } from "../limits";
import { type Case, isRunnable } from "./case";
import { countCases, groupByInput } from "./groups";

type History = {
  /** Inputs that are marked already. */
  marked: ReadonlySet<string>;
  /** Inputs that some run has trained or selected on. */
  used: ReadonlySet<string>;
};

/**
 * The input keys that gain a sealed mark: the author's `test` cases, or else the lowest hashes until a fifth
 * is marked. No seed has a say, so nobody can try seeds until the verdict is a good one.
 */
export function chooseSealed(cases: readonly Case[], { marked, used }: History): string[] {
  const groups = groupByInput(cases.filter(isRunnable));
  const open = groups.filter(({ key }) => !marked.has(key) && !used.has(key));
  if (groups.some(({ split }) => split === "sealed")) {
    return open.filter(({ split }) => split === "sealed").map(({ key }) => key);
  }
  const total = countCases(groups);
  if (total < FEWEST_CASES_TO_SEAL) return [];

  let room = Math.round(total / 5) - countCases(groups.filter(({ key }) => marked.has(key)));
  const chosen: string[] = [];
  for (const group of inHashOrder(open, ({ key }) => key)) {
    if (group.split !== undefined || group.cases.length > room) continue;
    chosen.push(group.key);
    room -= group.cases.length;
  }
  return chosen;
}
