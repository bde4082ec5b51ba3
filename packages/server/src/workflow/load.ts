import {
  type Case,
  type CaseUse,
  caseOfRival,
  type Documents,
  labelsOf,
  type Model,
  type Ports,
  type RunCases,
} from "@whetstone/core";
import { type Db, Prisma, queryDirect, type Run } from "@whetstone/db";

import type { App } from "../app";
import { openModel } from "../connections/models";
import { loadCases } from "../datasets/cases";
import { loadQuestions } from "../datasets/stored-copies";
import { builtInOf } from "../runs/built-ins";
import { type FoundRun, rowsOf } from "../runs/find";
import { spoiledCases } from "../runs/spoiled";
import { readStored, type StoredRun } from "../runs/stored";
import type { Lease } from "./lease";

/** The cases that an unfinished run must leave out of its verdict. A finished run's verdict never changes. */
async function leftOutOfVerdict(db: Db, run: ReturnType<typeof readStored<Run>>): Promise<Set<string>> {
  const { phase } = run.state;
  const isNext = run.method === null ? run.config.baseline !== null && phase !== "done" : phase === "verdict";
  return new Set(isNext ? await spoiledCases(db, run) : []);
}

/** The split that was frozen when the run started. */
export async function loadRunCases(
  db: Db,
  { runId, workspaceId }: Pick<Lease, "runId" | "workspaceId">,
  versionId: string,
): Promise<RunCases> {
  const run = readStored(await db.run.findUniqueOrThrow({ where: { id: runId, workspaceId } }));
  const all = [
    ...(await loadCases(db, workspaceId, versionId)),
    ...(run.config.rivalCases ?? []).map(caseOfRival),
  ];
  const questions = await loadQuestions(db, workspaceId, versionId);
  const leftOut = await leftOutOfVerdict(db, run);
  const byId = new Map(all.filter(({ id }) => !leftOut.has(id)).map((testCase) => [testCase.id, testCase]));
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
    questions,
  };
}

/** The documents of the run's variants, which are stored as its candidates. */
export async function loadVariants(db: Db, run: FoundRun): Promise<Ports["variants"]> {
  if (!run.config.variants) return undefined;
  const rows = await db.candidate.findMany({
    where: { ...rowsOf(run), number: { gt: 0 } },
    orderBy: { number: "asc" },
  });
  return rows.map(({ hash, documents }) => ({ hash, documents: documents as Documents }));
}

/** A run's language models, by name. Connections are read afresh for each step, so a resumed run uses a corrected key. */
export async function openModels(
  app: App,
  { workspaceId }: Pick<Lease, "workspaceId">,
  choices: StoredRun["models"],
): Promise<Map<string, Model>> {
  const models = new Map<string, Model>();
  for (const [name, choice] of Object.entries(choices)) {
    if (!builtInOf(choice)) models.set(name, await openModel(app, workspaceId, choice));
  }
  return models;
}
