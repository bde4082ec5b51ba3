// Counts how often sealed cases have been opened, which means tried by a run. The count follows the cases: it
// applies to every dataset of the workspace that has sealed one of them or a copy of one. Deleting the run or its
// dataset does not lower it.

import { FEWEST_CASES_TO_FOLD, MOST_CASES_TO_FOLD } from "@whetstone/core";
import { type Db, Prisma, type Tx } from "@whetstone/db";

import { findStoredCopies } from "../datasets/stored-copies";
import { copiesStamp, withCopies } from "../datasets/wordings";
import { rememberedRows } from "../remembered";

/**
 * Selects the `inputKey` of each case that the run `r` opened. A measuring run that opens any measures them all, and a
 * verdict from folds tests them all.
 */
const OPENED = Prisma.sql`SELECT "inputKey" FROM "RunCase" WHERE "runId" = r.id
  AND (use = 'measured' OR (use = 'sealed' AND r.method IS NOT NULL) OR r.config ? 'folds')`;

/** Selects the `runNumber`, `datasetId` and `inputKeys` of each opening. Postgres skips a column that is not read. */
function openings(workspaceId: string, runIds: Prisma.Sql = Prisma.empty): Prisma.Sql {
  return Prisma.sql`
    SELECT r.number AS "runNumber", v."datasetId", ARRAY(${OPENED}) AS "inputKeys"
    FROM "Run" r JOIN "DatasetVersion" v ON v.id = r."datasetVersionId"
    WHERE r."workspaceId" = ${workspaceId} AND r."openedSealed" ${runIds}`;
}

function allOpenings(workspaceId: string): Prisma.Sql {
  return Prisma.sql`${openings(workspaceId)} UNION ALL
    SELECT "runNumber", "datasetId", "inputKeys" FROM "DeletedOpening" WHERE "workspaceId" = ${workspaceId}`;
}

/** Call it before these runs are deleted. */
export async function keepOpenings(tx: Tx, workspaceId: string, runIds: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "DeletedOpening" ("workspaceId", "runNumber", "datasetId", "inputKeys")
    SELECT ${workspaceId}, * FROM (${openings(workspaceId, Prisma.sql`AND r.id = ANY (${runIds}::text[])`)}) opened`;
}

/** The numbers of the runs that have opened a dataset's sealed cases, in any version or under any other name. */
export async function openersOf(db: Db, workspaceId: string, datasetId: string): Promise<number[]> {
  const all = await db.$queryRaw<{ runNumber: number; datasetId: string }[]>`
    SELECT "runNumber", "datasetId" FROM (${allOpenings(workspaceId)}) opened ORDER BY 1`;
  const own = all.filter((opening) => opening.datasetId === datasetId);
  if (own.length === all.length) return own.map(({ runNumber }) => runNumber);

  await findStoredCopies(db, workspaceId);
  const versions = await db.datasetVersion.count({ where: { workspaceId, datasetId } });
  // Any case of a version that is small enough for folds may be part of a verdict.
  const sealed = Prisma.sql`
    SELECT "inputKey" FROM "SealedMark" WHERE "workspaceId" = ${workspaceId} AND "datasetId" = ${datasetId}
    UNION ALL SELECT "inputKey" FROM "Case" WHERE details->>'split' = 'sealed' AND "versionId" = ANY (ARRAY(
      SELECT id FROM "DatasetVersion" WHERE "workspaceId" = ${workspaceId} AND "datasetId" = ${datasetId}))
    UNION ALL SELECT "inputKey" FROM "Case" WHERE "versionId" = ANY (ARRAY(
      SELECT id FROM "DatasetVersion" WHERE "workspaceId" = ${workspaceId} AND "datasetId" = ${datasetId}
        AND "questionCount" BETWEEN ${FEWEST_CASES_TO_FOLD} AND ${MOST_CASES_TO_FOLD}))`;
  // Release 0.1.0 kept no run number for some openings. Those are all numbered 0, so each row gets an
  // index to tell them apart.
  const others = await rememberedRows<{ runNumber: number }[]>(
    db,
    [all.length - own.length, versions, await copiesStamp(db, workspaceId)].join(),
    Prisma.sql`
    SELECT min("runNumber") AS "runNumber" FROM (
      SELECT "runNumber", place, unnest("inputKeys") AS "inputKey" FROM (
        SELECT *, row_number() OVER () AS place FROM (${allOpenings(workspaceId)}) opened
        WHERE "datasetId" <> ${datasetId}
      ) placed
    ) inputs WHERE "inputKey" IN (${withCopies(workspaceId, sealed)}) GROUP BY place`,
  );
  return [...own, ...others].map(({ runNumber }) => runNumber);
}

/** How many runs have opened the dataset's sealed cases: in all, and among those started before this one. */
export async function openingsOf(
  db: Db,
  { workspaceId, number }: { workspaceId: string; number: number },
  datasetId: string,
): Promise<{ total: number; before: number }> {
  const openers = await openersOf(db, workspaceId, datasetId);
  return { total: openers.length, before: openers.filter((other) => other < number).length };
}
