import type { Case } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";
import { z } from "zod";

import { rememberedRows } from "../remembered";
import { lookupField } from "../uploads/fields";
import { digestOf, toCase } from "./cases";
import { findVersion } from "./queries";
import { searchCases } from "./search";
import { tallyOf } from "./tally";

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
  /** `digest` identifies a case's content. An edit sends it back, to show which text the user saw. */
  items: (Case & { position: number; sealed: boolean; digest: string })[];
  /** The cases that match the search, and how many of them come before this page. */
  total: number;
  before: number;
  /** The `from` of the pages on either side. */
  previous: number | null;
  next: number | null;
};

function filtersOf({ tag, label, shouldTrigger, modelWritten }: CaseQuery): Prisma.Sql {
  const wanted = JSON.stringify({ label, shouldTrigger, tags: tag === undefined ? tag : [tag] });
  const filters = [wanted === "{}" ? Prisma.sql`true` : Prisma.sql`details @> ${wanted}::jsonb`];
  if (modelWritten !== undefined)
    filters.push(Prisma.sql`(details->'writtenBy' IS NOT NULL) = ${modelWritten}`);
  return Prisma.join(filters, " AND ");
}

/** The cases at position `from` or later, in file order. */
export async function browseCases(db: Db, workspaceId: string, query: CaseQuery): Promise<CasePage> {
  const { datasetVersionId: id, search, from, limit } = query;
  const version = await findVersion(db, workspaceId, id);
  const positions = Prisma.sql`
    SELECT coalesce(json_agg(position ORDER BY position), '[]') AS filtered FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id} AND ${filtersOf(query)}`;
  const [[{ filtered }], tally] = await Promise.all([
    rememberedRows<[{ filtered: number[] }]>(db, id, positions),
    tallyOf(db, workspaceId, version),
  ]);
  const found =
    search === "" ? filtered : await searchCases(db, { workspaceId, versionId: id }, filtered, search);
  const before = found.findLastIndex((position) => position < from) + 1;
  const rows = await db.case.findMany({
    where: { workspaceId, versionId: id, position: { in: found.slice(before, before + limit) } },
    orderBy: { position: "asc" },
  });
  const items = rows.map(({ position, ...row }) => {
    const testCase = toCase(row);
    return { ...testCase, position, sealed: tally.sealed.includes(position), digest: digestOf(testCase) };
  });
  const previous = before === 0 ? null : (found[Math.max(before - limit, 0)] ?? null);
  return { items, total: found.length, before, previous, next: found[before + limit] ?? null };
}
