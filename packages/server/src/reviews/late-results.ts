import { type Documents, hashDocuments } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { Withheld } from "../runs/folder";
import { findReview } from "./find";
import { hashesInRun, WITHHELD } from "./run-hashes";

export type WorseResult = { reviewId: string; runNumber: number };

type Suspect = WorseResult & { reviewNumber: number; original: string; best: string; withheld: Withheld };

/** Whether the run `r` found its text worse, by its verdict or on its own cases. */
const FOUND_WORSE = Prisma.sql`(r.verdict = 'worse' OR (r.method IS NULL AND r.state->'onTheseCases'->>'answer' = 'worse'))`;

/** By run id, the hash of SKILL.md and the guidance alone. It narrows down the reviews that such a run may be about. */
async function textsOfWorseAgentRuns(db: Db, workspaceId: string): Promise<Record<string, string>> {
  const runs = await db.$queryRaw<{ id: string; documents: Documents }[]>`
    SELECT id, (state->'best'->'documents') - 'files' - 'otherFiles' AS documents FROM "Run" r
    WHERE "workspaceId" = ${workspaceId} AND ${FOUND_WORSE} AND state->'best'->'documents' ? 'otherFiles'`;
  return Object.fromEntries(runs.map(({ id, documents }) => [id, hashDocuments(documents)]));
}

/**
 * Runs that found a text worse after this person approved it, and that they have not marked as read. Rolling back to
 * the review's base also clears them.
 */
export async function unreadWorseResults(db: Db, actor: Actor): Promise<WorseResult[]> {
  const { workspaceId, userId } = actor;
  const byAgents = await textsOfWorseAgentRuns(db, workspaceId);
  const rows = await db.$queryRaw<Suspect[]>`
    SELECT v.id AS "reviewId", v.number AS "reviewNumber", r.number AS "runNumber",
      r.state->'original'->>'hash' AS original, r.state->'best'->>'hash' AS best,
      ${WITHHELD} AS withheld
    FROM "Run" r JOIN "SkillVersion" tried ON tried.id = r."skillVersionId" JOIN "Skill" s ON s.id = tried."skillId"
      JOIN "Review" v ON v."skillId" = s.id
        AND v."documentsHash" = coalesce(${JSON.stringify(byAgents)}::jsonb->>r.id, r.state->'best'->>'hash')
      JOIN "Decision" d ON d."reviewId" = v.id AND d.id = ANY (v."approvalIds")
    WHERE r."workspaceId" = ${workspaceId} AND r.status = 'done' AND ${FOUND_WORSE}
      AND d."userId" = ${userId} AND s."liveVersionId" <> v."baseVersionId"
      AND NOT d.shown->'checks'->'verdict'->'runs' @> jsonb_build_array(jsonb_build_object('runNumber', r.number, 'status', 'done'))
      AND (${userId} || ':' || r.number = ANY (v."resultsRead")) IS NOT TRUE
    ORDER BY r.number`;
  const results: WorseResult[] = [];
  for (const { reviewNumber, original, best, withheld, ...result } of rows) {
    const { base, text } = await hashesInRun(db, await findReview(db, actor, reviewNumber), withheld);
    if (base.includes(original) && text.includes(best)) results.push(result);
  }
  return results;
}

export async function markResultsRead(db: Db, actor: Actor, reviewNumber: number): Promise<void> {
  const { id } = await findReview(db, actor, reviewNumber);
  const own = (await unreadWorseResults(db, actor)).filter(({ reviewId }) => reviewId === id);
  const push = own.map(({ runNumber }) => `${actor.userId}:${runNumber}`);
  await db.review.update({ where: { id }, data: { resultsRead: { push } } });
}
