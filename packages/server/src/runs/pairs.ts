import type { Comparison } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";

import type { FoundRun } from "./find";

/** Each case judged for both the original and the candidate, paired by model as core's `compare` does. */
export function pairsSql(run: FoundRun, hash: string): Prisma.Sql {
  const original = run.state.original.hash;
  return Prisma.sql`
    SELECT "caseId", avg(was) AS was, avg(now) AS now FROM (
      SELECT "caseId", avg(score) FILTER (WHERE "documentsHash" = ${original}) AS was,
        avg(score) FILTER (WHERE "documentsHash" = ${hash}) AS now
      FROM "Trial"
      WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND "documentsHash" IN (${original}, ${hash})
      GROUP BY "caseId", model
    ) cells WHERE was IS NOT NULL AND now IS NOT NULL GROUP BY "caseId"`;
}

export const FIXED = Prisma.sql`pair.was < 1 AND pair.now = 1`;
export const BROKEN = Prisma.sql`pair.was = 1 AND pair.now < 1`;

/** The original against the best on validation. Null until an edit is kept. */
export async function compareWithOriginal(db: Db, run: FoundRun): Promise<Comparison | null> {
  if (run.state.best.candidate === 0) return null;
  const [comparison] = await db.$queryRaw<Comparison[]>`
    SELECT avg(was) AS before, avg(now) AS after, count(*)::int AS cases,
      (count(*) FILTER (WHERE ${FIXED}))::int AS fixed, (count(*) FILTER (WHERE ${BROKEN}))::int AS broken
    FROM (${pairsSql(run, run.state.best.hash)}) pair
    JOIN "RunCase" rc ON rc."runId" = ${run.id} AND rc."caseId" = pair."caseId" AND rc.use = 'validation'`;
  return comparison?.cases ? comparison : null;
}
