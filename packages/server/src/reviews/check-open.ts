import type { Actor } from "../access/roles";
import type { App } from "../app";
import { runJob } from "../threads/run-job";
import { UNDECIDED } from "./find";

/** Call this before cases are deleted. A review keeps the copies that its checks find, even if nobody has opened it yet. */
export async function checkOpenReviews(app: App, actor: Actor): Promise<void> {
  const { workspaceId } = actor;
  const reviews = await app.db.review.findMany({
    where: { workspaceId, status: { in: UNDECIDED }, skill: { versions: { some: { runs: { some: {} } } } } },
    select: { number: true },
  });
  for (const { number } of reviews) await runJob(app, actor, "getReview", { reviewNumber: number });
}
