import { type Case, inputKey } from "@whetstone/core";
import { MOST_COVERING, MOST_EXAMPLES } from "@whetstone/core/drafting";
import { type Case as CaseRow, type Db, Prisma, type Tx } from "@whetstone/db";

import { toCase } from "../datasets/cases";
import type { FoundVersion } from "../datasets/queries";
import { findStoredCopies } from "../datasets/stored-copies";
import { withCopies } from "../datasets/wordings";
import { usedInputs } from "../runs/used-inputs";

const MOST_LABELS = 200;

/**
 * Selects the inputs that are safe to show: not sealed in any dataset, not a copy of a sealed input, and not sealed by
 * hand in any version of this dataset.
 */
function unsealed(workspaceId: string, { id, datasetId }: FoundVersion): Prisma.Sql {
  const marks = Prisma.sql`SELECT "inputKey" FROM "SealedMark" WHERE "workspaceId" = ${workspaceId}`;
  // EXCEPT, since a join can be planned as a nested loop while Postgres has no statistics on a new version.
  return Prisma.sql`
    SELECT "inputKey" FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id}
    EXCEPT SELECT "inputKey" FROM (${withCopies(workspaceId, marks)}) marked
    EXCEPT SELECT c."inputKey" FROM "Case" c JOIN "DatasetVersion" v ON v.id = c."versionId"
      WHERE v."workspaceId" = ${workspaceId} AND v."datasetId" = ${datasetId} AND c.details->>'split' = 'sealed'`;
}

type Row = Pick<CaseRow, "caseId" | "input" | "details">;

/**
 * Chooses the example cases that a drafting model may see. A case that it sees can never be sealed, so already used
 * cases come first, then those with the highest hashes, which are the last to be sealed. At most four fifths are
 * chosen, so that a dataset with no sealed cases yet keeps some for a verdict.
 */
export async function chooseExamples(
  db: Db | Tx,
  workspaceId: string,
  version: FoundVersion,
): Promise<{ examples: Case[]; labels: string[] }> {
  await findStoredCopies(db, workspaceId);
  const cases = Prisma.sql`FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${version.id}`;
  const [{ keys, labels }] = await db.$queryRaw<[{ keys: string[]; labels: string[] }]>`
    WITH inputs AS MATERIALIZED (
      SELECT "inputKey", bool_or(open) AS open, bool_or(used) AS used, min(label) AS label FROM (
        SELECT "inputKey", true AS open, false AS used, NULL AS label FROM (${unsealed(workspaceId, version)}) AS open
        UNION ALL SELECT "inputKey", false, true, NULL FROM (${usedInputs(workspaceId)}) AS used
        UNION ALL SELECT "inputKey", false, false, details->>'label' ${cases}
      ) AS facts GROUP BY 1 HAVING bool_or(open)
    )
    SELECT
      ARRAY(SELECT "inputKey" FROM inputs ORDER BY used DESC, "inputKey" COLLATE "C" DESC
        LIMIT (SELECT least(${MOST_EXAMPLES}::int, round(count(*) * 0.8)) ${cases})) AS keys,
      ARRAY(SELECT label FROM inputs WHERE label IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC, 1
        LIMIT ${MOST_LABELS}) AS labels`;
  const rows = await db.$queryRaw<Row[]>`
    SELECT DISTINCT ON ("inputKey") "caseId", input, details ${cases} AND "inputKey" = ANY(${keys}::text[])
    ORDER BY "inputKey", position`;
  return { examples: rows.map(toCase), labels };
}

/** The first of the cases that are not sealed. They say which sections are exercised, and no model is shown them. */
export async function openCases(db: Db | Tx, workspaceId: string, version: FoundVersion): Promise<Case[]> {
  const [{ keys }] = await db.$queryRaw<[{ keys: string[] }]>`
    SELECT ARRAY(SELECT "inputKey" FROM (${unsealed(workspaceId, version)}) AS open ORDER BY 1 LIMIT ${MOST_COVERING}) AS keys`;
  const where = { workspaceId, versionId: version.id, inputKey: { in: keys } };
  return (await db.case.findMany({ where, orderBy: { position: "asc" }, take: MOST_COVERING })).map(toCase);
}

/** Records the examples as used, as a run would. Drafts resemble their examples and may be trained on. */
export async function spendExamples(
  tx: Tx,
  workspaceId: string,
  datasetId: string,
  examples: readonly Case[],
): Promise<void> {
  const data = examples.map((each) => ({
    workspaceId,
    runId: `drafting:${datasetId}`,
    inputKey: inputKey(each),
  }));
  await tx.spentInput.createMany({ data, skipDuplicates: true });
}
