import type { Case } from "@whetstone/core";
import { type Case as CaseRow, type Db, Prisma } from "@whetstone/db";
import { z } from "zod";

import { lookupField } from "../uploads/fields";
import { digestOf, toCase } from "./cases";
import { findVersion } from "./queries";
import { sealedCases } from "./sealing";

export const caseQuery = z.object({
  datasetVersionId: lookupField,
  search: lookupField.trim().default(""),
  tag: lookupField.optional(),
  label: lookupField.optional(),
  shouldTrigger: z.boolean().optional(),
  modelWritten: z.boolean().optional(),
  from: z.int32().min(0).default(0),
  limit: z.number().int().min(1).max(200).default(50),
});

type CaseQuery = z.output<typeof caseQuery>;

type CasePage = {
  /** An edit names a case's `digest`, to say what it was made to. */
  items: (Case & { position: number; sealed: boolean; digest: string })[];
  /** The cases that match the search, and how many of them come before this page. */
  total: number;
  before: number;
  /** The `from` of the pages on either side. */
  previous: number | null;
  next: number | null;
};

type Row = Pick<CaseRow, "caseId" | "position" | "input" | "details"> & { sealed: boolean };
type Place = Pick<CasePage, "total" | "before" | "previous"> & { positions: number[] };

/** What a person wrote. Names of keys, graders and roles would match every case. */
const WRITTEN_TEXTS = `strict $.** ? (@.type() == "object").keyvalue()
  ? (!(@.key like_regex "^(checks|context|grader|mode|role|split)$"))
  .value.** ? (@.type() == "string")`;

const containing = (text: string): string => `%${text.replace(/[\\%_]/g, "\\$&")}%`;

function matching(search: string): Prisma.Sql {
  const pattern = containing(search);
  // Walking the JSON is slow, so it is left for the cases that nothing quicker decides.
  return Prisma.sql`CASE
    WHEN input ILIKE ${pattern} OR "caseId" = ${search} OR details->>'label' ILIKE ${pattern} THEN true
    WHEN details::text ILIKE ${containing(JSON.stringify(search).slice(1, -1))} THEN EXISTS (
      SELECT FROM jsonb_path_query(details, ${WRITTEN_TEXTS}::jsonpath) AS value
      WHERE value #>> '{}' ILIKE ${pattern})
    ELSE false END`;
}

function filtersOf({ search, tag, label, shouldTrigger, modelWritten }: CaseQuery): Prisma.Sql {
  const wanted = JSON.stringify({ label, shouldTrigger, tags: tag === undefined ? tag : [tag] });
  const filters = [Prisma.sql`details @> ${wanted}::jsonb`];
  if (modelWritten !== undefined)
    filters.push(Prisma.sql`(details->'writtenBy' IS NOT NULL) = ${modelWritten}`);
  if (search !== "") filters.push(matching(search));
  return Prisma.join(filters, " AND ");
}

/** The cases at position `from` or later, in file order. */
export async function browseCases(db: Db, workspaceId: string, query: CaseQuery): Promise<CasePage> {
  const { datasetVersionId: id, from, limit } = query;
  await findVersion(db, workspaceId, id);
  const cases = Prisma.sql`FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id}`;
  const [{ positions, ...place }] = await db.$queryRaw<[Place]>`
    WITH found AS MATERIALIZED (SELECT position ${cases} AND ${filtersOf(query)})
    SELECT count(*)::int AS total, (count(*) FILTER (WHERE position < ${from}))::int AS before,
      ARRAY(SELECT position FROM found WHERE position >= ${from} ORDER BY 1 LIMIT ${limit + 1}) AS positions,
      (SELECT min(position) FROM (
        SELECT position FROM found WHERE position < ${from} ORDER BY 1 DESC LIMIT ${limit}
      ) AS earlier) AS previous
    FROM found`;
  const shown = Prisma.sql`position = ANY(${positions.slice(0, limit)}::int[])`;
  const rows = await db.$queryRaw<Row[]>`
    SELECT "caseId", position, input, details,
      position IN (SELECT position FROM (${sealedCases(workspaceId, [id])}) AS sealed WHERE ${shown}) AS sealed
    ${cases} AND ${shown} ORDER BY position`;
  const items = rows.map((row) => {
    const testCase = toCase(row);
    return { ...testCase, position: row.position, sealed: row.sealed, digest: digestOf(testCase) };
  });
  return { items, ...place, next: positions[limit] ?? null };
}
