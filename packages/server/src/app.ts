import type { Db } from "@whetstone/db";
import type { Logger } from "pino";

import type { Settings } from "./settings";

/** Gets a run's next step taken, by Inngest or by this process. Sending a run twice is harmless. */
export type Scheduler = { send(runId: string): Promise<void> };

/** What the services of one server share. */
export type App = {
  db: Db;
  settings: Settings;
  log: Logger;
  scheduler: Scheduler;
  /** Only a bundle can start one: a thread does not load TypeScript. */
  hasThreads?: boolean;
};
