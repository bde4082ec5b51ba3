import type { Actor } from "../access/roles";
import type { App } from "../app";
import { runJob } from "../threads/run-job";
import { UNDECIDED } from "./find";

/**
 * Runs the checks of every open review, so that each stores any text that it copied from cases. Call it before cases
 * are deleted.
 */
export async function checkOpenReviews(app: App, actor: Actor): Promise<void> {
  const { workspaceId } = actor;
  const reviews = await app.db.review.findMany({
    where: { workspaceId, status: { in: UNDECIDED }, skill: { versions: { some: { runs: { some: {} } } } } },
    select: { number: true },
  });
  for (const { number } of reviews) await runJob(app, actor, "getReview", { reviewNumber: number });
}
