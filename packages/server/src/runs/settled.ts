import { Prisma } from "@whetstone/db";
import type { FoundRun } from "./find";
import { caseTable } from "./rival-cases";
import { shownTrial } from "./withheld";

/** Whether the case `c` should trigger the skill. Null for a task. */
export const SHOULD_TRIGGER = Prisma.sql`(c.details->>'shouldTrigger')::boolean`;

/**
 * One model's score from its trials `t` of a case `c`, computed as in core's evaluators: the mean for a task, and 1 or
 * 0 by the threshold for a query. It is an SQL aggregate, and is null when no trial is judged.
 */
export function settledScore(threshold: Prisma.Sql): Prisma.Sql {
  const rate = Prisma.sql`avg(((t.score = 1) = ${SHOULD_TRIGGER})::int::float8)`;
  return Prisma.sql`CASE WHEN bool_and(${SHOULD_TRIGGER}) IS NULL THEN avg(t.score)
    ELSE ((${rate} >= ${threshold}) = bool_and(${SHOULD_TRIGGER}))::int END`;
}

/** The trials of these documents that may be shown. */
export function trialsSql(run: FoundRun, hashes: readonly string[], model?: string): Prisma.Sql {
  return Prisma.sql`
    SELECT * FROM "Trial" t
    WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND t."documentsHash" = ANY (${hashes}::text[])
      AND ${shownTrial(run)} ${model === undefined ? Prisma.empty : Prisma.sql`AND t.model = ${model}`}`;
}

/** A row for each set of documents, case and model that has been tried. */
export function settledSql(run: FoundRun, hashes: readonly string[], model?: string): Prisma.Sql {
  const [score, cases] =
    run.config.kind === "task"
      ? [Prisma.sql`avg(t.score)`, Prisma.empty]
      : [
          settledScore(Prisma.sql`${run.config.threshold}::float8`),
          Prisma.sql`JOIN ${caseTable(run)} c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = t."caseId"`,
        ];
  return Prisma.sql`
    SELECT t."documentsHash" AS hash, t."caseId", t.model, ${score} AS score
    FROM (${trialsSql(run, hashes, model)}) t ${cases} GROUP BY t."documentsHash", t."caseId", t.model`;
}
