import type { Actor } from "../access/roles";
import type { App } from "../app";
import type { MeasureInput } from "../compare/measure-schema";
import { ConflictError } from "../errors";
import { startRun } from "../runs/start";
import { documentsHashOf } from "../skills/documents";
import { assertSettled, isStale, lockReview, type Seen } from "./find";
import { saveAsVersion } from "./revise";

/** Starts a run of the text under review against its base. */
export async function measureReview(
  app: App,
  actor: Actor,
  { reviewNumber, revision, ...choice }: Seen & MeasureInput,
): Promise<{ runNumber: number }> {
  const versions = await app.db.$transaction(async (tx) => {
    const review = await lockReview(tx, actor, { reviewNumber, revision });
    assertSettled(review);
    if (isStale(review)) throw new ConflictError("This review is stale. Move it to the live version first.");
    if (review.documentsHash === documentsHashOf(review.base)) {
      throw new ConflictError(
        "A model would see the same text on both sides, so there is nothing to measure.",
      );
    }
    const { skillVersionId } = await saveAsVersion(tx, actor, review);
    return { skillVersionId, baselineVersionId: review.baseVersionId };
  });
  return startRun(app, actor, { ...choice, ...versions, method: null, optimizer: null });
}
