import { readFileSync } from "node:fs";
import path from "node:path";

import { createTestDatabase } from "@whetstone/db/testing";
import { countRows, loadDump, upgrade } from "@whetstone/db/testing/dump";
import { startModelServer } from "@whetstone/testing";
import { expect, onTestFinished } from "vitest";

import { handler } from "./fill";
import { callerOf, closeApp, openApp } from "./server";

export const FIXTURES = path.join(import.meta.dirname, "fixtures");

export const readFixture = (release: string, name: string) =>
  readFileSync(path.join(FIXTURES, release, name), "utf8");

/**
 * A migrated copy of a release's database, whose runs call a model server of the test's own. `changes` are SQL
 * statements that run before the migrations, to make what that release could also have stored.
 */
export async function restore(release: string, ...changes: string[]) {
  const { credentials, rows, stopped } = JSON.parse(readFixture(release, "expected.json"));
  const { url, db, drop } = await createTestDatabase({ migrated: false });
  const app = openApp(url, credentials.secret);
  onTestFinished(() => closeApp(app).then(drop));
  await loadDump(url, readFixture(release, "database.sql"));
  expect(await countRows(url)).toEqual(rows);
  expect(await db.$queryRaw`SELECT state FROM "Run" WHERE number = ${stopped.runNumber}`).toEqual([
    { state: JSON.parse(readFixture(release, "loop-state.json")) },
  ]);
  for (const change of changes) await db.$executeRawUnsafe(change);
  await upgrade(url);

  const model = await startModelServer(handler);
  onTestFinished(model.close);
  await app.db.connection.updateMany({ where: { name: "local" }, data: { baseUrl: model.url } });
  return { app, url, model, caller: await callerOf(app, credentials.email) };
}
