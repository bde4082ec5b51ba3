import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { readStored, type StoredRun } from "../runs/stored";
import { type FoundReview, findReview } from "./find";

/** The run that made the text under review, unless a person wrote it or the run has been deleted. */
export async function sourceRunOf(db: Db | Tx, review: FoundReview): Promise<StoredRun | null> {
  const id = review.runId ?? review.proposed.fromRunId;
  const run = id === null ? null : await db.run.findFirst({ where: { workspaceId: review.workspaceId, id } });
  return run && readStored(run);
}

/**
 * The margin within which a review's text must be no worse than its base, or undefined when it must be better. A text
 * that a run shrank keeps that run's claim for as long as it is the shorter one, so a reviewer can put a section back.
 */
export async function marginOfReview(
  db: Db | Tx,
  actor: Actor,
  reviewNumber: number,
): Promise<number | undefined> {
  const review = await findReview(db, actor, reviewNumber);
  const config = (await sourceRunOf(db, review))?.config;
  return config?.claim === "no_worse" && review.bytes.length < review.base.bytes.length
    ? config.margin
    : undefined;
}
