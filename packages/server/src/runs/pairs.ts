import type { Comparison } from "@whetstone/core";
import { gateUse } from "@whetstone/core/result";
import { type Db, Prisma } from "@whetstone/db";

import { rememberedRows } from "../remembered";
import { type FoundRun, stampOf } from "./find";
import { settledSql } from "./settled";

/** Each case judged for both the original and the candidate, paired by model as core's `compare` does. */
export function pairsSql(run: FoundRun, hash: string, model?: string): Prisma.Sql {
  const original = run.state.original.hash;
  return Prisma.sql`
    SELECT "caseId", avg(was) AS was, avg(now) AS now FROM (
      SELECT "caseId", max(score) FILTER (WHERE hash = ${original}) AS was,
        max(score) FILTER (WHERE hash = ${hash}) AS now
      FROM (${settledSql(run, [original, hash], model)}) settled GROUP BY "caseId", model
    ) cells WHERE was IS NOT NULL AND now IS NOT NULL GROUP BY "caseId"`;
}

export const FIXED = Prisma.sql`pair.was < 1 AND pair.now = 1`;
export const BROKEN = Prisma.sql`pair.was = 1 AND pair.now < 1`;

/** The original against the best version, on the cases that the gate decides on. Null until a candidate is kept. */
export async function compareWithOriginal(db: Db, run: FoundRun): Promise<Comparison | null> {
  const { best, original, config } = run.state;
  // Under `auto`, the two may share only the few cases of a race, which are not a fair sample.
  const whole = [best, original].every((side) => side[gateUse(run) === "train" ? "train" : "validation"]);
  if (best.candidate === 0 || config.method === null || !whole) return null;
  const [comparison] = await rememberedRows<Comparison[]>(
    db,
    stampOf(run),
    Prisma.sql`
    SELECT avg(was) AS before, avg(now) AS after, count(*)::int AS cases,
      (count(*) FILTER (WHERE ${FIXED}))::int AS fixed, (count(*) FILTER (WHERE ${BROKEN}))::int AS broken
    FROM (${pairsSql(run, run.state.best.hash)}) pair
    JOIN "RunCase" rc ON rc."runId" = ${run.id} AND rc."caseId" = pair."caseId" AND rc.use = ${gateUse(run)}`,
  );
  return comparison?.cases ? comparison : null;
}
