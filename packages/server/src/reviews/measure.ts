import type { Actor } from "../access/roles";
import type { App } from "../app";
import type { MeasureInput } from "../compare/measure-schema";
import { ConflictError } from "../errors";
import { previewRun, startRun } from "../runs/start";
import { documentsHashOf } from "../skills/documents";
import { isTestable } from "./changed-files";
import { assertSettled, findReview, isStale, lockReview, type Seen } from "./find";
import { saveAsVersion } from "./revise";

/** A run of one turn would get the same text on both sides of a change that is only in the skill's other files. */
async function refuseBlindRun(
  app: App,
  actor: Actor,
  reviewNumber: number,
  choice: MeasureInput,
): Promise<void> {
  const review = await findReview(app.db, actor, reviewNumber);
  if (review.documentsHash !== documentsHashOf(review.base) || !isTestable(review)) return;
  const versions = { skillVersionId: review.proposedVersionId, baselineVersionId: review.baseVersionId };
  const { harness } = await previewRun(app, actor, {
    ...choice,
    ...versions,
    method: null,
    optimizer: null,
  });
  if (harness === "agent") return;
  throw new ConflictError(
    "The change is in files that only an agent reads, so this run would see no difference. Choose task cases, a language model and the agent harness.",
  );
}

/** Starts a run of the text under review against its base. */
export async function measureReview(
  app: App,
  actor: Actor,
  { reviewNumber, revision, ...choice }: Seen & MeasureInput,
): Promise<{ runNumber: number }> {
  await refuseBlindRun(app, actor, reviewNumber, choice);
  const versions = await app.db.$transaction(async (tx) => {
    const review = await lockReview(tx, actor, { reviewNumber, revision });
    assertSettled(review);
    if (isStale(review)) throw new ConflictError("This review is stale. Move it to the live version first.");
    if (!isTestable(review)) {
      throw new ConflictError(
        "A model would see the same text and files on both sides, so there is nothing to measure.",
      );
    }
    const { skillVersionId } = await saveAsVersion(tx, actor, review);
    return { skillVersionId, baselineVersionId: review.baseVersionId };
  });
  return startRun(app, actor, { ...choice, ...versions, method: null, optimizer: null });
}
