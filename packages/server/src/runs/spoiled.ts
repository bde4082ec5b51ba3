import { type Db, Prisma, type Run } from "@whetstone/db";

import { findStoredCopies } from "../datasets/stored-copies";
import { copiesStamp, withCopies } from "../datasets/wordings";
import { rememberedRows } from "../remembered";
import { trainedInputs } from "./used-inputs";

type SplitRun = Pick<Run, "id" | "workspaceId" | "datasetVersionId" | "method"> & { plan: unknown };

/**
 * The ids of the cases that a run's verdict uses but should not, because this run or an earlier one used their question
 * for training or validation. Only runs split by release 0.1.0 have any, since it did not detect copies.
 */
export async function spoiledCases(db: Db, run: SplitRun): Promise<string[]> {
  const { id, workspaceId, datasetVersionId, method, plan } = run;
  if ((plan as { questions?: unknown }).questions !== undefined) return [];
  await findStoredCopies(db, workspaceId);
  const ofRun = Prisma.sql`FROM "RunCase" WHERE "workspaceId" = ${workspaceId} AND "runId" = ${id}`;
  // A run's id starts with its time, so ids order runs even after they are deleted. A comparison of two versions left
  // out the cases that had produced either version, so those are the cases missing from its split.
  const used =
    method === null
      ? Prisma.sql`
        SELECT "inputKey" FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${datasetVersionId}
          AND "inputKey" IN (SELECT "inputKey" FROM (${trainedInputs(workspaceId)}) used)
        EXCEPT SELECT "inputKey" ${ofRun}`
      : Prisma.sql`SELECT "inputKey" FROM (${trainedInputs(workspaceId)}) used WHERE "runId" COLLATE "C" <= ${id}`;
  const rows = await rememberedRows<{ caseId: string }[]>(
    db,
    await copiesStamp(db, workspaceId),
    Prisma.sql`
    SELECT "caseId" ${ofRun} AND use = ${method === null ? "measured" : "sealed"}
      AND "inputKey" IN (${withCopies(workspaceId, used)}) ORDER BY position`,
  );
  return rows.map(({ caseId }) => caseId);
}
