import { groupBy, measuredOnModel, type OnModel } from "@whetstone/core";
import { type Db, Prisma, queryDirect } from "@whetstone/db";

import { findStoredCopies } from "../datasets/stored-copies";
import { rememberedEach } from "../remembered";
import { storedTrials } from "./stored-trials";
import type { SuiteRun } from "./suite-runs";

/** In the order of the run's targets. */
type Figures = { onModels: OnModel[] };

async function readFigures(
  db: Db,
  workspaceId: string,
  runs: SuiteRun[],
): Promise<(run: SuiteRun) => Figures> {
  await findStoredCopies(db, workspaceId);
  const copies = await queryDirect<{ versionId: string; caseId: string; question: string }>(
    db,
    Prisma.sql`
    SELECT "versionId", "caseId", question FROM "Case" WHERE "workspaceId" = ${workspaceId} AND question IS NOT NULL
      AND "versionId" = ANY (${runs.map(({ datasetVersionId }) => datasetVersionId)}::text[])`,
  );
  const byVersion = groupBy(copies, ({ versionId }) => versionId);
  const ids = runs.map(({ id }) => id);
  const byRun = groupBy(await storedTrials(db, workspaceId, ids), ({ runId }) => runId);
  return ({ id, datasetVersionId, targets, hashes, cases, repeats, againstNoSkill }) => {
    const questions = new Map(byVersion.get(datasetVersionId)?.map((each) => [each.caseId, each.question]));
    const onModels = targets.map((model) => {
      const own = (byRun.get(id) ?? []).filter((trial) => trial.model === model);
      const after = own.filter(({ documentsHash }) => documentsHash === hashes.after);
      const before = own.filter(({ documentsHash }) => againstNoSkill && documentsHash === hashes.before);
      return measuredOnModel({ before, after }, cases * repeats, questions);
    });
    return { onModels };
  };
}

/** Gives a way to read what each of these runs of task cases found on one of its models. */
export async function taskFigures(
  db: Db,
  workspaceId: string,
  runs: readonly SuiteRun[],
): Promise<(run: SuiteRun, model: string) => OnModel | undefined> {
  const found = await rememberedEach(
    runs,
    ({ id, fence }) => `task figures ${id} ${fence}`,
    (missing) => readFigures(db, workspaceId, missing),
  );
  const byId = new Map(found.map(({ id, onModels }) => [id, onModels]));
  return ({ id, targets }, model) => byId.get(id)?.[targets.indexOf(model)];
}
