import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import type pg from "pg";

import { withConnection } from "./connection";
import { SetupError } from "./errors";

type Migration = { name: string; sql: string; checksum: string };
type AppliedMigration = { name: string; checksum: string; finished: boolean };

// The lock and the table are those of `prisma migrate deploy`, so either can follow the other.
const PRISMA_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** Applies the migrations in `folder` that the database lacks, each in one transaction. Returns their names. */
export function migrate(url: string, folder: string): Promise<string[]> {
  const migrations = readMigrations(folder);
  return withConnection(url, async (client) => {
    await checkServer(client);
    const names: string[] = [];
    for (;;) {
      const next = await beginNext(client, migrations);
      if (!next) break;
      await applyAndCommit(client, next);
      names.push(next.name);
    }
    await client.query("COMMIT");
    return names;
  });
}

/**
 * Begins a transaction, and finds the first migration that the database lacks. The lock belongs to the transaction,
 * because behind a pooler such as PgBouncer a session's lock would stay with a connection that others go on to use.
 */
async function beginNext(
  client: pg.Client,
  migrations: readonly Migration[],
): Promise<Migration | undefined> {
  // At this level, the history includes what another server committed while this one waited for the lock.
  await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
  await client.query("SELECT pg_advisory_xact_lock($1)", [PRISMA_LOCK]);
  const applied = await readHistory(client);
  checkHistory(applied, migrations);
  return migrations.find(({ name }) => !applied.some((row) => row.name === name));
}

function readMigrations(folder: string): Migration[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const file = path.join(folder, name, "migration.sql");
      if (!existsSync(file)) return [];
      const sql = readFileSync(file, "utf8");
      return [{ name, sql, checksum: createHash("sha256").update(sql).digest("hex") }];
    });
}

async function checkServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding",
  );
  for (const { major, encoding } of rows) {
    if (major < 15) throw new SetupError(`The database runs PostgreSQL ${major}. Use version 15 or later.`);
    if (encoding !== "UTF8") {
      throw new SetupError(`The database's encoding is ${encoding}. Use one created with ENCODING 'UTF8'.`);
    }
  }
}

async function readHistory(client: pg.Client): Promise<AppliedMigration[]> {
  try {
    await client.query(CREATE_HISTORY);
    const { rows } = await client.query<AppliedMigration>(
      `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
       FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
    );
    return rows;
  } catch (cause) {
    throw new SetupError(
      `Cannot migrate the database (${(cause as Error).message}). The user in DATABASE_URL must own it.`,
      { cause },
    );
  }
}

function checkHistory(applied: readonly AppliedMigration[], migrations: readonly Migration[]): void {
  for (const { name, checksum, finished } of applied) {
    if (!finished) {
      throw new SetupError(
        `Migration ${name} was left unfinished. Settle it with \`prisma migrate resolve\`.`,
      );
    }
    const own = migrations.find((migration) => migration.name === name);
    if (!own) {
      throw new SetupError(
        `A newer release of Whetstone wrote this database, so this release cannot open it (it does not know the migration ${name}). Upgrade Whetstone, or restore a backup from before the upgrade.`,
      );
    }
    if (own.checksum !== checksum) {
      throw new SetupError(
        `Migration ${name} has changed since it was applied to this database. Run the release that applied it, or use another data folder or DATABASE_URL.`,
      );
    }
  }
}

async function applyAndCommit(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  try {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await client.query("COMMIT");
  } catch (cause) {
    throw new SetupError(`Migration ${name} failed and was rolled back: ${(cause as Error).message}`, {
      cause,
    });
  }
}
