import { inspect } from "node:util";

import { expect, inject, it } from "vitest";

import { withConnection } from "./connection";

const { host } = new URL(inject("postgresUrl"));

it.each([
  [`postgresql://whetstone:hunter2@${host}/postgres`, "password authentication failed"],
  [`postgresql://whetstone:hunter2/x@${host}/postgres`, "percent-encoded"],
  [`postgresql://whetstone:hunter2#x@${host}/postgres`, "percent-encoded"],
  [`postgresql://whetstone:hunter2?x@${host}/postgres`, "percent-encoded"],
  [`postgresql://whetstone:hunter2@${host}99999/postgres`, "not a PostgreSQL address"],
  [`whetstone:hunter2@${host}/postgres`, "not a PostgreSQL address"],
  [`postgresql://whetstone:hunter2@${host}/postgres?sslrootcert=no-such.pem`, "Cannot read no-such.pem"],
])("says why it cannot use %s, without the password", async (url, cause) => {
  const error = await withConnection(url, async () => {}).catch((thrown) => thrown);

  expect(error).toMatchObject({ name: "SetupError", message: expect.stringContaining(cause) });
  expect(inspect(error)).not.toContain("hunter2");
});
