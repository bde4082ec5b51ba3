import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { describe, expect, it, onTestFinished } from "vitest";

import { createDb } from "./client";
import { withConnection } from "./connection";
import { migrate } from "./migrate";
import { createTestDatabase } from "./testing/database";
import { HAS_PGBOUNCER, startPgBouncer } from "./testing/pgbouncer";

async function pooledDatabase({ migrated = true, settings = {} }) {
  const { url, drop } = await createTestDatabase({ migrated });
  const pgBouncer = await startPgBouncer(url, settings);
  onTestFinished(() => pgBouncer.stop().finally(drop));
  const directly = async (sql: string) => (await withConnection(url, (client) => client.query(sql))).rows;
  return { url: pgBouncer.url, name: new URL(url).pathname.slice(1), directly };
}

describe.skipIf(!HAS_PGBOUNCER)("behind PgBouncer in transaction mode", () => {
  it("servers that start together apply each migration once, and leave no lock behind", async () => {
    const { url, name, directly } = await pooledDatabase({ migrated: false });
    const folder = mkdtempSync(path.join(tmpdir(), "whetstone-migrations-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const migrations = {
      "1_table": "CREATE TABLE note (text TEXT)",
      "2_row": "INSERT INTO note VALUES ('a')",
    };
    for (const [each, sql] of Object.entries(migrations)) {
      mkdirSync(path.join(folder, each));
      writeFileSync(path.join(folder, each, "migration.sql"), sql);
    }

    const applied = await Promise.all([migrate(url, folder), migrate(url, folder), migrate(url, folder)]);

    expect(applied.flat().sort()).toEqual(["1_table", "2_row"]);
    expect(await directly("SELECT text FROM note")).toEqual([{ text: "a" }]);
    const locks = `SELECT FROM pg_locks l JOIN pg_database d ON d.oid = l.database
      WHERE locktype = 'advisory' AND datname = '${name}'`;
    expect(await directly(locks)).toEqual([]);
  });

  it("times are right in a database of another zone, though no session outlasts its transaction", async () => {
    const { url, name, directly } = await pooledDatabase({ settings: { server_reset_query_always: 1 } });
    await directly(`ALTER DATABASE ${name} SET timezone = 'Asia/Tokyo'`);
    await directly(`ALTER DATABASE ${name} SET datestyle = 'German'`);
    const db = createDb(url);
    onTestFinished(() => db.$disconnect());
    const createdAt = new Date("2030-01-02T03:04:05Z");
    const ids = ["a", "b", "c", "d"];

    await Promise.all(ids.map((id) => db.workspace.create({ data: { id, name: id, slug: id, createdAt } })));

    const stored = `SELECT DISTINCT extract(epoch FROM "createdAt")::int AS seconds FROM "Workspace"`;
    expect(await directly(stored)).toEqual([{ seconds: createdAt.getTime() / 1000 }]);
    const read = await Promise.all(ids.map((id) => db.workspace.findUnique({ where: { id } })));
    expect(read.map((row) => row.createdAt)).toEqual(ids.map(() => createdAt));
  });
});
