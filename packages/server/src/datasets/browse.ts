import type { Case } from "@whetstone/core";
import { type Case as CaseRow, type Db, Prisma } from "@whetstone/db";

import { NotFoundError } from "../errors";
import { toCase } from "./cases";
import { sealedCases } from "./sealing";

type CaseQuery = {
  datasetVersionId: string;
  search: string;
  /** Only the queries with this label. */
  shouldTrigger?: boolean | undefined;
  from: number;
  limit: number;
};

type CasePage = {
  items: (Case & { position: number; sealed: boolean })[];
  /** The cases that match the search, and how many of them come before this page. */
  total: number;
  before: number;
  /** The `from` of the pages on either side. */
  previous: number | null;
  next: number | null;
};

type Row = Pick<CaseRow, "caseId" | "position" | "input" | "details">;

/** The strings in lists: the values of checks, and tags. Names of keys and graders would match every case. */
const LISTED_STRINGS = 'strict $.** ? (@.type() == "array") [*] ? (@.type() == "string")';

function matching(search: string): Prisma.Sql {
  if (search === "") return Prisma.sql`true`;
  const pattern = `%${search.replace(/[\\%_]/g, "\\$&")}%`;
  return Prisma.sql`(input ILIKE ${pattern} OR "caseId" = ${search} OR EXISTS (
    SELECT FROM jsonb_path_query(details, ${LISTED_STRINGS}::jsonpath) AS value
    WHERE value #>> '{}' ILIKE ${pattern}))`;
}

function labelled(shouldTrigger: boolean | undefined): Prisma.Sql {
  if (shouldTrigger === undefined) return Prisma.sql`true`;
  return Prisma.sql`details->>'shouldTrigger' = ${String(shouldTrigger)}`;
}

/** The cases at position `from` or later, in file order. */
export async function browseCases(db: Db, workspaceId: string, query: CaseQuery): Promise<CasePage> {
  const { datasetVersionId: id, from, limit } = query;
  if ((await db.datasetVersion.count({ where: { workspaceId, id } })) === 0) {
    throw new NotFoundError("dataset version");
  }
  const found = Prisma.sql`
    FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id}
      AND ${labelled(query.shouldTrigger)} AND ${matching(query.search)}`;
  const [rows, [place]] = await Promise.all([
    db.$queryRaw<Row[]>`
      SELECT "caseId", position, input, details ${found} AND position >= ${from}
      ORDER BY position LIMIT ${limit + 1}`,
    db.$queryRaw<Pick<CasePage, "total" | "before" | "previous">[]>`
      SELECT count(*)::int AS total, (count(*) FILTER (WHERE position < ${from}))::int AS before,
        (SELECT min(position) FROM (
          SELECT position ${found} AND position < ${from} ORDER BY position DESC LIMIT ${limit}
        ) AS earlier) AS previous
      ${found}`,
  ]);
  const shown = rows.slice(0, limit);
  const sealedRows = await db.$queryRaw<{ position: number }[]>`
    SELECT position FROM (${sealedCases(workspaceId, [id])}) AS cases
    WHERE position = ANY(${shown.map(({ position }) => position)}::int[])`;
  const sealed = new Set(sealedRows.map(({ position }) => position));
  return {
    items: shown.map((row) => ({
      ...toCase(row),
      position: row.position,
      sealed: sealed.has(row.position),
    })),
    total: place?.total ?? 0,
    before: place?.before ?? 0,
    previous: place?.previous ?? null,
    next: rows[limit]?.position ?? null,
  };
}
