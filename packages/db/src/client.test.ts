import { expect, it, onTestFinished } from "vitest";

import { createDb } from "./client";
import { withConnection } from "./connection";
import { createTestDatabase } from "./testing/database";

it("stores the right moment in a database whose time zone is not UTC", async () => {
  const { url, db, drop } = await createTestDatabase();
  onTestFinished(drop);
  const query = (sql: string) => withConnection(url, (client) => client.query(sql));
  await query(`ALTER DATABASE ${new URL(url).pathname.slice(1)} SET timezone = 'Asia/Tokyo'`);
  const createdAt = new Date("2030-01-02T03:04:05Z");

  await db.workspace.create({ data: { id: "w", name: "W", slug: "w", createdAt } });

  expect((await query('SELECT "createdAt" FROM "Workspace"')).rows).toEqual([{ createdAt }]);
  expect(await db.workspace.findFirst()).toMatchObject({ createdAt });
});

it("keeps the options of the URL, and the right moment whatever they say of times", async () => {
  const { url, db: plain, drop } = await createTestDatabase();
  const withOptions = new URL(url);
  withOptions.searchParams.set(
    "options",
    "-c statement_timeout=45s -c TimeZone=Asia/Tokyo -c DateStyle=German",
  );
  const db = createDb(withOptions.href);
  onTestFinished(() => db.$disconnect().finally(drop));
  const createdAt = new Date("2030-01-02T03:04:05Z");

  await db.workspace.create({ data: { id: "w", name: "W", slug: "w", createdAt } });

  expect(await plain.workspace.findFirst()).toMatchObject({ createdAt });
  expect(await db.workspace.findFirst()).toMatchObject({ createdAt });
  expect(await db.$queryRaw`SHOW statement_timeout`).toEqual([{ statement_timeout: "45s" }]);
});
