import { hashOf } from "../../hash";
import { skip } from "./apply";
import { type Edit, editKey, type SkippedEdit } from "./edit";

/** A rejected batch bans that combination, in any order. For a batch of one, that is the edit itself. */
export function batchKey(batch: readonly Edit[]): string {
  return hashOf(batch.map(editKey).sort());
}

/** Drops repeats and edits that were rejected on their own, then keeps the first `most`. */
export function chooseEdits(
  proposed: readonly Edit[],
  banned: readonly string[],
  most: number,
): { chosen: Edit[]; skipped: SkippedEdit[] } {
  const chosen: Edit[] = [];
  const skipped: SkippedEdit[] = [];
  for (const edit of proposed) {
    if (banned.includes(batchKey([edit]))) skipped.push(skip(edit, "already-rejected"));
    else if (chosen.map(editKey).includes(editKey(edit))) skipped.push(skip(edit, "duplicate"));
    else if (chosen.length === most) skipped.push(skip(edit, "over-edit-limit"));
    else chosen.push(edit);
  }
  return { chosen, skipped };
}
