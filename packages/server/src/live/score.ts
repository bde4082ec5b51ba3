import type { CaseUse, Score } from "@whetstone/core";
import { Prisma } from "@whetstone/db";

/**
 * A version's score from the latest run that scored it. Scores under the current grading rules are preferred, and then
 * scores on cases that were not used to produce the version.
 */
export type VersionScore = {
  runNumber: number;
  score: Score;
  scoredOn: CaseUse;
  optimistic: boolean;
  /** Set when the score pools folds, so that it is that of the search which made the version. */
  folds: number | null;
  rules: number;
  targets: string[];
  dataset: { name: string; version: number };
};

/** Selects the `VersionScore` of the version whose id is `versionId`, or nothing. */
export function versionScore(workspaceId: string, versionId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT jsonb_build_object(
      'runNumber', r.number, 'score', r.score->scored.side, 'scoredOn',
      CASE WHEN r.method IS NULL THEN 'measured' WHEN r.score ? 'sealed' THEN 'sealed'
        WHEN r.plan->'sizes'->>'validation' = '0' THEN 'train' ELSE 'validation' END,
      'optimistic', optimistic, 'folds', r.score->'folds', 'rules', r.rules, 'targets', r.config->'targets', 'dataset', jsonb_build_object('name', d.name, 'version', dv.number))
    FROM (
      SELECT id, 'original' AS side FROM "Run" WHERE "skillVersionId" = ${versionId} AND NOT config ? 'routes'
      UNION ALL
      SELECT made.id, 'best' FROM "LiveChange" change JOIN "Review" review ON review.id = change."reviewId"
        JOIN "Run" made ON made.id = review."runId"
      WHERE change."toVersionId" = ${versionId} AND made.score ? 'sealed'
        AND (made.state->'best'->>'hash' = review."documentsHash" OR EXISTS (
          SELECT FROM "Decision" approval WHERE approval.id = ANY (review."approvalIds")
            AND approval.shown->'textHashes' ? (made.state->'best'->>'hash')))
    ) scored JOIN "Run" r ON r.id = scored.id
      JOIN "DatasetVersion" dv ON dv.id = r."datasetVersionId" JOIN "Dataset" d ON d.id = dv."datasetId",
      LATERAL (SELECT r.plan ? 'optimistic' AND (r.score ? 'folds' OR NOT r.score ? 'sealed') AS optimistic) flag
    WHERE r."workspaceId" = ${workspaceId} AND r.score->scored.side->>'mean' IS NOT NULL
    ORDER BY r.rules DESC, optimistic, r.number DESC LIMIT 1`;
}
