// The queries that a run took from its rivals are in its settings, and not in its dataset. These give them as rows of "Case".

import { caseOfRival, contentKey, inputKey, LIMITS } from "@whetstone/core";
import { type Case, Prisma } from "@whetstone/db";

import type { FoundRun } from "./find";

export function rivalRows({ config, workspaceId, datasetVersionId: versionId }: FoundRun): Case[] {
  return (config.rivalCases ?? []).map(caseOfRival).map((testCase, index) => {
    const { id: caseId, input, shouldTrigger, tags } = testCase;
    const keys = { contentKey: contentKey(testCase), inputKey: inputKey(testCase), question: null };
    const position = LIMITS.datasetCases + index;
    return { workspaceId, versionId, caseId, position, ...keys, input, details: { shouldTrigger, tags } };
  });
}

/** Stands for the table "Case" in a query about a run's cases. */
export function caseTable(run: FoundRun): Prisma.Sql {
  const rows = rivalRows(run);
  if (rows.length === 0) return Prisma.sql`"Case"`;
  return Prisma.sql`(SELECT * FROM "Case"
    UNION ALL SELECT * FROM jsonb_populate_recordset(NULL::"Case", ${JSON.stringify(rows)}::jsonb))`;
}
