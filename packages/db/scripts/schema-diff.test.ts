import { readFileSync } from "node:fs";

import { expect, it, onTestFinished } from "vitest";

import { createTestDatabase } from "../src/testing/database";
import { SCHEMA_FILE } from "./paths";
import { schemaDiff } from "./schema-diff";

const schema = readFileSync(SCHEMA_FILE, "utf8");

it("finds that the migrations make exactly the schema", async () => {
  const { url, drop } = await createTestDatabase();
  onTestFinished(drop);

  expect(await schemaDiff(url, schema), "Run `npm run db:migration -- NAME`.").toBe("");
});

it("writes the SQL for a model that has no migration", async () => {
  const { url, drop } = await createTestDatabase();
  onTestFinished(drop);

  expect(await schemaDiff(url, `${schema}\nmodel Extra {\n  id String @id\n}\n`)).toContain(
    'CREATE TABLE "Extra"',
  );
});
