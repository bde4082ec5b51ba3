import { inputKey } from "@whetstone/core";
import type { Draft } from "./drafts";
import { NEUTRAL_REQUEST } from "./input";
import type { Warnings } from "./warnings";

const NOTICES = {
  duplicate: {
    code: "duplicates",
    message: "The same case appears more than once. Every copy is kept and counted.",
  },
  conflict: {
    code: "conflicting-expected",
    message: "The same input appears with different expected results. All are kept: check which is right.",
  },
  split: {
    code: "conflicting-splits",
    message:
      "The same input appears in different splits. A run keeps equal inputs in one: give them the same.",
  },
};

/** Flags equal inputs. `outcome` is what the case at an index expects, as text to compare. */
export function warnOfRepeats(
  drafts: readonly Draft[],
  outcome: (index: number) => string,
  warnings: Warnings,
): void {
  const groups = new Map<string, number[]>();
  for (const [index, draft] of drafts.entries()) {
    if (draft.input === NEUTRAL_REQUEST) continue;
    const key = inputKey(draft);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    const agree = new Set(group.map(outcome)).size === 1;
    const equals = group.flatMap((index) => drafts[index] ?? []);
    const splits = new Set(equals.flatMap(({ split }) => split ?? []));
    for (const { line } of equals) {
      warnings.add(agree ? NOTICES.duplicate : NOTICES.conflict, line);
      if (splits.size > 1) warnings.add(NOTICES.split, line);
    }
  }
}
