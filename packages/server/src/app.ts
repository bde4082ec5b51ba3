import type { Db } from "@whetstone/db";
import type { Logger } from "pino";

import type { Settings } from "./settings";

/** Schedules a run's next step, in Inngest or in this process. Sending a run twice is harmless. */
export type Scheduler = { send(runId: string): Promise<void> };

/** What the services of one server share. */
export type App = {
  db: Db;
  settings: Settings;
  log: Logger;
  scheduler: Scheduler;
  /** True when jobs may run in worker threads. That needs the bundled build, since a thread cannot load TypeScript. */
  hasThreads?: boolean;
};
