import { type Db, Prisma } from "@whetstone/db";

import { wholePass } from "../planner";
import type { FoundRun } from "../runs/find";
import { trialsSql } from "../runs/settled";

/** What a case takes, as means. Tokens are null when any of the episodes has no count. */
export type Effort = { hash: string; cases: number; turns: number; tokens: number | null };

/**
 * A row for each of these versions. Only a case and a model that are judged for all of them count, since a search may
 * try its versions on different cases. Each case counts once, however many of its episodes are judged.
 */
export function effortOf(db: Db, run: FoundRun, hashes: readonly string[]): Promise<Effort[]> {
  const mean = (tokens: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`CASE WHEN count(${tokens}) = count(*) THEN avg(${tokens}) END AS tokens`;
  return wholePass(
    db,
    Prisma.sql`
    SELECT hash, count(*)::int AS cases, avg(turns) AS turns, ${mean(Prisma.sql`tokens`)} FROM (
      SELECT hash, avg(turns) AS turns, ${mean(Prisma.sql`tokens`)} FROM (
        SELECT "documentsHash" AS hash, "caseId", count(*) OVER (PARTITION BY "caseId", model) AS versions,
          avg((work->>'turns')::float8) AS turns, ${mean(Prisma.sql`(work->>'tokens')::float8`)}
        FROM (${trialsSql(run, hashes)}) t WHERE score IS NOT NULL AND work->>'turns' IS NOT NULL
        GROUP BY "documentsHash", "caseId", model
      ) cells WHERE versions = ${hashes.length} GROUP BY hash, "caseId"
    ) cases GROUP BY hash`,
  );
}
