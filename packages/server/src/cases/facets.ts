import { type Db, Prisma } from "@whetstone/db";

import { findVersion } from "../datasets/queries";
import { tallyOf } from "../datasets/tally";
import { rememberedRows } from "../remembered";

type Tally = { value: string; count: number };

type Facets = {
  /** The most common tags, in alphabetical order. */
  tags: Tally[];
  labels: Tally[];
  modelWritten: number;
  /** How many of the sealed cases are model-written. */
  modelWrittenSealed: number;
};

const MOST_VALUES = 300;

/** What a version's cases can be filtered by. */
export async function facetsOf(db: Db, workspaceId: string, versionId: string): Promise<Facets> {
  const version = await findVersion(db, workspaceId, versionId);
  const cases = Prisma.sql`FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${versionId}`;
  const commonest = (value: Prisma.Sql): Promise<Tally[]> =>
    rememberedRows(
      db,
      versionId,
      Prisma.sql`
    SELECT * FROM (
      SELECT value, count(*)::int FROM (SELECT ${value} AS value ${cases}) AS given
      WHERE value IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${MOST_VALUES}
    ) AS commonest ORDER BY value`,
    );
  const [tags, labels, { modelWritten, modelWrittenSealed }] = await Promise.all([
    commonest(Prisma.sql`jsonb_array_elements_text(details->'tags')`),
    commonest(Prisma.sql`details->>'label'`),
    tallyOf(db, workspaceId, version),
  ]);
  return { tags, labels, modelWritten, modelWrittenSealed };
}
