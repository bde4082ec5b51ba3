// Postgres takes a dataset or a run that its statistics have not seen for a row or two. It then joins by nested
// loops, which over thousands of rows take minutes.

import { type Db, Prisma, type Tx } from "@whetstone/db";

const MANY_ROWS = 5000;

const KEYS = {
  cases: `"Case" ("workspaceId", "versionId", "caseId", position), "SealedMark" ("workspaceId", "datasetId")`,
  split: `"RunCase" ("workspaceId", "runId", "caseId", use)`,
  journal: `"Call" ("workspaceId", "runId", key), "Trial" ("workspaceId", "runId", "documentsHash", "caseId")`,
};

/** Call it after writing `count` rows. Postgres would catch up by itself, but only after a minute. */
export async function noteWritten(db: Db | Tx, rows: keyof typeof KEYS, count: number): Promise<void> {
  if (count >= MANY_ROWS) await db.$executeRaw`ANALYZE (SKIP_LOCKED) ${Prisma.raw(KEYS[rows])}`;
}

// Parallel workers would each make a group for nearly every case.
const WHOLE_PASS = Prisma.sql`SELECT set_config('enable_nestloop', 'off', true),
  set_config('max_parallel_workers_per_gather', '0', true), set_config('work_mem', '64MB', true)`;

// Postgres prices a regex like an addition, so it would not think a search worth its workers.
const FILTER_PASS = Prisma.sql`SELECT set_config('parallel_tuple_cost', '0', true),
  set_config('cpu_operator_cost', '0.025', true)`;

async function queryUnder<Rows>(db: Db, settings: Prisma.Sql, query: Prisma.Sql): Promise<Rows> {
  const [, rows] = await db.$transaction([db.$queryRaw(settings), db.$queryRaw<Rows>(query)]);
  return rows;
}

/** For a query that goes through all of a run or a dataset version, whatever the statistics say. */
export function wholePass<Rows>(db: Db, query: Prisma.Sql): Promise<Rows> {
  return queryUnder(db, WHOLE_PASS, query);
}

/** For a query that tests each row of one table, and neither joins nor groups. Workers share many rows. */
export function filterPass<Rows>(db: Db, query: Prisma.Sql): Promise<Rows> {
  return queryUnder(db, FILTER_PASS, query);
}
