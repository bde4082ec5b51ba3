import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { documentsHashOf } from "../skills/documents";
import { findReview } from "./find";
import { findVersion } from "./version";

export type WorseResult = { reviewId: string; runNumber: number };

/**
 * Runs that found a text worse after this person approved it, and that they have not marked as read. Rolling back to
 * the review's base also clears them.
 */
export async function unreadWorseResults(db: Db, { workspaceId, userId }: Actor): Promise<WorseResult[]> {
  const rows = await db.$queryRaw<(WorseResult & { baseVersionId: string; against: string })[]>`
    SELECT v.id AS "reviewId", r.number AS "runNumber", v."baseVersionId", r.state->'original'->>'hash' AS against
    FROM "Run" r JOIN "SkillVersion" tried ON tried.id = r."skillVersionId" JOIN "Skill" s ON s.id = tried."skillId"
      JOIN "Review" v ON v."skillId" = s.id AND v."documentsHash" = r.state->'best'->>'hash'
      JOIN "Decision" d ON d."reviewId" = v.id AND d.id = ANY (v."approvalIds")
    WHERE r."workspaceId" = ${workspaceId} AND r.status = 'done' AND r.verdict = 'worse'
      AND d."userId" = ${userId} AND s."liveVersionId" <> v."baseVersionId"
      AND NOT d.shown->'checks'->'verdict'->'runs' @> jsonb_build_array(jsonb_build_object('runNumber', r.number, 'status', 'done'))
      AND (${userId} || ':' || r.number = ANY (v."resultsRead")) IS NOT TRUE
    ORDER BY r.number`;
  const results: WorseResult[] = [];
  for (const { baseVersionId, against, ...result } of rows) {
    if (documentsHashOf(await findVersion(db, workspaceId, baseVersionId)) === against) results.push(result);
  }
  return results;
}

export async function markResultsRead(db: Db, actor: Actor, reviewNumber: number): Promise<void> {
  const { id } = await findReview(db, actor, reviewNumber);
  const own = (await unreadWorseResults(db, actor)).filter(({ reviewId }) => reviewId === id);
  const push = own.map(({ runNumber }) => `${actor.userId}:${runNumber}`);
  await db.review.update({ where: { id }, data: { resultsRead: { push } } });
}
