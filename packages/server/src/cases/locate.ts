import type { Case } from "@whetstone/core";

import { digestOf } from "../datasets/cases";

/** A case as it was when the person looked at it. A null digest matches no case. */
export type Seen = { caseId: string; digest: string | null };

/**
 * Finds the cases that are still as they were seen: by id, or by content when a new file has renumbered them.
 * Of several equal cases any will do, as long as no other change has it.
 */
export function locate<Change extends Seen>(
  present: readonly Case[],
  changes: readonly Change[],
): Map<Change, Case> {
  const byId = new Map(present.map((each) => [each.id, each]));
  const found = new Map<Change, Case>();
  for (const change of changes) {
    const match = byId.get(change.caseId);
    if (match && digestOf(match) === change.digest) found.set(change, match);
  }
  const moved = changes.filter((change) => !found.has(change));
  if (moved.length === 0) return found;

  const taken = new Set(found.values());
  const free = new Map(moved.map(({ digest }): [string | null, Case[]] => [digest, []]));
  for (const each of present) if (!taken.has(each)) free.get(digestOf(each))?.push(each);
  for (const change of moved) {
    const match = free.get(change.digest)?.shift();
    if (match) found.set(change, match);
  }
  return found;
}
