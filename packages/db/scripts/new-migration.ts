import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { migrate, startLocalPostgres } from "../src/admin";
import { MIGRATIONS_FOLDER, SCHEMA_FILE } from "./paths";
import { schemaDiff } from "./schema-diff";

/** What the schema has that the migrations lack, found by applying them to a throwaway database. */
async function missingSql(): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), "whetstone-migration-"));
  const postgres = await startLocalPostgres(folder, { durable: false });
  try {
    await migrate(postgres.url, MIGRATIONS_FOLDER);
    return await schemaDiff(postgres.url, readFileSync(SCHEMA_FILE, "utf8"));
  } finally {
    await postgres.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

const name = process.argv[2] ?? "";
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error("Name the migration in lower case, as in: npm run db:migration -- add_reviews");
  process.exit(2);
}

mkdirSync(MIGRATIONS_FOLDER, { recursive: true });
writeFileSync(path.join(MIGRATIONS_FOLDER, "migration_lock.toml"), 'provider = "postgresql"\n');
const sql = await missingSql();
if (sql === "") {
  console.error("The migrations already match prisma/schema.prisma.");
} else {
  const timestamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const file = path.join(MIGRATIONS_FOLDER, `${timestamp}_${name}`, "migration.sql");
  mkdirSync(path.dirname(file));
  writeFileSync(file, `${sql.trim()}\n`);
  console.error(`Wrote ${path.relative(process.cwd(), file)}`);
}
