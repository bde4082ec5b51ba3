import type { Actor } from "../access/roles";
import type { App } from "../app";
import { findReview, isStale } from "../reviews/find";
import { putUpVersion } from "../reviews/put-up";
import { runJob } from "../threads/run-job";

export type PushReview = {
  reviewNumber: number;
  /**
   * `joined`: someone else's review already had the same text. `unchanged`: the review already had this version and
   * note.
   */
  outcome: "opened" | "joined" | "updated" | "unchanged";
  changesRequested: boolean;
  stale: boolean;
  /** The review keeps its earlier text until someone has settled its clashes with the reviewers' changes. */
  hasClashes: boolean;
};

type Input = { skillVersionId: string; note?: string | undefined };

/**
 * Updates a review with a push. A repeated push, as when CI runs twice, changes nothing and does not answer a request
 * for changes.
 */
async function update(
  app: App,
  actor: Actor,
  reviewNumber: number,
  { skillVersionId, note }: Input,
): Promise<PushReview["outcome"]> {
  const {
    id: reviewId,
    workspaceId,
    merge,
    proposedVersionId,
  } = await findReview(app.db, actor, reviewNumber);
  const hasVersion = skillVersionId === (merge?.kind === "version" ? merge.versionId : proposedVersionId);
  const where = { workspaceId, reviewId, userId: actor.userId, text: note };
  if (hasVersion && (!note || (await app.db.comment.count({ where })) > 0)) return "unchanged";
  await putUpVersion(app, actor, { reviewNumber, skillVersionId, note });
  return "updated";
}

/** Opens a review of a pushed version, or proposes it in the review that the same person's earlier push opened. */
export async function reviewPush(app: App, actor: Actor, given: Input): Promise<PushReview> {
  const input = { ...given, note: given.note?.trim() };
  const { reviewNumber, created, awaitsPush } = await runJob(app, actor, "requestReview", {
    ...input,
    pushed: true,
  });
  const outcome = awaitsPush ? await update(app, actor, reviewNumber, input) : created ? "opened" : "joined";
  const review = await findReview(app.db, actor, reviewNumber);
  return {
    reviewNumber,
    outcome,
    changesRequested: review.status === "changesRequested",
    stale: isStale(review),
    hasClashes: review.merge !== null,
  };
}
