import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { beforeEach, expect, it } from "vitest";

import { withConnection } from "./connection";
import { migrate } from "./migrate";
import { createTestDatabase } from "./testing/database";
import { databaseUrl } from "./testing/template";

let url: string;
let folder: string;

function write(name: string, sql: string) {
  mkdirSync(path.join(folder, name), { recursive: true });
  writeFileSync(path.join(folder, name, "migration.sql"), sql);
}

const query = async (sql: string) => (await withConnection(url, (client) => client.query(sql))).rows;

beforeEach(async () => {
  const database = await createTestDatabase({ migrated: false });
  url = database.url;
  folder = mkdtempSync(path.join(tmpdir(), "whetstone-migrations-"));
  write("1_table", "CREATE TABLE note (text TEXT);");
  return async () => {
    rmSync(folder, { recursive: true });
    await database.drop();
  };
});

it("applies each migration once and in order, even when servers start together", async () => {
  write("2_row", "INSERT INTO note VALUES ('first');");

  const applied = await Promise.all([migrate(url, folder), migrate(url, folder), migrate(url, folder)]);

  expect(applied.flat().sort()).toEqual(["1_table", "2_row"]);
  expect(await query("SELECT text FROM note")).toEqual([{ text: "first" }]);
});

it("rolls a failed migration back, so that it can be tried again", async () => {
  write("2_row", "INSERT INTO note VALUES ('half'); SELECT 1 / 0;");
  await expect(migrate(url, folder)).rejects.toThrow(
    "Migration 2_row failed and was rolled back: division by zero",
  );

  write("2_row", "INSERT INTO note VALUES ('whole');");
  expect(await migrate(url, folder)).toEqual(["2_row"]);
  expect(await query("SELECT text FROM note")).toEqual([{ text: "whole" }]);
});

it.each([
  [
    "is unknown",
    () => rmSync(path.join(folder, "1_table"), { recursive: true }),
    /^A newer release of Whetstone wrote this database.*1_table.*Upgrade Whetstone/,
  ],
  ["has changed", () => write("1_table", "CREATE TABLE other (text TEXT);"), "Migration 1_table has changed"],
])("changes nothing when an applied migration %s", async (_, change, message) => {
  await migrate(url, folder);
  change();
  write("2_row", "INSERT INTO note VALUES ('first');");

  await expect(migrate(url, folder)).rejects.toThrow(message);
  expect(await query("SELECT text FROM note")).toEqual([]);
});

it("refuses a database that cannot hold all of Unicode", async () => {
  await query("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C' LOCALE_PROVIDER libc");

  await expect(migrate(databaseUrl(url, "latin"), folder)).rejects.toThrow("encoding is LATIN1");
});
