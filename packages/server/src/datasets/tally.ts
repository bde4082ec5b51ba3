import { type Db, Prisma } from "@whetstone/db";

import { rememberedRows } from "../remembered";
import { sealedCases } from "./sealing";

/** `marks` is how many its dataset has, when that is at hand. */
type Version = { id: string; datasetId: string; marks?: number };

type Tally = {
  /** The positions of its sealed cases. */
  sealed: number[];
  modelWritten: number;
  /** How many of the sealed cases are model-written. */
  modelWrittenSealed: number;
  /** The queries that should load the skill. It is 0 in a task set. */
  shouldTrigger: number;
};

/** A version's cases never change, and its dataset only ever gains marks. */
export async function tallyOf(db: Db, workspaceId: string, version: Version): Promise<Tally> {
  const { id, datasetId } = version;
  const marks = version.marks ?? (await db.sealedMark.count({ where: { workspaceId, datasetId } }));
  const [tally] = await rememberedRows<[Tally]>(
    db,
    marks,
    Prisma.sql`
      WITH sealed AS MATERIALIZED (${sealedCases(workspaceId, id)})
      SELECT (SELECT coalesce(json_agg(position), '[]') FROM sealed) AS sealed, count(*) FILTER (WHERE drafted)::int AS "modelWritten",
        count(*) FILTER (WHERE drafted AND position IN (SELECT position FROM sealed))::int AS "modelWrittenSealed",
        count(*) FILTER (WHERE should_trigger)::int AS "shouldTrigger"
      FROM (
        SELECT position, details ? 'writtenBy' AS drafted, details @> '{"shouldTrigger": true}' AS should_trigger
        FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id}
      ) cases`,
  );
  return tally;
}
