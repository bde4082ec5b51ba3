import { setTimeout as sleep } from "node:timers/promises";

import type { App, Scheduler } from "../app";
import { tendBatches } from "../batches/advance";
import { startDueBatches } from "../batches/due";
import { findCopiesAfterUpgrade } from "../releases/find-copies";
import { createSender } from "../webhooks/sender";
import { inProcessScheduler } from "./in-process";
import { inngestDriver } from "./inngest";
import { createStepper } from "./stepper";
import { sweep } from "./sweep";

const SWEEP_MS = 2000;

/** Everything in one server that executes runs. */
export type Runner = Scheduler & {
  /** Answers `/api/inngest`. */
  handleInngest(request: Request): Promise<Response>;
  /** Picks up unfinished runs and batches, and the schedules and webhook deliveries that are due, now and from then on. */
  start(): void;
  stop(): Promise<void>;
};

export function createRunner(app: App): Runner {
  const stepper = createStepper(app);
  const sender = createSender(app);
  const inngest = app.settings.inngest && inngestDriver(app, app.settings.inngest, stepper);

  async function sweepUntilStopped(): Promise<void> {
    // The first sweep does not wait, because a run whose server died between two steps has no event on its way.
    for (let first = true; !stepper.stopping.aborted; first = false) {
      await sweep(app, first ? 0 : undefined).catch((error: unknown) => {
        app.log.warn({ err: error }, "Unfinished runs could not be looked for.");
      });
      await sleep(SWEEP_MS, undefined, { ref: false });
    }
  }

  /** Planning a batch takes seconds, so it has a loop of its own and holds up no run. */
  async function tendBatchesUntilStopped(): Promise<void> {
    while (!stepper.stopping.aborted) {
      await tendBatches(app)
        .then(() => startDueBatches(app))
        .catch((error: unknown) => app.log.warn({ err: error }, "Batches could not be looked for."));
      await sleep(SWEEP_MS, undefined, { ref: false });
    }
  }

  return {
    send: (inngest ?? inProcessScheduler(app, stepper)).send,
    handleInngest:
      inngest?.handle ?? (async () => new Response("Inngest is not configured.", { status: 404 })),
    start() {
      findCopiesAfterUpgrade(app).catch((error: unknown) => {
        app.log.warn(
          { err: error },
          "Copies could not be looked for yet. They will be when a dataset is next used.",
        );
      });
      void sweepUntilStopped();
      void tendBatchesUntilStopped();
      sender.start();
    },
    async stop() {
      await Promise.all([stepper.stop(), sender.stop()]);
    },
  };
}
