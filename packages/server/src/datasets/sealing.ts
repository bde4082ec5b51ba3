import { type Case, chooseSealed, inputKey } from "@whetstone/core";
import { type Db, Prisma, type Tx } from "@whetstone/db";

import { usedInputs } from "../runs/used-inputs";

type Marks = {
  /** The dataset's marks once these cases are saved. */
  all: Set<string>;
  /** Those that saving adds. */
  added: string[];
};

/** `datasetId` is undefined for a dataset that does not exist yet. */
export async function planMarks(
  db: Db | Tx,
  workspaceId: string,
  datasetId: string | undefined,
  cases: readonly Case[],
): Promise<Marks> {
  const select = { inputKey: true };
  const marks = datasetId ? await db.sealedMark.findMany({ where: { workspaceId, datasetId }, select }) : [];
  const usedRows = await db.$queryRaw<{ inputKey: string }[]>`
    SELECT DISTINCT "inputKey" FROM (${usedInputs(workspaceId)}) used
    WHERE "inputKey" IN (SELECT unnest(string_to_array(${cases.map(inputKey).join()}, ',')))`;
  const marked = new Set(marks.map((row) => row.inputKey));
  const added = chooseSealed(cases, { marked, used: new Set(usedRows.map((row) => row.inputKey)) });
  return { all: new Set([...marked, ...added]), added };
}

export async function insertMarks(
  tx: Tx,
  workspaceId: string,
  datasetId: string,
  inputKeys: readonly string[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "SealedMark" ("workspaceId", "datasetId", "inputKey")
    SELECT ${workspaceId}, ${datasetId}, unnest(${inputKeys}::text[])`;
}

/** Core's `isRunnable`, for a row of "Case" named `c`. */
const RUNNABLE = Prisma.sql`(c.details->'shouldTrigger' IS NOT NULL
  OR (c.details->'unsupported' IS NULL AND c.details->'checks' <> '[]'::jsonb))`;

/**
 * Selects the `position` of each case that a run would keep sealed: its input has a mark, or
 * its author sealed a case with that input. It is never stored, since a later version can add marks.
 */
export function sealedCases(workspaceId: string, versionId: string): Prisma.Sql {
  const runnable = Prisma.sql`c."workspaceId" = ${workspaceId} AND c."versionId" = ${versionId} AND ${RUNNABLE}`;
  return Prisma.sql`
    SELECT c.position FROM "Case" c WHERE ${runnable} AND c."inputKey" IN (
      SELECT m."inputKey" FROM "SealedMark" m JOIN "DatasetVersion" v USING ("datasetId") WHERE v.id = ${versionId}
      UNION ALL SELECT c."inputKey" FROM "Case" c WHERE ${runnable} AND c.details->>'split' = 'sealed')`;
}
