import type { CaseKind, GraderName } from "@whetstone/core";
import type { Db, Prisma, Tx } from "@whetstone/db";
import type { ReadOptions, Warning } from "@whetstone/formats";

import { NotFoundError } from "../errors";
import { openersOf } from "../runs/openings";
import type { NamePage } from "../uploads/fields";
import { type Reach, reachOf } from "./reach";
import { stillStands } from "./standing-warnings";
import { findStoredCopies } from "./stored-copies";
import { tallyOf } from "./tally";

/** A version that was made by editing has no lines to point to, so its warnings name cases. */
export type VersionWarning = Warning & { caseIds?: string[] };

type VersionSummary = Reach & {
  id: string;
  number: number;
  /** Empty when it was made by editing. */
  fileName: string;
  note: string | null;
  caseCount: number;
  runnableCount: number;
  /** How many distinct questions the cases ask. */
  questionCount: number;
  sealedCount: number;
  /** How many distinct questions the sealed cases ask. */
  sealedQuestionCount: number;
  /** Sealed cases that have an unsealed copy. They cannot count toward a verdict, and are not in `sealedCount`. */
  exposedCount: number;
  /** The queries that should load the skill. It is 0 in a task set. */
  shouldTriggerCount: number;
  grader: GraderName | null;
  labelCount: number;
  /** The warnings that still apply to its cases. */
  warnings: VersionWarning[];
  /** How its file was read. Null when it has none, or that was not recorded. */
  readOptions: ReadOptions | null;
  /** The Git commit that it was pushed from, and whether its files had changes that were not committed. */
  commit: string | null;
  dirty: boolean;
  author: string | null;
  createdAt: Date;
};

type DatasetSummary = {
  id: string;
  name: string;
  kind: CaseKind;
  /** The skill that it is linked to. */
  skill: { id: string; name: string } | null;
  /** For a dataset that a push keeps up to date: its suite's path, from the skill's folder. */
  suitePath: string | null;
  latest: VersionSummary;
  /** Newest first. */
  versions: VersionSummary[];
  /**
   * How many runs, including deleted ones, have opened the sealed cases or their copies in any dataset of the
   * workspace.
   */
  openings: number;
};

type Tallied = "sealedCount" | "sealedQuestionCount" | "exposedCount" | keyof Reach | "shouldTriggerCount";

type VersionRow = Omit<VersionSummary, Tallied> & {
  datasetId: string;
  marks: number;
};

function versionsOf(db: Db, workspaceId: string, versionIds: string[]): Prisma.PrismaPromise<VersionRow[]> {
  return db.$queryRaw`
    SELECT v.id, v."datasetId", v.number, v."fileName", v."caseCount", v."runnableCount", v.grader, v.warnings,
      v."questionCount", v.note, v."readOptions", v.commit, v.dirty, v."createdAt", u.name AS author, coalesce(cardinality(v.labels), 0) AS "labelCount",
      (SELECT count(*)::int FROM "SealedMark" m WHERE m."datasetId" = v."datasetId") AS marks
    FROM "DatasetVersion" v
    LEFT JOIN "User" u ON u.id = v."createdById"
    WHERE v."workspaceId" = ${workspaceId} AND v.id = ANY(${versionIds}::text[])
    ORDER BY v.number DESC`;
}

async function findSummaries(
  db: Db,
  workspaceId: string,
  where: Prisma.DatasetWhereInput,
  take: number,
): Promise<DatasetSummary[]> {
  await findStoredCopies(db, workspaceId);
  const datasets = await db.dataset.findMany({
    where: { ...where, workspaceId },
    orderBy: { name: "asc" },
    take,
    include: { versions: { select: { id: true } }, skill: { select: { id: true, name: true } } },
  });
  const versionIds = datasets.flatMap(({ versions }) => versions.map(({ id }) => id));
  const rows: (VersionRow & VersionSummary)[] = [];
  // Tally one version at a time, so that a long list uses only one database connection.
  for (const row of await versionsOf(db, workspaceId, versionIds)) {
    const { sealed, sealedQuestions, exposed, shouldTrigger, hasTestSplit } = await tallyOf(
      db,
      workspaceId,
      row,
    );
    rows.push({
      ...row,
      warnings: row.warnings.filter(stillStands),
      sealedCount: sealed.length,
      sealedQuestionCount: sealedQuestions,
      exposedCount: exposed,
      shouldTriggerCount: shouldTrigger,
      ...reachOf(row, sealedQuestions, hasTestSplit),
    });
  }
  const summaries: DatasetSummary[] = [];
  for (const { id, name, kind, skill, suitePath } of datasets) {
    const own = rows.filter(({ datasetId }) => datasetId === id);
    const versions = own.map(({ datasetId: _datasetId, marks: _marks, ...version }) => version);
    const [latest] = versions;
    if (!latest) throw new Error(`Dataset ${id} has no version.`);
    const openings = (await openersOf(db, workspaceId, id)).length;
    summaries.push({ id, name, kind: kind as CaseKind, skill, suitePath, latest, versions, openings });
  }
  return summaries;
}

export async function listDatasets(
  db: Db,
  workspaceId: string,
  { cursor, limit }: NamePage,
): Promise<{ items: DatasetSummary[]; nextCursor: string | null }> {
  const where = { generated: false, ...(cursor && { name: { gt: cursor } }) };
  const found = await findSummaries(db, workspaceId, where, limit + 1);
  const items = found.slice(0, limit);
  return { items, nextCursor: found.length > limit ? (items.at(-1)?.name ?? null) : null };
}

export async function getDataset(db: Db, workspaceId: string, datasetId: string): Promise<DatasetSummary> {
  const [dataset] = await findSummaries(db, workspaceId, { id: datasetId }, 1);
  if (!dataset) throw new NotFoundError("dataset");
  return dataset;
}

export type FoundVersion = {
  id: string;
  number: number;
  datasetId: string;
  name: string;
  kind: CaseKind;
  labels: string[];
};

async function newestVersion(
  db: Db | Tx,
  where: Prisma.DatasetVersionWhereInput,
  thing: string,
): Promise<FoundVersion> {
  const found = await db.datasetVersion.findFirst({
    where,
    orderBy: { number: "desc" },
    include: { dataset: true },
  });
  if (!found) throw new NotFoundError(thing);
  const { id, number, datasetId, labels, dataset } = found;
  return { id, number, datasetId, labels, name: dataset.name, kind: dataset.kind as CaseKind };
}

export function findVersion(db: Db | Tx, workspaceId: string, id: string): Promise<FoundVersion> {
  return newestVersion(db, { workspaceId, id }, "dataset version");
}

export function latestVersion(db: Db | Tx, workspaceId: string, datasetId: string): Promise<FoundVersion> {
  return newestVersion(db, { workspaceId, datasetId }, "dataset");
}

/**
 * Whether a dataset holds task cases or trigger queries, which never changes. Undefined for a dataset that does not
 * exist yet.
 */
export async function kindOfDataset(
  db: Db | Tx,
  workspaceId: string,
  datasetId: string | undefined,
): Promise<CaseKind | undefined> {
  if (datasetId === undefined) return undefined;
  const dataset = await db.dataset.findFirst({
    where: { workspaceId, id: datasetId },
    select: { kind: true },
  });
  if (!dataset) throw new NotFoundError("dataset");
  return dataset.kind as CaseKind;
}
