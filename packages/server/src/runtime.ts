import { createDb, Prisma } from "@whetstone/db";
import { pino } from "pino";

import type { App } from "./app";
import { type Auth, createAuth } from "./auth/auth";
import { readSettings } from "./settings";
import { createRunner, type Runner } from "./workflow/runner";

export type Runtime = { app: App; auth: Auth; runner: Runner };

// Next bundles instrumentation, pages and routes apart, so a module variable would exist several times.
const shared = globalThis as { whetstoneRunner?: Runner; whetstoneRuntimes?: WeakMap<object, Runtime> };

function createRuntime(): Runtime {
  const settings = readSettings(process.env);
  const app: App = {
    settings,
    db: createDb(settings.databaseUrl),
    log: pino({ level: settings.logLevel }, process.stderr),
    scheduler: { send: (runId) => runner.send(runId) },
    hasThreads: true,
  };
  shared.whetstoneRunner ??= createRunner(app);
  const runner = shared.whetstoneRunner;
  return { app, auth: createAuth(app, app.db), runner };
}

/**
 * The services, created on first use so that a build needs no database. A process has one runner, but one database
 * client for each bundle's copy of Prisma, because a client would treat another copy's `Prisma.sql` as a plain value.
 */
export function getRuntime(): Runtime {
  shared.whetstoneRuntimes ??= new WeakMap();
  const runtime = shared.whetstoneRuntimes.get(Prisma.Sql) ?? createRuntime();
  shared.whetstoneRuntimes.set(Prisma.Sql, runtime);
  return runtime;
}
