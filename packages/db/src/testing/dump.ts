import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { MIGRATIONS_FOLDER } from "../../scripts/paths";
import { migrate, startLocalPostgres } from "../admin";
import { withConnection } from "../connection";
import { findPrograms } from "../local/programs";

/** Comments, commands that only psql knows, and a setting that PostgreSQL 15 lacks. */
const NOT_PORTABLE = /^(--( .*)?|\\(un)?restrict \w+|SET transaction_timeout = 0;)\n+/gm;

/** Applies the migrations that a database lacks, as a start does. */
export const upgrade = (url: string) => migrate(url, MIGRATIONS_FOLDER);

/** Runs `work` on a migrated database in a Postgres of its own, outside a test run. */
export async function withScratchDatabase<T>(work: (url: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(path.join(tmpdir(), "whetstone-scratch-"));
  const postgres = await startLocalPostgres(folder, { durable: false });
  try {
    await upgrade(postgres.url);
    return await work(postgres.url);
  } finally {
    await postgres.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Plain SQL for `loadDump`. No stored text may have a line that reads as an SQL comment. */
export function dumpDatabase(url: string): string {
  const program = path.join(findPrograms(null, tmpdir).bin, "pg_dump");
  if (!existsSync(program))
    throw new Error("Found no pg_dump beside PostgreSQL. Install its client programs.");
  const flags = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"];
  return execFileSync(program, [...flags, url], { encoding: "utf8", maxBuffer: 2 ** 26 }).replace(
    NOT_PORTABLE,
    "",
  );
}

export async function loadDump(url: string, sql: string): Promise<void> {
  await withConnection(url, (client) => client.query(sql));
}

/** By table. The history of migrations is left out. */
export function countRows(url: string): Promise<Record<string, number>> {
  return withConnection(url, async (client) => {
    const tables = await client.query<{ name: string }>(
      "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations' ORDER BY 1",
    );
    const counts: Record<string, number> = {};
    for (const { name } of tables.rows) {
      counts[name] = (await client.query(`SELECT count(*)::int FROM "${name}"`)).rows[0].count;
    }
    return counts;
  });
}
