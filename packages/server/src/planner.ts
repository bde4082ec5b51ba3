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

// Parallel workers would each make a group for nearly every case.
const WHOLE_PASS = Prisma.sql`SELECT set_config('enable_nestloop', 'off', true),
  set_config('max_parallel_workers_per_gather', '0', true), set_config('work_mem', '64MB', true)`;

// Postgres costs a regex as cheaply as an addition, so by default it would not use parallel workers for a search.
const FILTER_PASS = Prisma.sql`SELECT set_config('parallel_tuple_cost', '0', true),
  set_config('cpu_operator_cost', '0.025', true)`;

async function queryUnder<Rows>(db: Db, settings: Prisma.Sql, query: Prisma.Sql): Promise<Rows> {
  // These settings raise a plan's cost to where Postgres would compile it, which takes longer than the query.
  const all = Prisma.sql`${settings}, set_config('jit', 'off', true)`;
  const [, rows] = await db.$transaction([db.$queryRaw(all), db.$queryRaw<Rows>(query)]);
  return rows;
}

/**
 * Runs a query that reads all of a run or a dataset version, with planner settings that do not depend on statistics.
 */
export function wholePass<Rows>(db: Db, query: Prisma.Sql): Promise<Rows> {
  return queryUnder(db, WHOLE_PASS, query);
}

/** Runs a query that filters one table, with no join or grouping, and encourages parallel workers. */
export function filterPass<Rows>(db: Db, query: Prisma.Sql): Promise<Rows> {
  return queryUnder(db, FILTER_PASS, query);
}
