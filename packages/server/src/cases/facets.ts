import { type Db, Prisma } from "@whetstone/db";

import { findVersion } from "../datasets/queries";
import { sealedCases } from "../datasets/sealing";

type Tally = { value: string; count: number };

type Facets = {
  /** The commonest, in alphabetical order. */
  tags: Tally[];
  labels: Tally[];
  modelWritten: number;
  /** How many of the sealed cases are model-written. */
  modelWrittenSealed: number;
};

const MOST_VALUES = 300;

/** What a version's cases can be filtered by. */
export async function facetsOf(db: Db, workspaceId: string, versionId: string): Promise<Facets> {
  await findVersion(db, workspaceId, versionId);
  const cases = Prisma.sql`FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${versionId}`;
  const tally = (value: Prisma.Sql): Prisma.PrismaPromise<Tally[]> => db.$queryRaw`
    SELECT * FROM (
      SELECT value, count(*)::int FROM (SELECT ${value} AS value ${cases}) AS given
      WHERE value IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${MOST_VALUES}
    ) AS commonest ORDER BY value`;
  const [tags, labels, [written]] = await Promise.all([
    tally(Prisma.sql`jsonb_array_elements_text(details->'tags')`),
    tally(Prisma.sql`details->>'label'`),
    db.$queryRaw<[Omit<Facets, "tags" | "labels">]>`
      SELECT count(*)::int AS "modelWritten", (count(*) FILTER (
        WHERE position IN (SELECT position FROM (${sealedCases(workspaceId, [versionId])}) AS sealed)
      ))::int AS "modelWrittenSealed"
      ${cases} AND details->'writtenBy' IS NOT NULL`,
  ]);
  return { tags, labels, ...written };
}
