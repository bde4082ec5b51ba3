import { countQuestions, findCopies, type Questions } from "@whetstone/core";
import { type Db, Prisma, queryDirect, type Tx } from "@whetstone/db";

import { loadCases } from "./cases";
import { lockPrints, savePrints } from "./wordings";

/** Long enough for the largest dataset on a busy machine. */
const TIMEOUT_MS = 300_000;

async function fillVersion(tx: Tx, workspaceId: string, id: string): Promise<void> {
  await lockPrints(tx, workspaceId);
  const where = { workspaceId, id, questionCount: null };
  // Another request may have done it while this one waited for the lock.
  if ((await tx.datasetVersion.count({ where })) === 0) return;
  const cases = await loadCases(tx, workspaceId, id);
  const { questions, prints } = findCopies(cases);
  await tx.datasetVersion.updateMany({ where, data: { questionCount: countQuestions(cases, questions) } });
  await tx.$executeRaw`
    UPDATE "Case" SET question = ${JSON.stringify(Object.fromEntries(questions))}::jsonb ->> "caseId"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id} AND "caseId" = ANY (${[...questions.keys()]}::text[])`;
  await savePrints(tx, workspaceId, prints());
}

/**
 * Finds the copies in each of the workspace's dataset versions that 0.1.0 saved, which no SQL migration could do.
 * Call it before reading a case's `question` or an input's copies. Once they are found, it is one small query.
 */
export async function findStoredCopies(db: Db | Tx, workspaceId: string): Promise<void> {
  const versions = await db.datasetVersion.findMany({
    where: { workspaceId, questionCount: null },
    select: { id: true },
  });
  // Inside a transaction, each of these becomes a savepoint.
  for (const { id } of versions)
    await (db as Db).$transaction((tx) => fillVersion(tx, workspaceId, id), { timeout: TIMEOUT_MS });
}

/** The questions of a version's cases, as they were found when it was saved. */
export async function loadQuestions(db: Db | Tx, workspaceId: string, versionId: string): Promise<Questions> {
  await findStoredCopies(db, workspaceId);
  const rows = await queryDirect<{ caseId: string; question: string }>(
    db,
    Prisma.sql`
    SELECT "caseId", question FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${versionId} AND question IS NOT NULL`,
  );
  return new Map(rows.map(({ caseId, question }) => [caseId, question]));
}
