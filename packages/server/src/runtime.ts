import { createDb } from "@whetstone/db";
import { pino } from "pino";

import type { App } from "./app";
import { type Auth, createAuth } from "./auth/auth";
import { readSettings } from "./settings";
import { createRunner, type Runner } from "./workflow/runner";

export type Runtime = { app: App; auth: Auth; runner: Runner };

// Next bundles instrumentation, pages and routes apart, so a module variable would exist several times.
const shared = globalThis as { whetstoneRuntime?: Runtime };

function createRuntime(): Runtime {
  const settings = readSettings(process.env);
  const app: App = {
    settings,
    db: createDb(settings.databaseUrl),
    log: pino({ level: settings.logLevel }, process.stderr),
    scheduler: { send: (runId) => runner.send(runId) },
  };
  const runner = createRunner(app);
  return { app, auth: createAuth(app, app.db), runner };
}

/**
 * This process's services, made on first use so that a build needs no database. They may come from another
 * bundle than the caller's, so tell what they throw by its `code` or `name`, never with `instanceof`.
 */
export function getRuntime(): Runtime {
  shared.whetstoneRuntime ??= createRuntime();
  return shared.whetstoneRuntime;
}
