import { type History, MOST_CASES_TO_FOLD } from "@whetstone/core";
import { type Db, Prisma, type Tx } from "@whetstone/db";

import { markedInputs } from "../datasets/sealing";
import { loadQuestions } from "../datasets/stored-copies";
import { NotFoundError } from "../errors";
import { inputsWithCopies, seenInputs, trainedInputs, usedInputs } from "./used-inputs";

/** The skill versions and the runs that made the documents which a run is to measure or improve. */
type Makers = { versionIds: readonly string[]; runIds: readonly string[] };

/** What the workspace knows of a dataset version's cases, whatever name they were imported under. */
export async function historyOf(
  db: Db | Tx,
  workspaceId: string,
  versionId: string,
  { versionIds, runIds }: Makers,
): Promise<History> {
  const version = await db.datasetVersion.findFirst({
    where: { id: versionId, workspaceId },
    select: { datasetId: true, questionCount: true },
  });
  if (!version) throw new NotFoundError("dataset version");
  const questions = await loadQuestions(db, workspaceId, versionId);
  const marks = await db.sealedMark.findMany({
    where: { datasetId: version.datasetId, workspaceId },
    select: { inputKey: true },
  });
  const inVersion = Prisma.sql`SELECT "inputKey" FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${versionId}`;
  const used = await inputsWithCopies(db, workspaceId, trainedInputs(workspaceId), inVersion);
  const isSmall = (version.questionCount ?? 0) <= MOST_CASES_TO_FOLD;
  const marked = await markedInputs(db, workspaceId, version.datasetId);
  const elsewhere = await inputsWithCopies(db, workspaceId, marked, inVersion);
  return {
    questions,
    marks: new Set(marks.map(({ inputKey }) => inputKey)),
    seen: await seenInputs(db, workspaceId, versionIds, runIds),
    used,
    ...(isSmall && { shown: await inputsWithCopies(db, workspaceId, usedInputs(workspaceId), inVersion) }),
    sealedElsewhere: new Set([...elsewhere].filter((key) => !used.has(key))),
  };
}
