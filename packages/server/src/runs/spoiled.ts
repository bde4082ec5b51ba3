import { type Db, Prisma, type Run } from "@whetstone/db";

import { findStoredCopies } from "../datasets/stored-copies";
import { copiesStamp, withCopies } from "../datasets/wordings";
import { rememberedRows } from "../remembered";
import { trainedInputs } from "./used-inputs";

type SplitRun = Pick<Run, "id" | "workspaceId" | "datasetVersionId" | "method"> & { plan: unknown };

/**
 * The ids of the cases that a run's verdict rests on and should not: those whose question the run itself, or an
 * earlier one, trained or selected on. Only a run that 0.1.0 split has any, since it knew nothing of copies.
 */
export async function spoiledCases(db: Db, run: SplitRun): Promise<string[]> {
  const { id, workspaceId, datasetVersionId, method, plan } = run;
  if ((plan as { questions?: unknown }).questions !== undefined) return [];
  await findStoredCopies(db, workspaceId);
  const ofRun = Prisma.sql`FROM "RunCase" WHERE "workspaceId" = ${workspaceId} AND "runId" = ${id}`;
  // A run's id starts with the time, so it also puts deleted runs in order. A comparison of two versions left out
  // the cases that had made either of them, and those are the ones that its split lacks.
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
