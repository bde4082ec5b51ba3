import { Prisma, queryDirect } from "@whetstone/db";
import { afterAll, beforeAll, expect, it } from "vitest";

import { DISK_FULL, faultCause } from "./fault-cause";
import { createTestApp, type TestApp } from "./testing/harness";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

it.each([
  ["DO $$ BEGIN RAISE disk_full; END $$", DISK_FULL],
  ["SELECT * FROM nowhere", 'The database said: relation "nowhere" does not exist.'],
  ["SELECT 'a sealed case'::int", "The database said: invalid input syntax for type integer: …."],
])("gives the cause of %s, through Prisma and through the driver", async (sql, cause) => {
  const { db } = test.app;
  expect(await db.$executeRawUnsafe(sql).catch(faultCause)).toBe(cause);
  expect(await queryDirect(db, Prisma.raw(sql)).catch(faultCause)).toBe(cause);
});

it.each([
  [new Error("Saving failed.", { cause: { code: "ENOSPC" } }), DISK_FULL],
  [new TypeError('"Bearer secret" is an invalid header value.'), "TypeError: … is an invalid header value."],
  [new Error("Cannot reach postgresql://app:pw@db/app with sk-1a\nmore"), "Error: Cannot reach … with …."],
  [new RangeError("Invalid string length"), "RangeError: Invalid string length."],
])("keeps only the wording of %s", (error, cause) => {
  expect(faultCause(error)).toBe(cause);
});
