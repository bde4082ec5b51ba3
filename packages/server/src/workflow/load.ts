import { type Case, type CaseUse, labelsOf, type Model, type RunCases } from "@whetstone/core";
import { type Db, Prisma, queryDirect } from "@whetstone/db";

import type { App } from "../app";
import { loadCases } from "../datasets/cases";
import { openChoice } from "../runs/models";
import type { StoredRun } from "../runs/stored";
import type { Lease } from "./lease";

/** The split that was frozen when the run started. */
export async function loadRunCases(
  db: Db,
  { runId, workspaceId }: Pick<Lease, "runId" | "workspaceId">,
  versionId: string,
): Promise<RunCases> {
  const all = await loadCases(db, workspaceId, versionId);
  const byId = new Map(all.map((testCase) => [testCase.id, testCase]));
  const rows = await queryDirect<{ caseId: string; use: CaseUse }>(
    db,
    Prisma.sql`
    SELECT "caseId", use FROM "RunCase" WHERE "workspaceId" = ${workspaceId} AND "runId" = ${runId} ORDER BY position`,
  );
  const used = (use: CaseUse): Case[] =>
    rows.flatMap((row) => (row.use === use && byId.get(row.caseId)) || []);
  return {
    train: used("train"),
    validation: used("validation"),
    sealed: used("sealed"),
    measured: used("measured"),
    labels: labelsOf(all),
    questions: new Map(),
  };
}

/** Connections are read afresh for each step, so a resumed run uses a corrected key. */
export async function openModels(
  app: App,
  { workspaceId }: Lease,
  choices: StoredRun["models"],
): Promise<Map<string, Model>> {
  const models = new Map<string, Model>();
  for (const [name, choice] of Object.entries(choices))
    models.set(name, await openChoice(app, workspaceId, choice));
  return models;
}
