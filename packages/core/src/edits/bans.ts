import { skip } from "./apply";
import { type Edit, editKey, type SkippedEdit } from "./edit";

type Batches = readonly (readonly Edit[])[];

const batchKey = (batch: readonly Edit[]): string => batch.map(editKey).sort().join();

/** A rejected batch bans that combination, in any order. For a batch of one, that is the edit itself. */
export function wasRejected(batch: readonly Edit[], rejected: Batches): boolean {
  return rejected.map(batchKey).includes(batchKey(batch));
}

/** Drops repeats and edits that were rejected on their own, then keeps the first `most`. */
export function chooseEdits(
  proposed: readonly Edit[],
  rejected: Batches,
  most: number,
): { chosen: Edit[]; skipped: SkippedEdit[] } {
  const chosen: Edit[] = [];
  const skipped: SkippedEdit[] = [];
  for (const edit of proposed) {
    if (wasRejected([edit], rejected)) skipped.push(skip(edit, "already-rejected"));
    else if (chosen.map(editKey).includes(editKey(edit))) skipped.push(skip(edit, "duplicate"));
    else if (chosen.length === most) skipped.push(skip(edit, "over-edit-limit"));
    else chosen.push(edit);
  }
  return { chosen, skipped };
}
