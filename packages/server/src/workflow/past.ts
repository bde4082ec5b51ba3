import type { PastResult } from "@whetstone/core";
import type { Db, Run } from "@whetstone/db";

const RUNS_REMEMBERED = 5;

/**
 * How the training cases of the skill's last runs did, each at its latest try. Only runs that had ended when
 * this one began count, so every step reads the same.
 */
export function readPastResults(
  db: Db,
  { workspaceId, skillVersionId, createdAt }: Pick<Run, "workspaceId" | "skillVersionId" | "createdAt">,
): Promise<PastResult[]> {
  return db.$queryRaw<PastResult[]>`
    WITH earlier AS (
      SELECT r.id, r."datasetVersionId", (row_number() OVER (ORDER BY r.number DESC))::int AS "runsAgo"
      FROM "Run" r JOIN "SkillVersion" v ON v.id = r."skillVersionId"
      WHERE r."workspaceId" = ${workspaceId} AND r.method IS NOT NULL AND r.status = 'done'
        AND r."finishedAt" < ${createdAt}
        AND v."skillId" = (SELECT "skillId" FROM "SkillVersion" WHERE id = ${skillVersionId})
      ORDER BY r.number DESC LIMIT ${RUNS_REMEMBERED}
    )
    SELECT DISTINCT ON (e."runsAgo", c."contentKey") e."runsAgo", c."contentKey", t.score, t.note AS feedback,
      CASE WHEN t.score = 1 THEN '' ELSE coalesce(t.rival, left(k.answer, 2000), '') END AS answer
    FROM earlier e
    JOIN "RunCase" rc ON rc."runId" = e.id AND rc.use = 'train'
    JOIN "Case" c ON c."versionId" = e."datasetVersionId" AND c."caseId" = rc."caseId"
    JOIN "Trial" t ON t."runId" = e.id AND t."caseId" = rc."caseId" AND t.score IS NOT NULL
    JOIN "Candidate" d ON d."runId" = e.id AND d.hash = t."documentsHash" AND d.kept
    LEFT JOIN "Call" k ON k."runId" = e.id AND k.key = t."callKey"
    ORDER BY e."runsAgo", c."contentKey", d.number DESC, t.score, t.model, t.repeat`;
}
