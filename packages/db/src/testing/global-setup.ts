import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import type { TestProject } from "vitest/node";

import { MIGRATIONS_FOLDER } from "../../scripts/paths";
import { migrate, startLocalPostgres } from "../admin";
import { withConnection } from "../connection";
import { databaseUrl, TEMPLATE } from "./template";

/** Starts one Postgres for the whole test run, with a migrated database for tests to clone. */
export default async function setup(project: TestProject) {
  const folder = mkdtempSync(path.join(tmpdir(), "whetstone-test-"));
  const postgres = await startLocalPostgres(folder, { durable: false });
  const teardown = async () => {
    await postgres.stop();
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    await withConnection(postgres.url, (client) => client.query(`CREATE DATABASE ${TEMPLATE}`));
    await migrate(databaseUrl(postgres.url, TEMPLATE), MIGRATIONS_FOLDER);
  } catch (error) {
    await teardown();
    throw error;
  }
  project.provide("postgresUrl", postgres.url);
  return teardown;
}
