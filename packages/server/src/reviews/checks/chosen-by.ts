import type { Db } from "@whetstone/db";

import type { FoundRun } from "../../runs/find";
import type { FoundReview } from "../find";

/**
 * The number of a run that measured each edit of an earlier text of this review, on cases that `run` then gave its
 * verdict on. Whoever changed the text in between could choose the edits that did well on those very cases.
 */
export async function chosenByRun(db: Db, review: FoundReview, run: FoundRun): Promise<number | null> {
  const [earlier] = await db.$queryRaw<{ number: number }[]>`
    SELECT r.number FROM "Run" r
    WHERE r."workspaceId" = ${review.workspaceId} AND r.number < ${run.number} AND r.status = 'done'
      AND r.config->'review'->>'number' = ${String(review.number)}
      AND r.config->'review'->>'contentHash' <> ${review.contentHash}
      AND EXISTS (
        SELECT "inputKey" FROM "RunCase" WHERE "runId" = r.id AND use = 'measured'
        INTERSECT SELECT "inputKey" FROM "RunCase"
        WHERE "runId" = ${run.id} AND use = ${run.method === null ? "measured" : "sealed"})
    ORDER BY r.number DESC LIMIT 1`;
  return earlier?.number ?? null;
}
