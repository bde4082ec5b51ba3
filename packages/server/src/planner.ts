// Postgres estimates a row or two for a dataset or a run that is not yet in its statistics. It then joins by nested
// loops, which take minutes over thousands of rows.

import { type Db, Prisma, type Tx } from "@whetstone/db";

const MANY_ROWS = 5000;

const KEYS = {
  cases: `"Case" ("workspaceId", "versionId", "caseId", position), "SealedMark" ("workspaceId", "datasetId")`,
  split: `"RunCase" ("workspaceId", "runId", "caseId", use)`,
  journal: `"Call" ("workspaceId", "runId", key), "Trial" ("workspaceId", "runId", "documentsHash", "caseId")`,
};

/**
 * Refreshes Postgres's statistics after `count` rows are written, if that is many. It would do so by itself, but only
 * after a minute.
 */
export async function noteWritten(db: Db | Tx, rows: keyof typeof KEYS, count: number): Promise<void> {
  if (count >= MANY_ROWS) await db.$executeRaw`ANALYZE (SKIP_LOCKED) ${Prisma.raw(KEYS[rows])}`;
}

// Parallel workers would each make a group for nearly every case. Without nested loops a plan's cost can reach the
// point where Postgres compiles it, which takes longer than the query.
const WHOLE_PASS = Prisma.sql`SELECT set_config('enable_nestloop', 'off', true), set_config('jit', 'off', true),
  set_config('max_parallel_workers_per_gather', '0', true), set_config('work_mem', '64MB', true)`;

/**
 * Runs a query that reads all of a run or a dataset version, with planner settings that do not depend on statistics.
 */
export async function wholePass<Rows>(db: Db, query: Prisma.Sql): Promise<Rows> {
  const [, rows] = await db.$transaction([db.$queryRaw(WHOLE_PASS), db.$queryRaw<Rows>(query)]);
  return rows;
}
