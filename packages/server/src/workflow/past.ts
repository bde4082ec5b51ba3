import { type PastResult, withoutReasoning } from "@whetstone/core";
import { GRADING_RULES } from "@whetstone/core/rules";
import { type Db, Prisma } from "@whetstone/db";

import { wholePass } from "../planner";
import type { FoundRun } from "../runs/find";
import { SHOULD_TRIGGER, settledScore } from "../runs/settled";

const RUNS_REMEMBERED = 5;

function ofWorstTrial(column: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(array_agg(${column} ORDER BY t.score, t.rival IS NULL, t."caseId", t.repeat))[1]`;
}

/**
 * How the training cases did in the skill's last runs, each at its latest try and on its weakest model. It
 * counts only runs with the same harness that were graded under the current rules and had ended when this one began, so every step
 * reads the same results.
 */
export async function readPastResults(
  db: Db,
  { workspaceId, skillVersionId, createdAt, config }: FoundRun,
): Promise<PastResult[]> {
  // Only the end of each reply is read. It holds the answer, and a closing reasoning mark is enough to
  // drop the text before it.
  const results = await wholePass<PastResult[]>(
    db,
    Prisma.sql`
    WITH earlier AS (
      SELECT r.id, r."datasetVersionId", (r.config->>'threshold')::float8 AS threshold,
        (row_number() OVER (ORDER BY r.number DESC))::int AS "runsAgo"
      FROM "Run" r JOIN "SkillVersion" v ON v.id = r."skillVersionId"
      WHERE r."workspaceId" = ${workspaceId} AND r.method IS NOT NULL AND r.status = 'done'
        AND r."finishedAt" < ${createdAt} AND r.rules = ${GRADING_RULES} AND r.config->>'harness' = ${config.harness}
        AND v."skillId" = (SELECT "skillId" FROM "SkillVersion" WHERE id = ${skillVersionId})
      ORDER BY r.number DESC LIMIT ${RUNS_REMEMBERED}
    ), settled AS (
      SELECT e.id, e."runsAgo", c."contentKey", d.number, t.model, bool_and(${SHOULD_TRIGGER}) IS NULL AS task,
        ${settledScore(Prisma.sql`e.threshold`)} AS score,
        ${ofWorstTrial(Prisma.sql`t.note`)} AS feedback, ${ofWorstTrial(Prisma.sql`t.rival`)} AS rival,
        ${ofWorstTrial(Prisma.sql`t."callKey"`)} AS "callKey", ${ofWorstTrial(Prisma.sql`t.refused`)} AS refused
      FROM earlier e
      JOIN "RunCase" rc ON rc."runId" = e.id AND rc.use = 'train'
      JOIN "Case" c ON c."versionId" = e."datasetVersionId" AND c."caseId" = rc."caseId"
      JOIN "Trial" t ON t."runId" = e.id AND t."caseId" = rc."caseId" AND t.score IS NOT NULL
      JOIN "Candidate" d ON d."runId" = e.id AND d.hash = t."documentsHash" AND d.kept
      GROUP BY e.id, e."runsAgo", e.threshold, c."contentKey", d.number, t.model
    )
    SELECT DISTINCT ON (s."runsAgo", s."contentKey") s."runsAgo", s."contentKey", s.score, s.feedback,
      CASE WHEN s.score = 1 OR s.refused THEN '' ELSE coalesce(s.rival, right(k.answer, 2000), '') END AS answer
    FROM settled s LEFT JOIN "Call" k ON s.task AND k."runId" = s.id AND k.key = s."callKey"
    ORDER BY s."runsAgo", s."contentKey", s.number DESC, s.score, s.rival IS NULL, s.model`,
  );
  return results.map((result) => ({ ...result, answer: withoutReasoning(result.answer) }));
}
