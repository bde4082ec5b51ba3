import type { Actor } from "../access/roles";
import type { App } from "../app";
import type { MeasureInput } from "../compare/measure-schema";
import { ConflictError } from "../errors";
import { previewRun, startRun } from "../runs/start";
import { documentsHashOf } from "../skills/documents";
import { isTestable } from "./changed-files";
import { assertSettled, type FoundReview, findReview, isStale, lockReview, type Seen } from "./find";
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

/** Saves the text under review as a version, if a run could measure it. */
function saveForRun(
  app: App,
  actor: Actor,
  seen: Seen,
): Promise<{ skillVersionId: string; review: FoundReview }> {
  return app.db.$transaction(async (tx) => {
    const review = await lockReview(tx, actor, seen);
    assertSettled(review);
    if (isStale(review)) throw new ConflictError("This review is stale. Move it to the live version first.");
    if (!isTestable(review)) {
      throw new ConflictError(
        "A model would see the same text and files on both sides, so there is nothing to measure.",
      );
    }
    const { skillVersionId } = await saveAsVersion(tx, actor, review);
    return { skillVersionId, review };
  });
}

/** Starts a run of the text under review, and of that text with each edit's tick changed in turn. */
export async function measureEdits(
  app: App,
  actor: Actor,
  { reviewNumber, revision, ...choice }: Seen & MeasureInput,
): Promise<{ runNumber: number }> {
  const { skillVersionId, review } = await saveForRun(app, actor, { reviewNumber, revision });
  // The run is refused if the text changes before it is planned, since the saved version would then be another.
  const editsOf = { reviewNumber, revision: review.revision };
  return startRun(app, actor, { ...choice, skillVersionId, editsOf, method: null, optimizer: null });
}

/** Starts a run of the text under review against its base. */
export async function measureReview(
  app: App,
  actor: Actor,
  { reviewNumber, revision, ...choice }: Seen & MeasureInput,
): Promise<{ runNumber: number }> {
  await refuseBlindRun(app, actor, reviewNumber, choice);
  const { skillVersionId, review } = await saveForRun(app, actor, { reviewNumber, revision });
  const versions = { skillVersionId, baselineVersionId: review.baseVersionId };
  return startRun(app, actor, {
    ...choice,
    ...versions,
    forReview: reviewNumber,
    method: null,
    optimizer: null,
  });
}
