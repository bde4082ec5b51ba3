import { excerpt, InputError } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { auditReview, findReview } from "./find";

const AUDITED_CHARS = 200;

/** `edit` is null for the review as a whole. */
type Thread = { reviewNumber: number; edit: number | null };

export function addComment(
  db: Db,
  actor: Actor,
  { reviewNumber, edit, text }: Thread & { text: string },
): Promise<void> {
  const { workspaceId, userId, name: userName } = actor;
  return db.$transaction(async (tx) => {
    const review = await findReview(tx, actor, reviewNumber);
    if (edit !== null && !review.edits.edits[edit - 1]) {
      throw new InputError(`This review has no edit ${edit}. Comment on the whole review.`);
    }
    await tx.comment.create({ data: { workspaceId, reviewId: review.id, edit, text, userId, userName } });
    await auditReview(tx, actor, review, "review.comment", { edit, text: excerpt(text, AUDITED_CHARS) });
  });
}

/** A thread is resolved while all its comments are, so a reply opens it again. */
export async function resolveThread(
  db: Db,
  actor: Actor,
  input: Thread & { resolved: boolean },
): Promise<void> {
  const { id: reviewId, workspaceId } = await findReview(db, actor, input.reviewNumber);
  await db.comment.updateMany({
    where: { workspaceId, reviewId, edit: input.edit },
    data: { resolved: input.resolved },
  });
}
