import { type Db, Prisma } from "@whetstone/db";

import { rememberedRows } from "../remembered";
import { exposedCases, sealedCases } from "./sealing";
import { findStoredCopies } from "./stored-copies";

/** `marks` is the dataset's number of sealed inputs, if the caller already has it. */
type Version = { id: string; datasetId: string; marks?: number };

type Tally = {
  /** The positions of its sealed cases, apart from those that have an unsealed copy. */
  sealed: number[];
  /** How many distinct questions those ask. */
  sealedQuestions: number;
  /** How many sealed cases have an unsealed copy. */
  exposed: number;
  /** Whether its author sealed any case. */
  hasTestSplit: boolean;
  modelWritten: number;
  /** How many of the sealed cases are model-written. */
  modelWrittenSealed: number;
  /** The queries that should load the skill. It is 0 in a task set. */
  shouldTrigger: number;
};

/**
 * Counts a version's sealed and model-written cases. The result is cached by the number of sealed inputs, since cases
 * never change and sealed inputs are only ever added.
 */
export async function tallyOf(db: Db, workspaceId: string, version: Version): Promise<Tally> {
  const { id, datasetId } = version;
  await findStoredCopies(db, workspaceId);
  const marks = version.marks ?? (await db.sealedMark.count({ where: { workspaceId, datasetId } }));
  const [tally] = await rememberedRows<[Tally]>(
    db,
    marks,
    Prisma.sql`
      WITH exposed AS MATERIALIZED (${exposedCases(workspaceId, id)}), sealed AS MATERIALIZED (
        SELECT * FROM (${sealedCases(workspaceId, id)}) marked
        WHERE NOT EXISTS (SELECT FROM exposed WHERE position = marked.position)
      )
      SELECT (SELECT count(DISTINCT question COLLATE "C")::int FROM sealed) AS "sealedQuestions",
        (SELECT count(*)::int FROM exposed) AS exposed,
        (SELECT coalesce(json_agg(position), '[]') FROM sealed) AS sealed, count(*) FILTER (WHERE drafted)::int AS "modelWritten",
        count(*) FILTER (WHERE drafted AND position IN (SELECT position FROM sealed))::int AS "modelWrittenSealed",
        count(*) FILTER (WHERE should_trigger)::int AS "shouldTrigger",
        coalesce(bool_or(chosen), false) AS "hasTestSplit"
      FROM (
        SELECT position, details ? 'writtenBy' AS drafted, details @> '{"shouldTrigger": true}' AS should_trigger,
          details @> '{"split": "sealed"}' AS chosen
        FROM "Case" WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${id}
      ) cases`,
  );
  return tally;
}
