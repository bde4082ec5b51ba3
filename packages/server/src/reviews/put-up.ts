import type { Actor } from "../access/roles";
import type { App } from "../app";
import { ConflictError } from "../errors";
import { auditReview, type Seen } from "./find";
import { columnsOf, defaultTitle, proposalOf, type Subject } from "./request";
import { lockOwnReview } from "./revise";

/** `changed` is false when the review already had this version. `clashes` counts those that wait to be settled. */
type PutUp = { revision: number; changed: boolean; clashes: number };

/** Puts up another version or candidate, adds the note as a comment, and answers any request for changes. */
export function putUpVersion(
  { db }: App,
  actor: Actor,
  input: Seen & Subject & { note?: string | undefined },
): Promise<PutUp> {
  const { workspaceId, userId, name: userName } = actor;
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, input);
    const proposal = await proposalOf(tx, actor, input);
    const { id, skillId, number } = proposal.version;
    const { name } = review.skill;
    if (skillId !== review.skillId) {
      throw new ConflictError(`That is not a version of ${name}. Request a review of its own.`);
    }
    if (input.note) {
      await tx.comment.create({
        data: { workspaceId, reviewId: review.id, text: input.note, userId, userName },
      });
    }
    const where = { id: review.id };
    await tx.review.update({ where, data: { status: "open" } });
    if (id === review.proposedVersionId) return { revision: review.revision, changed: false, clashes: 0 };
    const columns = await columnsOf(tx, proposal, review.edits.edits);
    const moved = review.moved || columns.baseVersionId !== review.baseVersionId;
    const named = review.title !== defaultTitle(name, Number(/\d+/.exec(review.title)));
    const title = named ? review.title : defaultTitle(name, number);
    const revision = review.revision + 1;
    await tx.review.update({ where, data: { ...columns, moved, title, revision } });
    const details = { change: `put version ${number} up instead`, contentHash: columns.contentHash };
    await auditReview(tx, actor, review, "review.revise", details);
    return { revision, changed: true, clashes: 0 };
  });
}
