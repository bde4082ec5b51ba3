import { randomBytes } from "node:crypto";

import { inject } from "vitest";

import { createDb, type Db } from "../client";
import { withConnection } from "../connection";
import { databaseUrl, TEMPLATE } from "./template";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl: string;
  }
}

type TestDatabase = { url: string; db: Db; drop(): Promise<void> };

/** A database of the caller's own, with no rows. It has every table unless `migrated` is false. */
export async function createTestDatabase({ migrated = true } = {}): Promise<TestDatabase> {
  const server = inject("postgresUrl");
  if (!server)
    throw new Error("This test has no Postgres. Add its package to NEEDS_POSTGRES in vitest.config.ts.");
  const run = (sql: string) => withConnection(server, (client) => client.query(sql));
  const name = `test_${randomBytes(8).toString("hex")}`;
  await run(`CREATE DATABASE ${name} TEMPLATE ${migrated ? TEMPLATE : "template0"}`);

  const url = databaseUrl(server, name);
  const db = createDb(url);
  return {
    url,
    db,
    async drop() {
      await db.$disconnect();
      await run(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}
