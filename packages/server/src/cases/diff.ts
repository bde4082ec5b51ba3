import { type Case, InputError } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";
import { z } from "zod";

import { toCase } from "../datasets/cases";
import { findVersion } from "../datasets/queries";
import { countSchema, pageSizeSchema } from "../runs/inputs";
import { lookupField } from "../uploads/fields";
import { idsAreKept } from "./kept-ids";

const CHANGES = ["added", "removed", "changed"] as const;
type Change = (typeof CHANGES)[number];

export const diffQuery = z.object({
  /** The version to compare with. */
  base: z.object({ datasetVersionId: lookupField }),
  datasetVersionId: lookupField,
  only: z.enum(CHANGES).optional(),
  from: countSchema.default(0),
  limit: pageSizeSchema,
});

type VersionDiff = {
  counts: Record<Change | "same", number>;
  items: { place: number; before: Case | null; after: Case | null }[];
  /** The `from` of the following page. */
  next: number | null;
};

/** `before` and `after` are positions. */
type Pair = { place: number; before: number | null; after: number | null };

/**
 * Pairs the rows of `source` that are still unpaired and have the same `key`, in file order. It groups instead of
 * joining, because Postgres may plan a join as a slow nested loop while it has no statistics on a new version.
 */
function pairBy(source: string, key: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT max(before) AS before, max(after) AS after,
      max(content) AS content, max(input) AS input, max(id) AS id, max(answer) AS answer,
      bool_and(numbered) AS numbered
    FROM (
      SELECT *, ${key} AS key,
        row_number() OVER (PARTITION BY ${key}, before IS NULL ORDER BY coalesce(before, after)) AS turn
      FROM ${Prisma.raw(source)} WHERE before IS NULL OR after IS NULL
    ) AS single GROUP BY key, turn`;
}

async function casesAt(
  db: Db,
  workspaceId: string,
  versionId: string,
  positions: (number | null)[],
): Promise<Map<number | null, Case>> {
  const position = { in: positions.filter((each) => each !== null) };
  const rows = await db.case.findMany({ where: { workspaceId, versionId, position } });
  return new Map(rows.map((row) => [row.position, toCase(row)]));
}

/**
 * Cases pair by their whole content, then by input, then by id. So order and numbering change nothing.
 * An id that may be a row number pairs only cases that differ in nothing but their input.
 */
export async function diffVersions(
  db: Db,
  workspaceId: string,
  query: z.output<typeof diffQuery>,
): Promise<VersionDiff> {
  const { only, from, limit } = query;
  const base = await findVersion(db, workspaceId, query.base.datasetVersionId);
  const version = await findVersion(db, workspaceId, query.datasetVersionId);
  if (base.datasetId !== version.datasetId) {
    throw new InputError(
      "Those versions belong to different datasets. Choose two versions of the same dataset.",
    );
  }
  const side = (id: string, before: string, after: string): Prisma.Sql => Prisma.sql`
    SELECT ${Prisma.raw(before)}::int AS before, ${Prisma.raw(after)}::int AS after,
      md5("contentKey" || details::text) COLLATE "C" AS content, "inputKey" COLLATE "C" AS input,
      md5(details::text) COLLATE "C" AS answer, "caseId" COLLATE "C" AS id, "caseId" = (position + 1)::text AS numbered
    FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id}`;
  const byId = (await idsAreKept(db, workspaceId, base, version))
    ? Prisma.sql`id`
    : Prisma.sql`CASE WHEN numbered THEN (before IS NULL)::text ELSE '#' || id END`;

  const [{ page, ...counts }] = await db.$queryRaw<[VersionDiff["counts"] & { page: Pair[] }]>`
    WITH sides AS (${side(base.id, "position", "NULL")} UNION ALL ${side(version.id, "NULL", "position")}),
    in_place AS (${pairBy("sides", Prisma.sql`content || id`)}),
    moved AS (${pairBy("in_place", Prisma.sql`content`)}),
    same_input AS (${pairBy("moved", Prisma.sql`input`)}),
    same_answer AS (${pairBy("same_input", Prisma.sql`answer || id`)}),
    changes AS MATERIALIZED (
      SELECT before, after, coalesce(2 * after + 1, 2 * before) AS place,
        CASE WHEN before IS NULL THEN 'added' WHEN after IS NULL THEN 'removed' ELSE 'changed' END AS change
      FROM (
        SELECT * FROM same_input WHERE before + after IS NOT NULL
        UNION ALL SELECT * FROM same_answer WHERE before + after IS NOT NULL
        UNION ALL ${pairBy("same_answer", byId)}
      ) AS pairs
    )
    SELECT (count(*) FILTER (WHERE change = 'added'))::int AS added,
      (count(*) FILTER (WHERE change = 'removed'))::int AS removed,
      (count(*) FILTER (WHERE change = 'changed'))::int AS changed,
      ((SELECT "caseCount" FROM "DatasetVersion" WHERE id = ${version.id}) - count(after))::int AS same,
      (SELECT coalesce(json_agg(page ORDER BY place), '[]') FROM (
        SELECT place, before, after FROM changes
        WHERE place >= ${from} AND change = ANY(${only ? [only] : CHANGES}::text[]) ORDER BY place LIMIT ${limit + 1}
      ) AS page) AS page
    FROM changes`;

  const shown = page.slice(0, limit);
  const [before, after] = await Promise.all([
    casesAt(
      db,
      workspaceId,
      base.id,
      shown.map((pair) => pair.before),
    ),
    casesAt(
      db,
      workspaceId,
      version.id,
      shown.map((pair) => pair.after),
    ),
  ]);
  const items = shown.map((pair) => ({
    place: pair.place,
    before: before.get(pair.before) ?? null,
    after: after.get(pair.after) ?? null,
  }));
  return { counts, items, next: page[limit]?.place ?? null };
}
